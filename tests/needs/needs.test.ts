import { describe, expect, it } from 'vitest';
import { flowAnchoredAt, repository } from '../anchors/repository.ts';
import { header, rulesOf } from '../support/project.ts';

const NEEDS = 'graphs/demo/needs.yaml';
const BINDING = 'graphs/demo/binding.yaml';
const GAPS = 'graphs/needs.gaps.yaml';
const proof = { source: 'src/dock.ts' };
const met = { id: 'ride', need: 'A rider rides.', evidence: [proof] };
const gap = { id: 'warn', need: 'A rider is warned.', missing: 'not built' };
const gapsFile = (gaps) => ({ ...header('gaps', 'product'), gaps });

const bookWith = (needs, files = {}, options = {}) =>
  repository({ a: 'src/dock.ts' }, { [NEEDS]: { ...header('needs', 'demo'), needs }, ...files }).book(
    options,
  );
const standings = (book) => book.code.needs.get('demo').map(({ standing }) => standing);

describe('evidence', () => {
  const files = {
    'test/dock.ts': "it('frees the rider\\'s bike', () => {});\ndef test_parks():\n// mentions a thing\n",
    '.env.example': 'A=1\n# B=1\nexport C=1\n  D: 1\n  - E=1\nXF=1\n',
    [BINDING]: { kind: 'binding', flow: 'demo', extends: '../base.binding.yaml', scenarios: { own: {} } },
    'graphs/base.binding.yaml': { kind: 'binding', scenarios: { shared: {} } },
    'e2e/ours.yaml': { kind: 'binding', flow: 'demo', scenarios: { far: {} } },
    'e2e/theirs.yaml': { kind: 'binding', flow: 'other', scenarios: { far: {} } },
    'e2e/loop.yaml': { kind: 'binding', extends: 'loop.yaml' },
    'graphs/demo/ui.yaml': {
      ...header('ui', 'demo'),
      flow: 'demo',
      catalog: 'en.json',
      nodes: { hello: { type: 'text', component: 'Text', in: ['a'] } },
    },
    'graphs/demo/en.json': {},
  };
  const setting = (name) => ({ setting: name, in: '.env.example' });
  const test = (name) => ({ test: 'test/dock.ts', name });
  const cases = {
    valid: [
      { source: 'src/dock.ts:19', name: 'release' },
      ...[undefined, "frees the rider's bike", 'test_parks'].map(test),
      ...['A', 'C', 'D', 'E'].map(setting),
      { scenario: 'own' },
      { scenario: 'shared' },
      { scenario: 'far', binding: 'e2e/ours.yaml' },
      { state: 'a' },
      { node: 'hello' },
    ],
    invalid: [
      { source: 'src/dock.ts:20' },
      { source: 'src/dock.ts', name: 'releas' },
      { source: '../outside.ts' },
      { test: 'test/none.ts' },
      ...['frees the', 'mentions', 'parks'].map(test),
      ...['B', 'F'].map(setting),
      { scenario: 'none' },
      { scenario: 'far', binding: 'e2e/theirs.yaml' },
      { scenario: 'far', binding: 'e2e/loop.yaml' },
      { state: 'none' },
      { node: 'none' },
    ],
  };

  it.each(Object.entries(cases))('is found %s', async (verdict, evidence) => {
    const book = await bookWith([{ ...met, evidence }], files);
    expect(book.code.needs.get('demo')[0].evidence.map((item) => item.verdict)).toEqual(
      evidence.map(() => verdict),
    );
    const faults = rulesOf(book).filter((rule) => rule === 'evidence-unresolved');
    expect(faults).toHaveLength(verdict === 'valid' ? 0 : evidence.length);
    expect(standings(book)).toEqual([verdict === 'valid' ? 'met' : 'unbacked']);
  });

  it("is checked only within the flow's folder under --no-app, and a need is not called met unseen", async () => {
    const needs = [
      { ...met, evidence: [{ source: 'none.ts' }] },
      { ...met, id: 'walk', evidence: [{ scenario: 'none' }] },
    ];
    const book = await bookWith(needs, {}, { app: false });
    expect(rulesOf(book)).toEqual(['evidence-unresolved']);
    expect(standings(book)).toEqual(['unchecked', 'unbacked']);
  });
});

