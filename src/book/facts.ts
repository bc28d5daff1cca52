import { domainFacts } from '../domain/model.ts';
import { eventsOf, positionsOf } from '../flow/machine.ts';
import { navFacts } from '../nav/model.ts';
import { runbookFacts } from '../runbook/model.ts';
import { workflowFacts } from '../workflow/model.ts';
import type { FlowGraph, Graph } from './graphs.ts';

function flowFacts({ states, analysis }: FlowGraph): Record<string, unknown> {
  const { configurations, unreachable, story, verdicts } = analysis;
  return {
    states: states.length,
    configurations,
    unreachable,
    story: story && positionsOf(story.path).map(({ state }) => state),
    storyOrigin: story?.origin,
    assertions: verdicts.map((each) => ({
      id: each.id,
      verdict: each.verdict,
      events: each.verdict === 'broken' ? eventsOf(each.counterexample) : undefined,
    })),
  };
}

/** What graphs.json says of a graph, beyond its header. */
export function factsOf(graph: Graph): Record<string, unknown> {
  switch (graph.kind) {
    case 'flow':
      return flowFacts(graph);
    case 'nav':
      return navFacts(graph);
    case 'domain':
      return domainFacts(graph);
    case 'workflow':
      return workflowFacts(graph);
    case 'runbook':
      return runbookFacts(graph);
  }
}
