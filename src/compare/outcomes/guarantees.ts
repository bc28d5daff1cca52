import type { FlowGraph } from '../../book/graphs.ts';
import { Budget, withinBudget } from '../../checker/budget.ts';
import { Relation } from '../../checker/relation.ts';
import { NONE } from '../../checker/sets.ts';
import type { Domain } from '../../domain/model.ts';
import type { Expression } from '../../expression/expression.ts';
import { eventsOf } from '../../flow/machine.ts';
import type { Assertion } from '../../flow/model.ts';
import { deepSpelling, namesBehind, withOldGuards } from '../expressions.ts';
import type { Named, Outcome } from '../model.ts';

const named = ({ id, say }: Assertion): Named => ({ id, title: say ?? id });

export function guaranteeOutcomes(before: FlowGraph | undefined, after: FlowGraph): Outcome[] {
  const earlier = new Map(
    before?.assertions.map((assertion, index) => [
      assertion.id,
      { never: assertion.never, verdict: before.analysis.verdicts[index]!.verdict },
    ]),
  );
  const weakening = before && weakeningJudge(before, after);
  const outcomes = after.assertions.flatMap((assertion, index): Outcome[] => {
    const [was, now] = [earlier.get(assertion.id), after.analysis.verdicts[index]!];
    const subject = named(assertion);
    const loosened = (was && weakening!(was.never, assertion.never)) ?? [];
    const told = [loosened].flat().map((type): Outcome => ({ type, subject }));
    if (was?.verdict === now.verdict) return told;
    if (now.verdict === 'broken') {
      return [
        ...told,
        { type: was ? 'broke' : 'addedBroken', subject, events: eventsOf(now.counterexample) },
      ];
    }
    if (now.verdict === 'unproved') return [...told, { type: 'unproved', subject }];
    return was ? [...told, { type: was.verdict === 'broken' ? 'mended' : 'proved', subject }] : told;
  });
  const kept = new Set(after.assertions.map(({ id }) => id));
  const dropped = before?.assertions.filter(({ id }) => !kept.has(id)) ?? [];
  return [
    ...outcomes,
    ...dropped.map((assertion): Outcome => ({ type: 'dropped', subject: named(assertion) })),
  ];
}

/**
 * `weakened`: some situation that the old condition forbade is allowed by the new one, reachable or not.
 * `restated`: the condition changed, and that question cannot be settled.
 */
function weakeningJudge(
  before: FlowGraph,
  after: FlowGraph,
): (was: Expression, now: Expression) => 'weakened' | 'restated' | undefined {
  const kept = new Set(after.variables.map(({ name }) => name));
  const gone = new Set(before.variables.map(({ name }) => name).filter((name) => !kept.has(name)));
  const { machine, asOld } = withOldGuards(before, after);
  let relation: Relation | undefined;
  return (was, now) => {
    if (deepSpelling(was, before.guards) === deepSpelling(now, after.guards)) return undefined;
    if (namesBehind(was, before.guards).some((name) => gone.has(name))) return 'restated';
    const freed: Expression = ['and', asOld(was), ['not', now]];
    const isWeaker = withinBudget(() => {
      const { conditions } = (relation ??= new Relation(machine, new Budget()));
      return after.states.some(({ id }) => conditions.at(id, freed).holds !== NONE);
    });
    return isWeaker === undefined ? 'restated' : isWeaker ? 'weakened' : undefined;
  };
}

/** Invariants are never checked, so these follow what their authors say of them. */
export function invariantOutcomes(before: Domain | undefined, after: Domain): Outcome[] {
  const earlier = new Map(before?.invariants.map((invariant) => [invariant.id, invariant]));
  const kept = new Set(after.invariants.map(({ id }) => id));
  const dropped = [...earlier.values()].filter(({ id }) => !kept.has(id));
  return [
    ...after.invariants.flatMap(({ id, rule, knownBroken }): Outcome | [] =>
      knownBroken === (earlier.get(id)?.knownBroken ?? false)
        ? []
        : { type: knownBroken ? 'markedBroken' : 'unmarkedBroken', subject: { id, title: rule } },
    ),
    ...dropped.map(({ id, rule }): Outcome => ({ type: 'dropped', subject: { id, title: rule } })),
  ];
}
