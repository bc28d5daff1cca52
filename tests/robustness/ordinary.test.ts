import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { domainAsOpenApi } from '../../src/export/openapi.ts';
import { openApiFaults } from '../support/openapi.ts';
import { bookOf, flowFile, header, writeFiles } from '../support/project.ts';
import { everyField } from './every-field.ts';

const files = everyField({ say: (field) => `Çağrı ${field}` });
const root = writeFiles(files);
const texts = Object.keys(files).map((path) => [path, readFileSync(join(root, path), 'utf8')]);

/** The graphs and findings, without what tells where they were written. */
const meaningOf = async (entries) => {
  const { graphs, findings } = await bookOf(Object.fromEntries(entries));
  const withoutPlaces = (key, value) => (/^(place|path|parts)$/.test(key) ? undefined : value);
  return JSON.parse(JSON.stringify([graphs, findings.map(({ rule }) => rule)], withoutPlaces));
};
const inYaml = (change) => (path, text) => [path, path.endsWith('.yaml') ? change(text) : text];
const escaped = (text) =>
  text.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

it.each([
  ['a BOM', (path, text) => [path, `\ufeff${text}`]],
  ['CRLF', (path, text) => [path, text.replaceAll('\n', '\r\n')]],
  ['decomposed accents', (path, text) => [path, text.normalize('NFD')]],
  [
    'decomposed accents, escaped',
    (path, text) => [path, path.endsWith('.json') ? escaped(text.normalize('NFD')) : text],
  ],
  ['a comment and "---" first', inYaml((text) => `# Notes\n---\n${text}`)],
  ['everything indented', inYaml((text) => text.replace(/^(?=.)/gm, '  '))],
  ['numbers in quotes', inYaml((text) => text.replace(/(within|max|status): (409|1)$/gm, '$1: "$2"'))],
  ['.yml', (path, text) => [path.replace(/\.yaml$/, '.yml'), text]],
  [
    'capitals',
    (path, text) => [path.replace(/\/(flow|ui|nav|domain)\.yaml$/, (name) => name.toUpperCase()), text],
  ],
  ['odd folder names', (path, text) => [path.replace('graphs/', 'graphs/第1 #2 100%/'), text]],
])('reads every kind the same with %s', async (_, change) => {
  expect(await meaningOf(texts.map((file) => change(...file)))).toEqual(await meaningOf(texts));
});

it('points at the first byte that is not UTF-8', async () => {
  const { findings } = await bookOf({ 'graphs/a/flow.yaml': Buffer.from('id: a\ntitle: Café', 'latin1') });
  expect(findings).toMatchObject([
    { rule: 'load', message: expect.stringContaining('UTF-8'), place: { line: 2, column: 11 } },
  ]);
});

it('points into faulty JSON without quoting it', async () => {
  const { findings } = await bookOf({
    ...files,
    'graphs/web/en.json': '{\n  "first": "one",\n  "second": sesame,\n  "third": "three"\n}',
  });
  expect(findings.find(({ rule }) => rule === 'load')).toMatchObject({
    message: expect.not.stringContaining('sesame'),
    place: { line: 3 },
  });
});

it('takes an empty "needs" for none, which keeps the OpenAPI export valid', async () => {
  const domain = { ...header('domain', 'api'), actions: { a: { route: 'GET /a', needs: '' } } };
  const { graphs } = await bookOf({ 'graphs/api/domain.yaml': domain });
  expect(await openApiFaults(domainAsOpenApi(graphs[0]))).toEqual([]);
});

it('takes unquoted true and 1 as keys of "say"', async () => {
  const context = 'context: { a: { values: [true, 1], initial: any, say: { true: yes, 1: one } } }';
  const { graphs } = await bookOf({
    'graphs/a/flow.yaml': `${JSON.stringify(flowFile()).slice(0, -1)}, ${context} }`,
  });
  expect({ ...graphs[0].variables[0].say }).toEqual({ true: 'yes', 1: 'one' });
});

it('blames a tab, and not the sound lines after it', async () => {
  const { findings } = await bookOf({ 'graphs/a/flow.yaml': 'states:\n\ta: {}\n  b: {}\n  c: {}\n' });
  expect(findings.map(({ place, message }) => [place.line, message])).toEqual([
    [2, expect.stringContaining('indented with a tab')],
  ]);
});

it('calls an empty catalog empty', async () => {
  const { findings } = await bookOf({
    'graphs/a/flow.yaml': flowFile({}),
    'graphs/a/ui.yaml': { ...header('ui', 'demo'), catalog: 'en.json', nodes: {} },
    'graphs/a/en.json': '\n',
  });
  expect(findings.map(({ message }) => message)).toContain('This file is empty.');
});