describe('rules', () => {
  const listed = { [GAPS]: gapsFile({ demo: ['warn'] }) };
  const flow = (status) => ({
    'graphs/demo/flow.yaml': flowAnchoredAt({ a: 'src/dock.ts', b: undefined }, { status }),
  });
  const gapAt = (state) => ({ ...gap, evidence: [{ state }] });

  it.each([
    ['a met need', [met], {}, []],
    ['only a state', [{ ...met, evidence: [{ state: 'a' }] }], {}, ['need-no-evidence']],
    ['a repeated id', [met, met], {}, ['need-twice']],
    ['another id', [], { [NEEDS]: { ...header('needs', 'other'), needs: [met] } }, ['needs-place']],
    ['no flow beside', [met], { 'graphs/lost/needs.yaml': header('needs', 'demo') }, ['needs-place']],
    ['a listed gap', [gap], listed, ['need-gap']],
    ['no gaps file', [gap], {}, ['need-unlisted']],
    [
      'a gaps file above the graphs',
      [gap],
      { 'needs.gaps.yaml': gapsFile({ demo: ['warn'], far: ['x'] }) },
      ['need-gap'],
    ],
    [
      'a closer gaps file',
      [gap],
      { ...listed, 'graphs/demo/needs.gaps.yaml': gapsFile({}) },
      ['need-unlisted'],
    ],
    ['a listed met need', [met], { [GAPS]: gapsFile({ demo: ['ride'] }) }, ['gap-met']],
    ['an unknown need', [met], listed, ['gap-unknown']],
    ['an unknown flow', [met], { [GAPS]: gapsFile({ constructor: ['warn'] }) }, ['gap-unknown']],
    ['a flow not below', [met], { 'graphs/other/needs.gaps.yaml': listed[GAPS] }, ['gap-unknown']],
    [
      'a broken flow',
      [gap],
      { ...listed, 'graphs/demo/flow.yaml': { ...header('flow', 'demo'), initial: 'a', states: {} } },
      ['load'],
    ],
    ['a planned state', [gapAt('b')], { ...listed, ...flow('captured') }, ['need-gap']],
    [
      'a built state',
      [gapAt('a')],
      { ...listed, ...flow('captured') },
      ['need-gap', 'need-names-built', 'source-missing'],
    ],
    ['a proposed state', [gapAt('a')], { ...listed, ...flow('proposed') }, ['need-gap']],
  ])('%s', async (_, needs, files, rules) => {
    expect(rulesOf(await bookWith(needs, files)).toSorted()).toEqual(rules);
  });

  it('plans the states that only gaps cite', async () => {
    const needs = [
      { ...met, evidence: [proof, { state: 'a' }] },
      { ...gap, evidence: [{ state: 'a' }, { state: 'b' }] },
    ];
    expect((await bookWith(needs, flow('proposed'))).graphs[0].needs.plannedStates).toEqual(['b']);
  });
});

describe('a needs file in another shape', () => {
  it.each([
    [
      'unknown keys',
      { ...header('needs', 'demo'), needs: [met, { ...met, id: 'b', status: 'absent' }, { ...gap, e2e: 1 }] },
    ],
    ['a map of needs', { ...header('needs', 'demo'), needs: { ride: met, warn: gap } }],
    ['a newer format', { ...header('needs', 'demo'), schema: 'delurio-graph/1', needs: [met] }],
    ['a bare list', [met]],
  ])('gives one finding for %s, and no need is met', async (_, file) => {
    const book = await bookWith([], { [NEEDS]: file, [GAPS]: gapsFile({ demo: ['warn'] }) });
    expect(rulesOf(book)).toEqual(['schema']);
    expect(standings(book)).not.toContain('met');
  });
});

describe('a faulty binding is reported without a word of its content', () => {
  it.each([
    ['kind: binding\nhunter2: 1\n', 'schema'],
    ['kind: hunter2\n', 'schema'],
    ['kind: binding\nscenarios: { hunter2: hunter2 }\n', 'schema'],
    ['kind: binding\nflow: hunter2 !\n', 'schema'],
    ['hunter2\n', 'schema'],
    ['kind: binding\naccounts: *hunter2\n', 'load'],
  ])('%j', async (text, rule) => {
    const book = await bookWith([met], { [BINDING]: text });
    expect(rulesOf(book)).toEqual([rule]);
    expect(JSON.stringify([book.findings, book.graphs])).not.toContain('hunter2');
  });
});
