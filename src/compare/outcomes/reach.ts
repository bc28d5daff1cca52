import type { Analysis } from '../../checker/analysis.ts';
import type { Flow, FlowState } from '../../flow/model.ts';
import { goalResult, standingOf, type Nav } from '../../nav/model.ts';
import type { Named, Outcome } from '../model.ts';

interface Analysed {
  flow: Flow;
  analysis: Analysis;
}

/** One outcome for all of `names`, or none if there are none. */
export const befalling = (type: Outcome['type'], names: Named[], subject?: Named): Outcome[] =>
  names.length > 0 ? [{ type, subject, names: names.map(({ id, title }) => ({ id, title })) }] : [];

function beyond<Item extends Named>(own: Item[], others: Named[]): Item[] {
  const shared = new Set(others.map(({ id }) => id));
  return own.filter(({ id }) => !shared.has(id));
}

const isExit = ({ final }: FlowState): boolean => final === true;

function reached({ flow, analysis }: Analysed): FlowState[] {
  const unreachable = new Set(analysis.unreachable);
  return flow.states.filter(({ id }) => !unreachable.has(id));
}

export function exitOutcomes(before: Analysed, after: Analysed): Outcome[] {
  if (after.analysis.unproved) return before.analysis.unproved ? [] : [{ type: 'reachUnknown' }];
  if (before.analysis.unproved) return [];
  const [was, now] = [reached(before), reached(after)];
  const [lost, gained] = [beyond(was, now), beyond(now, was)];
  const [removed, added] = [beyond(lost, after.flow.states), beyond(gained, before.flow.states)];
  const cutOff = beyond(lost, removed);
  return [
    ...befalling('exitsLost', cutOff.filter(isExit)),
    ...befalling(
      'statesLost',
      cutOff.filter((state) => !isExit(state)),
    ),
    ...befalling('exitsRemoved', removed.filter(isExit)),
    ...befalling('exitsGained', beyond(gained, added).filter(isExit)),
    ...befalling('exitsAdded', added.filter(isExit)),
  ];
}

/** By persona, the pages that open for them. */
const openPages = ({ personas, pages }: Nav): Map<string, Named[]> =>
  new Map(
    personas.map((persona) => [
      persona.id,
      pages.flatMap(({ id, title }, page) =>
        standingOf(persona, page) === 'ok' ? { id, title: title.text } : [],
      ),
    ]),
  );

export function personaOutcomes(before: Nav, after: Nav): Outcome[] {
  const [was, now] = [openPages(before), openPages(after)];
  return after.personas
    .filter(({ id }) => was.has(id))
    .flatMap(({ id, title }) => [
      ...befalling('pagesLost', beyond(was.get(id)!, now.get(id)!), { id, title }),
      ...befalling('pagesGained', beyond(now.get(id)!, was.get(id)!), { id, title }),
    ]);
}

/** By goal, its personas who meet it and those who do not. */
const goalStandings = ({ goals, personas }: Nav): Map<string, Record<'met' | 'missed', Named[]>> =>
  new Map(
    goals.map((goal) => {
      const own = goal.personas.map((index) => personas[index]!);
      const met = own.filter((persona) => goalResult(goal, persona) === 'met');
      return [goal.id, { met, missed: beyond(own, met) }];
    }),
  );

export function goalOutcomes(before: Nav, after: Nav): Outcome[] {
  const [was, now] = [goalStandings(before), goalStandings(after)];
  return after.goals.flatMap(({ id, say: title }) => {
    const { met, missed } = now.get(id)!;
    const missedBefore = was.get(id)?.missed ?? [];
    return [
      ...befalling('goalMissed', beyond(missed, missedBefore), { id, title }),
      ...befalling('goalMet', beyond(met, beyond(met, missedBefore)), { id, title }),
    ];
  });
}
