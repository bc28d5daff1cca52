// The format's own words, done one configuration at a time on the data of a flow file.
import { evaluate } from '../../src/expression/expression.ts';
import { parseExpression } from '../../src/expression/parse.ts';

export class LoadFault extends Error {}

export function valueAt(file, source, { state, context }) {
  const { expression } = parseExpression(source);
  if (!expression) throw new LoadFault();
  return evaluate(expression, (name) => {
    if (name === 'state') return state;
    if (name in context) return context[name];
    if (name in file.guards) return valueAt(file, file.guards[name], { state, context });
    throw new LoadFault();
  });
}

const branch = (contexts, name, valuesFor) =>
  contexts.flatMap((context) => valuesFor(context).map((value) => ({ ...context, [name]: value })));

export const startsOf = (file) =>
  Object.entries(file.context)
    .reduce(
      (contexts, [name, { values, initial }]) =>
        branch(contexts, name, () => (initial === 'any' ? values : [initial])),
      [{}],
    )
    .map((context) => ({ state: file.initial, context }));

function outcomesOf(file, names, context) {
  let contexts = [context];
  for (const name of names) {
    if (!(name in file.effects)) throw new LoadFault();
    const { set = {}, havoc = [] } = file.effects[name];
    const fromRow = Object.keys(set).filter((variable) => set[variable] === 'row.field');
    const constants = Object.entries(set).filter(([variable]) => !fromRow.includes(variable));
    contexts = contexts.map((each) => ({ ...each, ...Object.fromEntries(constants) }));
    for (const variable of [...havoc, ...fromRow]) {
      contexts = branch(contexts, variable, () => file.context[variable].values);
    }
    contexts = [...new Map(contexts.map((each) => [JSON.stringify(each), each])).values()];
  }
  return contexts;
}

export const transitionsOf = (state) => [
  ...(state.always ?? []).map((transition) => ({ ...transition, event: null })),
  ...Object.entries(state.on ?? {}).flatMap(([event, list]) =>
    list.map((transition) => ({ ...transition, event })),
  ),
];

export function movesFrom(file, position) {
  const state = file.states[position.state];
  const decided = new Set();
  const moves = transitionsOf(state).flatMap(({ event, guard, target, effect = [] }, transition) => {
    if (decided.has(event) || (state.always && event !== null)) return [];
    if (guard !== undefined && !valueAt(file, guard, position)) return [];
    decided.add(event);
    return outcomesOf(file, effect, position.context).map((context) => ({
      transition,
      event,
      to: { state: target, context },
    }));
  });
  if (state.always && moves.length === 0) throw new LoadFault();
  return moves;
}

/** Every configuration in search order, each with its path and its moves. */
export function search(file) {
  const found = new Map(
    startsOf(file).map((start) => [JSON.stringify(start), { position: start, path: { start, moves: [] } }]),
  );
  for (const entry of found.values()) {
    entry.broken = file.assertions.map(({ never }) => Boolean(valueAt(file, never, entry.position)));
    entry.moves = movesFrom(file, entry.position);
    for (const move of entry.moves) {
      const path = { start: entry.path.start, moves: [...entry.path.moves, move] };
      if (!found.has(JSON.stringify(move.to)))
        found.set(JSON.stringify(move.to), { position: move.to, path });
    }
  }
  return [...found.values()];
}

/** Whether `always` hops alone can go on for ever from some configuration. */
export function hasAlwaysLoop(file, found) {
  let hopping = found.filter(({ position }) => file.states[position.state].always);
  for (let before = -1; before !== hopping.length;) {
    before = hopping.length;
    const keys = new Set(hopping.map(({ position }) => JSON.stringify(position)));
    hopping = hopping.filter(({ moves }) => moves.some(({ to }) => keys.has(JSON.stringify(to))));
  }
  return hopping.length > 0;
}

/** The depth-first walk of `main`. `flow` says which values count as current when a `havoc` branches. */
export function walk(file, flow) {
  const { given, events } = file.main;
  const failed = new Set();
  function from(position, used, length) {
    const key = JSON.stringify([position, used, length]);
    if (length > 500 || failed.has(key)) return undefined;
    failed.add(key);
    if (used === events.length && !file.states[position.state].always) return [];
    const moves = movesFrom(file, position).filter(({ event }) => event === null || event === events[used]);
    const { transitions } = flow.states.find(({ id }) => id === position.state);
    const rank = ({ transition, to }) => {
      const { set, havoc = [] } = transitions[transition];
      const current = { ...position.context, ...set };
      const placeOf = (name) =>
        to.context[name] === current[name] ? 0 : 1 + file.context[name].values.indexOf(to.context[name]);
      return Number(havoc.map(placeOf).join(''));
    };
    for (const move of moves.toSorted((a, b) => rank(a) - rank(b))) {
      const rest = from(move.to, move.event === null ? used : used + 1, length + 1);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }
  for (const start of startsOf(file)) {
    const moves =
      Object.entries(given).every(([name, value]) => start.context[name] === value) && from(start, 0, 1);
    if (moves) return { start, moves: withoutRounds(start, moves) };
  }
  return undefined;
}

/** Skips from each position to the last time that `always` hops alone bring the walk back to it. */
function withoutRounds(position, moves) {
  const hops = moves.slice(
    0,
    [...moves, {}].findIndex(({ event }) => event !== null),
  );
  const [next, ...rest] = moves.slice(
    hops.findLastIndex(({ to }) => JSON.stringify(to) === JSON.stringify(position)) + 1,
  );
  return next ? [next, ...withoutRounds(next.to, rest)] : [];
}
