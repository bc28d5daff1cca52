import type { Report } from '../findings/finding.ts';
import type { Assertion, Flow } from '../flow/model.ts';
import { stateOf } from '../flow/step.ts';
import type { Ui } from '../screens/ui.ts';
import type { Analysis, Story, Verdict } from './analysis.ts';
import { Budget, BUDGET, withinBudget } from './budget.ts';
import { checkControls } from './controls.ts';
import { checkCoverage, checkDeadEnds } from './coverage.ts';
import { reachesFault, reportFaults } from './faults.ts';
import { witness, type Inquiry } from './inquiry.ts';
import { checkAlwaysLoops } from './loops.ts';
import { Relation } from './relation.ts';
import { NONE } from './sets.ts';
import type { StateSpace } from './state-space.ts';
import { findStory } from './story.ts';
import { checkStructure } from './structure.ts';
import { arrivalOf, stepsOf } from './telling.ts';
import { walkMain } from './walk-main.ts';
import { shortestWays } from './ways.ts';

/** For the walk of `main` alone, when the whole flow is too large. */
const MAIN_BUDGET = { work: BUDGET.work / 4, size: BUDGET.size / 4 };

/** Checks a flow and its screens. `space` is absent when exploring the flow passed the budget. */
export function analyseFlow(
  flow: Flow,
  space: StateSpace | undefined,
  ui: Ui | undefined,
  report: Report,
): Analysis {
  checkStructure(flow, ui, report);
  // Findings wait until the search is through, so that a flow is checked wholly or not at all.
  const held: Parameters<Report>[] = [];
  const analysis =
    space && withinBudget(() => search({ flow, ui, space, report: (...finding) => held.push(finding) }));
  if (!analysis) return withoutSearch(flow, report);
  for (const finding of held) report(...finding);
  return analysis;
}

function search(inquiry: Inquiry): Analysis {
  const { flow, ui, space, report } = inquiry;
  const isFaulty = reachesFault(inquiry);
  reportFaults(flow, isFaulty ? 'load' : 'fault-unreached', report);
  // The flow does not load, and any other finding could be an echo of the fault.
  if (isFaulty) return nothingProved(flow, 'doubts');

  const ways = shortestWays(space);
  const story = mainStory(flow, space.relation, report) ?? findStory(flow, space, ui, ways);
  if (flow.doubts.length > 0) {
    const message =
      'Nothing is proved about this flow, because a part that could change its behaviour was left out.';
    report('unproved', flow.doubts[0]!.place, message, { notes: flow.doubts });
    return { ...nothingProved(flow, 'doubts'), story, ways };
  }
  checkDeadEnds(inquiry);
  checkAlwaysLoops(inquiry);
  checkControls(inquiry);
  return {
    configurations: String(space.sets.count(space.reached.values())),
    verdicts: flow.assertions.map((assertion) => judge(inquiry, assertion)),
    ...checkCoverage(inquiry),
    story,
    handOvers: handOversOf(inquiry),
    ways,
  };
}

function withoutSearch(flow: Flow, report: Report): Analysis {
  // Nothing shows that these are out of reach.
  reportFaults(flow, 'load', report);
  const message =
    'Nothing is proved about this flow, because checking it passes the size budget. Split it, use fewer ' +
    'variables, or declare variables that are tested together next to each other.';
  report('unproved', flow.place, message, { notes: flow.doubts });
  const story =
    flow.main && withinBudget(() => mainStory(flow, new Relation(flow, new Budget(MAIN_BUDGET)), report));
  return { ...nothingProved(flow, 'budget'), story };
}

function nothingProved({ assertions }: Flow, unproved: Analysis['unproved']): Analysis {
  const verdicts = assertions.map(({ id }): Verdict => ({ id, verdict: 'unproved' }));
  return {
    unproved,
    verdicts,
    unreachable: [],
    neverTaken: [],
    handOvers: [],
    ways: { steps: [], ends: {} },
  };
}

function mainStory({ main, doubts }: Flow, relation: Relation, report: Report): Story | undefined {
  if (!main) return undefined;
  const { path, obstacle } = walkMain(relation, main);
  if (!path && doubts.length === 0) {
    report('main-story-unwalkable', main.place, `"main" cannot be played. ${obstacle}`, { element: 'main' });
  }
  return path && { path, origin: 'main' };
}

function judge(inquiry: Inquiry, { id, never, place }: Assertion): Verdict {
  const { flow, space, report } = inquiry;
  const counterexample = witness(
    inquiry,
    [...space.reached.keys()].map((state) => [state, space.relation.conditions.at(state, never).holds]),
  );
  if (!counterexample) return { id, verdict: 'holds' };
  report(
    'assertion-violated',
    place,
    `The assertion "${id}" is broken when ${arrivalOf(flow, counterexample)}.`,
    {
      element: `assertions/${id}`,
      notes: stepsOf(flow, counterexample),
    },
  );
  return { id, verdict: 'broken', counterexample };
}

function handOversOf({ flow, space: { reached, relation } }: Inquiry): Analysis['handOvers'] {
  return [...reached].flatMap(([state, set]) =>
    relation.from(state).edges.flatMap((edge) => {
      const { starts } = stateOf(flow, state).transitions[edge.index]!;
      const after = starts ? relation.after(edge, set) : NONE;
      if (after === NONE) return [];
      const values = starts!.given.map(({ variable, expression }) => [
        variable,
        relation.conditions.valuesIn(state, expression, after),
      ]);
      return { state, transition: edge.index, values: Object.fromEntries(values) };
    }),
  );
}
