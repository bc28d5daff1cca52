import { expect, it } from 'vitest';
import { bookOf, flowFile, header, rulesOf } from '../support/project.ts';

const idsOf = (book) => book.graphs.map(({ kind, id }) => `${kind}:${id}`);

it('finds graphs at any depth, in code unit order, and skips generated and hidden folders', async () => {
  const book = await bookOf({
    'graphs/b/flow.yaml': flowFile({ id: 'b' }),
    'graphs/b/inner/Flow.yml': flowFile({ id: 'inner' }),
    'graphs/Z #1 100%/flow.yaml': flowFile({ id: 'z' }),
    'graphs/viz/flow.yaml': flowFile({ id: 'viz' }),
    'graphs/.draft/flow.yaml': flowFile({ id: 'draft' }),
  });
  expect(idsOf(book)).toEqual(['flow:z', 'flow:b', 'flow:inner']);
  expect(book.findings).toMatchObject([{ rule: 'file-not-read', place: { file: 'graphs/viz/flow.yaml' } }]);
});

it('lets a flow and a domain share an id', async () => {
  const book = await bookOf({
    'graphs/a/flow.yaml': flowFile(),
    'graphs/a/domain.yaml': header('domain', 'demo'),
  });
  expect(idsOf(book)).toEqual(['flow:demo', 'domain:demo']);
  expect(book.findings).toEqual([]);
});

it.each([
  [
    'a repeated id',
    { 'graphs/b/flow.yaml': flowFile() },
    'load',
    /is taken by the flow in graphs\/a\/flow.yaml/,
  ],
  [
    'ids that differ in case',
    { 'graphs/b/flow.yaml': flowFile({ id: 'Demo' }) },
    'load',
    /differs only in case/,
  ],
  ['both spellings', { 'graphs/a/flow.yml': flowFile() }, 'load', /Keep one of the two/],
  ['an id that is a path', { 'graphs/b/flow.yaml': flowFile({ id: '../x' }) }, 'load', /needs an "id"/],
  [
    'another format',
    { 'graphs/b/flow.yaml': flowFile({ schema: 'delurio-graph/1' }) },
    'format-newer',
    /graph\/1/,
  ],
  ['a flow under another name', { 'graphs/pay.yaml': flowFile() }, 'file-not-read', /only from "flow.yaml"/],
  [
    'a misspelt kind',
    { 'graphs/part.yaml': header('domian', 'a') },
    'file-not-read',
    /Did you mean "domain"/,
  ],
  ['an indented flow', { 'graphs/pay.yaml': '---\n  kind: flow' }, 'file-not-read', /only from "flow.yaml"/],
  [
    'a flow in braces',
    { 'graphs/pay.yaml': '{id: a, kind: flow}' },
    'file-not-read',
    /only from "flow.yaml"/,
  ],
  [
    'a name that an editor added to',
    { 'graphs/b/flow.yaml.txt': 'kind: flow' },
    'file-not-read',
    /Take ".txt" off/,
  ],
  ['UTF-16 YAML', { 'graphs/restart.yaml': Buffer.from('\ufeffrunbook:', 'utf16le') }, 'load', /not UTF-8/],
  [
    'UTF-16 Markdown',
    { 'graphs/mend.md': Buffer.from('---\ntype: workflow', 'utf16le') },
    'file-not-read',
    /not UTF-8/,
  ],
  ['a workflow in MDX', { 'graphs/mend.mdx': '---\ntype: workflow\n---' }, 'file-not-read', /name in ".md"/],
  [
    'a capital in the type',
    { 'graphs/mend.md': '---\ntype: Workflow\n---' },
    'file-not-read',
    /type: workflow/,
  ],
  [
    'a workflow with no type',
    { 'graphs/mend.md': '---\napplies_to: [bikes]\n---\n```dot\na -> b\n```' },
    'file-not-read',
    /type: workflow/,
  ],
  [
    'a misspelt runbook key',
    { 'graphs/restart.yaml': 'runbok:\n  profile: P1\n  steps: []' },
    'file-not-read',
    /under "runbook"/,
  ],
  ['screens with no flow', { 'graphs/b/ui.yaml': header('ui', 'b') }, 'file-not-read', /no flow.yaml beside/],
  ['a nav beside a flow', { 'graphs/a/nav.yaml': header('nav', 'n') }, 'file-not-read', /folder of its own/],
])('tells of %s', async (_, files, rule, message) => {
  const book = await bookOf({ 'graphs/a/flow.yaml': flowFile(), ...files });
  expect(book.findings.find((finding) => finding.rule === rule)?.message).toMatch(message);
  expect(idsOf(book)).toEqual(['flow:demo']);
});

it('says nothing of files that are not graphs', async () => {
  const others = {
    'graphs/README.md': '# Hi',
    'graphs/sketch.md': '---\ntitle: Sketch\n---\n```dot\na -> b\n```',
    'graphs/skill.md': '---\ntype: skill\napplies_to: [bikes]\n---\n```dot\na -> b\n```',
    'graphs/viz/notes.yaml': 'a: 1',
    'graphs/en.json': { kind: 'flow', runbook: { title: 'Runbook' } },
    'graphs/alerts.yaml': 'kind: Alert\nrunbook: https://example.com/a',
  };
  expect(rulesOf(await bookOf({ 'graphs/a/flow.yaml': flowFile(), ...others }))).toEqual([]);
});

it('refuses a folder with no graphs', async () => {
  expect(rulesOf(await bookOf({ 'graphs/README.md': '# Hi' }))).toEqual(['load']);
});
