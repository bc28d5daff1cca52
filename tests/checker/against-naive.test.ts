import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wayTo } from '../../src/checker/analysis.ts';
import { parseExpression } from '../../src/expression/parse.ts';
import { positionsOf } from '../../src/flow/machine.ts';
import { enabledAt, step } from '../../src/flow/step.ts';
import { load, uiOf } from '../flow/load.ts';
import { hasAlwaysLoop, LoadFault, search, transitionsOf, valueAt, walk } from './naive.ts';
import { randomFlow } from './random-flow.ts';

const asSet = (values) => [...new Set(values.map((value) => JSON.stringify(value)))].toSorted();

function handOversIn(file, found) {
  return asSet(
    found.flatMap(({ position: { state }, moves }) =>
      moves.flatMap(({ transition, to }) => {
        const { starts } = transitionsOf(file.states[state])[transition];
        const value = starts && valueAt(file, starts.given.v, { state, context: to.context });
        return starts ? [[state, transition, Array.isArray(value) ? null : value]] : [];
      }),
    ),
  );
}

function expectedStory(file, flow, found, screens) {
  const main = file.main && walk(file, flow);
  if (main) return { origin: 'main', path: main };
  const shown = found.filter(({ path }) => positionsOf(path).some(({ state }) => screens.includes(state)));
  const [first] = ['won', 'paid'].flatMap((id) => shown.filter(({ position }) => position.state === id));
  return first ? { origin: 'default', path: first.path } : { origin: 'derived', path: expect.anything() };
}

/** Compares one flow, and says what it was an example of. */
function compare({ file, screens }) {
  const { flow, space, analysis, rules } = load(file, { ui: uiOf([{ listedIn: screens }]) });
  let found, handOvers;
  try {
    found = search(file);
    handOvers = handOversIn(file, found);
  } catch (error) {
    if (!(error instanceof LoadFault)) throw error;
    expect(rules).toContain('load');
    return ['load'];
  }
  expect(rules).not.toContain('load');
  expect(analysis.configurations).toBe(String(found.length));
  expect(analysis.verdicts).toEqual(
    file.assertions.map(({ id }, index) => {
      const counterexample = found.find(({ broken }) => broken[index])?.path;
      return { id, verdict: counterexample ? 'broken' : 'holds', counterexample };
    }),
  );

  const ids = Object.keys(file.states);
  const inState = (id) => found.filter(({ position }) => position.state === id);
  const condition = parseExpression(file.assertions[0].never).expression;
  for (const id of ids) {
    expect(wayTo(analysis, id)).toEqual(inState(id)[0]?.path);
    expect(space.earliest(id, condition)).toEqual(inState(id).find(({ broken }) => broken[0])?.path);
  }
  expect(analysis.unreachable).toEqual(ids.filter((id) => inState(id).length === 0));
  expect(analysis.neverTaken).toEqual(
    ids.flatMap((state) => {
      const taken = new Set(inState(state).flatMap(({ moves }) => moves.map(({ transition }) => transition)));
      return transitionsOf(file.states[state]).flatMap((_, transition) =>
        taken.has(transition) ? [] : { state, transition },
      );
    }),
  );
  expect(
    asSet(
      analysis.handOvers.flatMap(({ state, transition, values }) =>
        values.v.map((value) => [state, transition, value]),
      ),
    ),
  ).toEqual(handOvers);

  const story = expectedStory(file, flow, found, screens);
  expect(analysis.story).toEqual(story);
  expect(rules.includes('main-story-unwalkable')).toBe(Boolean(file.main) && story.origin !== 'main');
  expect(rules.includes('always-loop')).toBe(hasAlwaysLoop(file, found));
  expect(rules.includes('state-stuck')).toBe(
    found.some(({ position, moves }) => !file.states[position.state].type && moves.length === 0),
  );

  for (const { position, moves } of found.slice(0, 8)) {
    expect(enabledAt(flow, position)).toEqual([...new Set(moves.map(({ transition }) => transition))]);
    expect(moves.map(({ event, to }) => step(flow, position, event, to.context))).toEqual(moves);
  }
  return [story.origin, ...analysis.verdicts.map(({ verdict }) => verdict), ...rules];
}

test('the checker and step agree with an explicit search on random flows', async () => {
  const seen = new Set();
  const property = fc.property(randomFlow, (sample) => {
    for (const trait of compare(JSON.parse(JSON.stringify(sample)))) seen.add(trait);
  });
  await fc.assert(property, { seed: 2027, numRuns: 250, endOnFailure: true });
  const traits =
    'load main default derived holds broken always-loop state-stuck fault-unreached state-unreachable';
  expect([...seen]).toEqual(expect.arrayContaining(traits.split(' ')));
}, 120_000);
