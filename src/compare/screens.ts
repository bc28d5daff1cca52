// Finds, for each node that is drawn differently, one moment at which that shows.
import { explore, type StateSpace } from '../checker/state-space.ts';
import type { Expression } from '../expression/expression.ts';
import { endOf, type Context } from '../flow/machine.ts';
import { withOldGuards } from './expressions.ts';
import type { Named, ScreenChange } from './model.ts';
import { conditionsOf, type Prints, type ScreenSide } from './screen-side.ts';

type Moment = Required<Pick<ScreenChange, 'before' | 'after' | 'given'>>;
type Search = (state: string, node: string) => Context[];

const ALWAYS: Expression = ['value', true];

/** By node, how it differs. A node that follows another one than before has moved. */
function differences(before: Prints, after: Prints): Map<string, string> {
  const forerunners = (own: Prints, other: Prints): Map<string, string | undefined> => {
    const shared = [...own.keys()].filter((id) => other.has(id));
    return new Map(shared.map((id, index) => [id, shared[index - 1]]));
  };
  const [was, now] = [forerunners(before, after), forerunners(after, before)];
  return new Map(
    [...new Set([...after.keys(), ...before.keys()])]
      .filter((id) => before.get(id) !== after.get(id) || was.get(id) !== now.get(id))
      .map((id) => [id, JSON.stringify([id, before.get(id), after.get(id)])]),
  );
}

/** Gives reachable contexts in which a node shows in one version only, or in each of its guises. */
function contextSearch(before: ScreenSide, after: ScreenSide): Search {
  const { machine, asOld } = withOldGuards(before.flow!, after.flow!);
  let explored: { space?: StateSpace } | undefined;
  return (state, id) => {
    const [old, own] = [before.nodes.get(id), after.nodes.get(id)];
    const [was, now] = [asOld(old?.when ?? ALWAYS), own?.when ?? ALWAYS];
    const [oldGuises, guises] = [old ? conditionsOf(old).map(asOld) : [], own ? conditionsOf(own) : []];
    const differ = (a: Expression, b: Expression): Expression => ['!=', ['not', a], ['not', b]];
    const questions: Expression[] = [
      differ(was, now),
      now,
      was,
      ...guises.map((guise, index): Expression => [
        'and',
        now,
        differ(guise, oldGuises[index] ?? ['value', false]),
      ]),
      ...[...guises, ...oldGuises].map((guise): Expression => ['and', now, guise]),
    ];
    const { space } = (explored ??= { space: explore(machine) });
    return questions.flatMap((question) => {
      const path = space?.earliest(state, question);
      return path ? [endOf(path).context] : [];
    });
  };
}

/** The moments worth trying, the plainest first. Both versions are drawn in one context. */
function* momentsAt(
  state: string,
  nodes: Iterable<string>,
  sides: ScreenSide[],
  search: Search,
): Generator<Moment> {
  const [was, now] = sides.map((side) => side.firstSight(state).context);
  const within = (context: Context): Moment => ({
    before: { state, context: { ...was, ...context } },
    after: { state, context },
    given: Object.keys(context).filter((name) => context[name] !== now?.[name]),
  });
  if (now) yield within(now);
  for (const node of nodes) yield* search(state, node).map(within);
  // With no context, every node shows.
  yield { before: { state }, after: { state }, given: [] };
}

/** `isRestyled`: the kit's look changed, so that every screen may have. */
export function screenChanges(
  before: ScreenSide,
  after: ScreenSide,
  isRestyled: boolean,
  language: string,
): ScreenChange[] {
  const states = new Map<string, Named>();
  for (const { id, title } of [after, before].flatMap(({ flow }) => flow?.states ?? [])) {
    states.getOrInsert(id, { id, title });
  }
  const locales = [...new Set([language, ...after.locales, ...before.locales])];
  const search = before.flow && after.flow && contextSearch(before, after);
  const changes: ScreenChange[] = [];
  const shownIn = new Map<string, ScreenChange>();
  const whole = (state: Named): ScreenChange => {
    const [was, now] = [before, after].map((side) =>
      side.has(state.id) ? side.firstSight(state.id) : undefined,
    );
    return {
      state,
      before: was && now?.context ? { ...was, context: { ...was.context, ...now.context } } : was,
      after: now,
      locale: language,
      nodes: [],
      given: [],
      alsoIn: [],
    };
  };

  function compare(state: Named): void {
    const suspects = differences(before.possibleAt(state.id, locales), after.possibleAt(state.id, locales));
    const unseen = new Set<string>();
    for (const [node, difference] of suspects) {
      const shown = shownIn.get(difference);
      if (!shown) unseen.add(node);
      else if (shown.alsoIn.at(-1) !== state) shown.alsoIn.push(state);
    }
    if (unseen.size === 0) return;
    for (const moment of momentsAt(state.id, unseen, [before, after], search!)) {
      for (const locale of locales) {
        const nodes = [
          ...differences(before.drawnAt(moment.before, locale), after.drawnAt(moment.after, locale)).keys(),
        ];
        const seen = nodes.filter((node) => unseen.delete(node));
        if (seen.length === 0) continue;
        changes.push({ state, ...moment, locale, nodes, alsoIn: [] });
        for (const node of seen) shownIn.set(suspects.get(node)!, changes.at(-1)!);
        if (unseen.size === 0) return;
      }
    }
  }

  const lasting = [...states.values()].filter(({ id }) => before.has(id) && after.has(id));
  for (const state of lasting) compare(state);
  for (const state of states.values())
    if (before.has(state.id) !== after.has(state.id)) changes.push(whole(state));
  const [first, ...others] = isRestyled ? lasting : [];
  return first ? [...changes, { ...whole(first), alsoIn: others }] : changes;
}
