import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { z } from 'zod';
import { reportInto } from '../../src/findings/finding.ts';
import { conformed } from '../../src/read/reader.ts';
import { orElse } from '../../src/read/schemas/common.ts';
import { parseYaml } from '../../src/read/yaml.ts';

function read(text, schema) {
  const findings = [];
  const report = reportInto(findings);
  const tree = parseYaml(text, 'a.yaml', report);
  if (tree && schema) conformed(tree, schema, report);
  const faults = findings.map(({ place, message }) => `${place.line}:${place.column} ${message}`);
  return { tree, data: tree && JSON.parse(JSON.stringify(tree.data)), faults };
}

describe('parsing', () => {
  it('reads back whatever was written, in any style', async () => {
    const style = fc.record({
      collectionStyle: fc.constantFrom('block', 'flow'),
      indent: fc.integer({ min: 2, max: 5 }),
    });
    await fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 4 }), style, (value, options) => {
        const plain = JSON.parse(JSON.stringify({ value }));
        expect(read(stringify(plain, options)).data).toEqual(plain);
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('keeps the written order of keys that look like numbers', () => {
    const { tree } = read('b: 1\n10: 2\n2: 3\n1.10: 4');
    expect(tree.entries(tree.data).map(([key]) => key)).toEqual(['b', '10', '2', '1.10']);
  });

  it('expands aliases and merge keys', () => {
    expect(read('a: &x { p: 1, q: 2 }\nb: *x\nc: { q: 3, <<: *x }').data).toEqual({
      a: { p: 1, q: 2 },
      b: { p: 1, q: 2 },
      c: { p: 1, q: 3 },
    });
  });

  it.each([
    ['a:\n\tb: 1', /^2:1 .*tab/],
    ['a: 1\nb: 2\na: 3', /^3:1 .*"a" is given twice/],
    ['a: Note: this\n', /^1:4 .*quotes/],
    ['a:\n  b: 1\n\tc: 2', /^3:\d .*tab/],
    ['a:\u00a01\nb: 2', /^1:1 .*no-break space/],
    ['```yaml\na: 1', /^1:1 .*Markdown fence/],
    ['a: |sesame\n  b', /^1:\d (?!.*sesame)/],
    ['a: !shout x', /^1:\d+ .*tags/],
    ['a: *bold', /^1:4 .*quote it/],
    ['? [a]\n: b', /key must be plain text/],
    ['a: 1\n---\nb: 2', /^2:1 .*one document/],
    ['a: &x [*x]', /limit of 64/],
    [`a: ${'['.repeat(70)}${']'.repeat(70)}`, /limit of 64/],
  ])('locates and explains %j', (text, message) => {
    const { tree, faults } = read(text);
    expect(tree).toBeUndefined();
    expect(faults[0]).toMatch(message);
  });

  it('refuses aliases that multiply', () => {
    const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`);
    expect(read(`l0: &l0 [x]\n${levels.join('\n')}`).faults[0]).toMatch(/aliases written out/);
  });
});

describe('conforming', () => {
  const schema = z.strictObject({
    title: z.string().optional(),
    tags: z.array(z.string()).optional(),
    mode: z.enum(['open', 'closed']).optional(),
    items: z.array(z.strictObject({ id: z.string(), note: orElse(z.string(), '') })).optional(),
    byName: z.record(z.string(), z.number()).optional(),
  });

  it('mends plain slips in silence', () => {
    expect(read('title: 1.10\ntags: one\nmode:\nbyName: { a: "4" }', schema)).toMatchObject({
      data: { title: '1.10', tags: ['one'], byName: { a: 4 } },
      faults: [],
    });
  });

  it('reports every misfit at once, with the likely name', () => {
    const { data, faults } = read('titel: x\nmode: opne\ntags:\n  - fine\n  - Note: this\n', schema);
    expect(data).toEqual({ tags: ['fine'] });
    expect(faults).toEqual([
      expect.stringMatching(/^1:1 Unknown key "titel".*"title"/),
      expect.stringMatching(/^2:7 .*Did you mean "open"/),
      expect.stringMatching(/^5:5 .*put it in quotes/),
    ]);
  });

  it('keeps places right after dropping a list item', () => {
    const { tree, data } = read('items:\n  - { note: x }\n  - { id: b }\n', schema);
    expect(data.items).toEqual([{ id: 'b', note: '' }]);
    expect(tree.placeOf(tree.data.items, 0).line).toBe(3);
  });

  it('does not pass over an empty entry of a map, or one named __proto__', () => {
    expect(read('byName: { a: , b: 1 }', schema).faults).toHaveLength(1);
    expect(read('byName: { __proto__: [x] }', schema).faults).toHaveLength(1);
  });
});
