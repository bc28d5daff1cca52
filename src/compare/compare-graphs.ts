import type { FlowGraph, Graph } from '../book/graphs.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { diffParts } from './diff-parts.ts';
import type { GraphChange, Outcome, PartChange, ScreenChange } from './model.ts';
import { guaranteeOutcomes, invariantOutcomes } from './outcomes/guarantees.ts';
import { exitOutcomes, goalOutcomes, personaOutcomes } from './outcomes/reach.ts';
import { gateOutcomes, stepOutcomes } from './outcomes/safeguards.ts';
import { domainParts } from './parts/domain.ts';
import { flowParts } from './parts/flow.ts';
import { kitPart } from './parts/kit.ts';
import { navParts } from './parts/nav.ts';
import type { Part } from './parts/part.ts';
import { runbookParts } from './parts/runbook.ts';
import { workflowParts } from './parts/workflow.ts';
import { ScreenSide } from './screen-side.ts';
import { screenChanges } from './screens.ts';

type Sides = Pick<GraphChange, 'before' | 'after' | 'kits'>;

function partsOf(graph: Graph): Part[] {
  switch (graph.kind) {
    case 'flow':
      return flowParts(graph);
    case 'nav':
      return navParts(graph);
    case 'domain':
      return domainParts(graph);
    case 'workflow':
      return workflowParts(graph);
    case 'runbook':
      return runbookParts(graph);
  }
}

/** The two are of one kind. */
function outcomesOf(before: Graph | undefined, after: Graph | undefined): Outcome[] {
  if (after?.kind === 'flow') {
    const old = before as FlowGraph | undefined;
    const exits = old
      ? exitOutcomes({ flow: old, analysis: old.analysis }, { flow: after, analysis: after.analysis })
      : [];
    return [...guaranteeOutcomes(old, after), ...exits];
  }
  if (after?.kind === 'domain') return invariantOutcomes(before as typeof after | undefined, after);
  if (before?.kind === 'nav' && after?.kind === 'nav') {
    return [...personaOutcomes(before, after), ...goalOutcomes(before, after)];
  }
  if (before?.kind === 'workflow' && after?.kind === 'workflow') {
    return [...exitOutcomes(before, after), ...gateOutcomes(before, after)];
  }
  if (before?.kind === 'runbook' && after?.kind === 'runbook') {
    return [...exitOutcomes(before, after), ...stepOutcomes(before, after)];
  }
  return [];
}

const asFlow = (graph: Graph | undefined): FlowGraph | undefined =>
  graph?.kind === 'flow' ? graph : undefined;

function kitChanges({ after, kits }: Sides): PartChange[] {
  if (kits.before === kits.after) return [];
  const used = new Set(asFlow(after)?.ui?.nodes.map(({ component }) => component));
  const partsFor = (kit: Kit | undefined): Part[] => (kit ? [kitPart(kit, used)] : []);
  return diffParts(partsFor(kits.before), partsFor(kits.after)).map((change) =>
    // A kit that a flow takes up is named, not spelled out.
    change.change === 'added' ? { ...change, edits: [] } : change,
  );
}

function screensOf({ before, after, kits }: Sides, ofKit: PartChange[], language: string): ScreenChange[] {
  const isRestyled = ofKit.some(
    ({ change, edits }) => change !== 'changed' || edits.some(({ name }) => !name.startsWith('components.')),
  );
  const [was, now] = [new ScreenSide(asFlow(before), kits.before), new ScreenSide(asFlow(after), kits.after)];
  return screenChanges(was, now, isRestyled, language);
}

/** Either side may be absent. `language` is the one that screens are best shown in. */
export function compareGraphs(
  sides: Sides,
  language: string,
): Pick<GraphChange, 'outcomes' | 'parts' | 'screens'> {
  const { before, after } = sides;
  const isPair = before && after;
  const ofKit = isPair ? kitChanges(sides) : [];
  return {
    outcomes: outcomesOf(before, after),
    parts: isPair && before !== after ? [...diffParts(partsOf(before), partsOf(after)), ...ofKit] : ofKit,
    screens: screensOf(sides, ofKit, language),
  };
}
