import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { flowDiagram } from '../../src/diagram/flow-diagram.ts';
import { transitionElement } from '../../src/flow/model.ts';
import { translator } from '../../src/words/index.ts';
import { bookOf, flowFile } from '../support/project.ts';

async function fold(overrides, facts = {}) {
  const [flow] = (await bookOf({ 'graphs/demo/flow.yaml': flowFile(overrides) })).graphs;
  const { story, unreachable } = flow.analysis;
  return { flow, ...flowDiagram(flow, { story, unreachable, ...facts }, translator('en')) };
}

const success = { type: 'final', redirect: 'success' };
const failure = { type: 'final', redirect: 'error' };
const idsOf = (nodes) => nodes.map(({ id }) => id);

const sixWaysOut = {
  states: {
    start: { on: { GO: 'done', ...Object.fromEntries([...'abcdef'].map((id) => [id.toUpperCase(), id])) } },
    done: success,
    ...Object.fromEntries([...'abcdef'].map((id) => [id, failure])),
  },
};

describe('folding a flow', () => {
  it('makes lines of lesser ways out and self-transitions, and nodes of successes', async () => {
    const { nodes, edges } = await fold({
      states: {
        start: { on: { GO: 'done', NO: 'refused', QUIT: 'gone', TRY_AGAIN: 'start', ALSO: 'other' } },
        done: success,
        other: success,
        refused: failure,
        gone: { type: 'final' },
      },
    });
    expect(idsOf(nodes)).toEqual(['start', 'done', 'other']);
    expect(nodes[0].lines).toMatchObject([
      { icon: 'out', tone: 'danger', href: '#state-refused' },
      { icon: 'out', tone: 'neutral', href: '#state-gone' },
      { icon: 'loop', text: 'try again' },
    ]);
    expect(edges).toMatchObject([
      { to: 'done', spine: true },
      { to: 'other', spine: false },
    ]);
  });

  it("keeps as nodes the story's end, an exit that nothing reaches, and one that is asked for", async () => {
    const states = {
      start: { on: { NO: 'a', B: 'b', C: 'c' } },
      a: failure,
      b: failure,
      c: failure,
      lost: failure,
    };
    const { nodes } = await fold({ main: { events: ['NO'] }, states }, { unfolded: ['b'] });
    expect(idsOf(nodes)).toEqual(['start', 'a', 'b', 'lost']);
    expect(nodes.at(-1).marks).toEqual(['unreachable']);
  });

  it('counts the lines past four, but never hides one that changed', async () => {
    expect((await fold(sixWaysOut)).nodes[0].lines.at(-1)).toMatchObject({
      text: 'and 2 more',
      states: ['e', 'f'],
    });
    const changes = { states: new Map([['f', 'added']]) };
    expect((await fold(sixWaysOut, { changes })).nodes[0].lines.slice(4)).toMatchObject([
      { states: ['f'], change: 'added' },
      { text: 'and 1 more' },
    ]);
  });

  it('labels an edge by its control, else its guard, else its event', async () => {
    const overrides = {
      context: { paid: { values: [true, false], initial: 'any' } },
      guards: { hasPaid: 'paid' },
      states: {
        start: {
          on: {
            PRESS: { target: 'a', guard: 'hasPaid' },
            CHECK: { target: 'b', guard: 'hasPaid' },
            TIMED_OUT: { target: 'c', say: 'Time ran out.' },
            LATE: 'c',
          },
        },
        a: success,
        b: success,
        c: success,
      },
    };
    const ui = {
      screenStates: ['start'],
      nodes: [{ emits: 'PRESS', listedIn: ['start'], label: 'Pay now' }],
    };
    const { nodes, edges } = await fold(overrides, { ui, story: undefined });
    expect(edges.map(({ label }) => label)).toEqual(['Pay now', 'has paid', 'timed out / late']);
    expect(edges[2].tooltip).toContain('Time ran out.');
    expect(nodes[0].shape).toBe('screen');
  });

  it('says "otherwise" on the last edge of a fork, and nothing where there is no fork', async () => {
    const { edges } = await fold({
      context: { paid: { values: [true, false] } },
      guards: { hasPaid: 'paid' },
      states: {
        start: { always: [{ target: 'done', guard: 'hasPaid' }, { target: 'bill' }] },
        bill: { always: [{ target: 'done' }] },
        done: success,
      },
    });
    expect(edges.map(({ label }) => label)).toEqual(['has paid', 'otherwise', undefined]);
  });

  it('accounts for each transition exactly once, and for each state', async () => {
    const kinds = fc.array(fc.constantFrom(null, null, success, failure, { type: 'final' }), {
      maxLength: 12,
    });
    const targets = fc.array(fc.array(fc.nat(), { minLength: 1, maxLength: 9 }), {
      minLength: 13,
      maxLength: 13,
    });
    const property = fc.property(kinds, targets, async (rest, ways) => {
      const all = [null, ...rest];
      const on = (index) =>
        Object.fromEntries(ways[index].map((to, event) => [`E${event}`, `s${to % all.length}`]));
      const states = Object.fromEntries(
        all.map((exit, index) => [`s${index}`, exit ? { ...exit } : { on: on(index) }]),
      );
      const { flow, nodes, edges } = await fold({ initial: 's0', states });
      const lines = nodes.flatMap((node) => node.lines);
      const written = flow.states.flatMap((state) =>
        state.transitions.map((_, index) => transitionElement(state, index)),
      );
      expect([...edges, ...lines].flatMap(({ transitions }) => transitions).toSorted()).toEqual(
        written.toSorted(),
      );
      expect(new Set([...idsOf(nodes), ...lines.flatMap((line) => line.states ?? [])])).toEqual(
        new Set(Object.keys(states)),
      );
      expect(idsOf(nodes)).toEqual(expect.arrayContaining(edges.map(({ to }) => to)));
    });
    await fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
