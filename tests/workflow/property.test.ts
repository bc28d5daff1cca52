import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { dot, fence, LOAN, read } from './fixtures.ts';

const RUNS = { seed: 5, numRuns: 80 };
const name = fc.oneof(
  fc.stringMatching(/^[a-z][a-z0-9_-]{0,5}_$/),
  fc.constantFrom('done', '__proto__', '7', 'ödünç'),
);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });

const graphs = fc.uniqueArray(name, { minLength: 1, maxLength: 7 }).chain((ids) =>
  fc.record({
    states: fc.tuple(...ids.map((id) => fc.record({ id: fc.constant(id), agent: maybe(name) }))),
    edges: fc.array(
      fc.record({ from: fc.constantFrom(...ids), to: fc.constantFrom(...ids), gate: maybe(name) }),
    ),
  }),
);

/** `pick` makes each choice of style. */
function asDot({ states, edges }, pick) {
  const word = (text) => pick([text, `"${text}"`]);
  const attributes = (pairs) =>
    `${pick(['', ' '])}[${pairs.map(([key, value]) => key + pick(['=', ' = ']) + word(value)).join(pick([',', ', ', ',\n']))}]`;
  const arrow = () => pick(['->', ' -> ', ' /* on */ -> ']);
  const statements = states.map(
    ({ id, agent }) => word(id) + (agent ? attributes([[pick(['agent', 'actor']), agent]]) : ''),
  );
  edges.forEach(({ from, to, gate }, index) => {
    const before = edges[index - 1];
    if (!gate && before?.to === from && !before.gate && pick([true, false])) {
      statements.push(statements.pop() + arrow() + word(to));
      return;
    }
    const gating = pick([
      [['reviewer_skill', gate]],
      [
        ['agent', 'reviewer'],
        ['prompt', `@skill:${gate}`],
      ],
    ]);
    statements.push(word(from) + arrow() + word(to) + (gate ? attributes(gating) : ''));
  });
  const wrap = (text) => pick([`${text}\n`, `${text};`, `${text} // x -> "y\n`, `subgraph s {${text}}`]);
  return dot(statements.map(wrap).join(''));
}

function asInline({ states, edges }, pick) {
  const word = (text) => pick([text, `"${text}"`, `'${text}'`]);
  const wrapped = (text) => text.replace(/[{,] ?/g, '$&\n      ').replace('}', ',\n    }');
  const item = (text) => `${pick(['', '  '])}- ${pick([text, wrapped(text)])}${pick(['', ' # note', '\n'])}`;
  const lines = [
    'states:',
    ...states.map(({ id, agent }) =>
      item(agent ? `{name: ${word(id)}, ${pick(['agent', 'actor'])}: ${word(agent)}}` : word(id)),
    ),
    'transitions:',
    ...edges.map(({ from, to, gate }) =>
      item(`{from: ${word(from)}, to: ${word(to)}${gate ? `, reviewer_skill: ${word(gate)}` : ''}}`),
    ),
  ];
  return fence('yaml', lines.join('\n'));
}

it.each([
  ['DOT', asDot],
  ['inline YAML', asInline],
])('reads back any graph printed as %s', (_, print) =>
  fc.assert(
    fc.property(graphs, fc.iterator(fc.nat(), { minLength: Infinity }), async (graph, choices) => {
      const { workflow, rules } = await read(
        print(graph, (options) => options[choices.next().value % options.length]),
      );
      expect(rules).not.toContain('workflow-syntax');
      expect(workflow.states.map(({ id, agent }) => ({ id, agent }))).toEqual(graph.states);
      expect(
        workflow.transitions.map(({ from, to, gates }) => ({ from, to, gate: gates[0]?.skill })),
      ).toEqual(graph.edges);
    }),
    RUNS,
  ),
);

it('answers any damage with a workflow or a located load error', () => {
  const damage = fc.tuple(
    fc.nat(LOAN.length),
    fc.nat(9),
    fc.constantFrom('', '"', '[', ']', '{', '}', '->', '=', '*', '/*', '\n'),
  );
  return fc.assert(
    fc.property(fc.array(damage, { minLength: 1, maxLength: 5 }), async (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), LOAN);
      const { workflow, findings, rules } = await read(dot(text));
      expect(workflow === undefined).toBe(rules.includes('load'));
      for (const { place } of findings) expect(Math.min(place.line, place.column)).toBeGreaterThan(0);
    }),
    RUNS,
  );
});
