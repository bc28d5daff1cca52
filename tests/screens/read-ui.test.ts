import { describe, expect, it } from 'vitest';
import { button, dialog, everyComponent, node, screensOf } from './support.ts';

const list = node('List', undefined, { type: 'list' });
const keyed = (more) => ({ nodes: { note: node('Text', { key: 'a', ...more }) } });
const turkish = (catalog) => ({ locales: ['en', 'tr'], files: { 'graphs/demo/catalog/tr.json': catalog } });
const returning = (edge, ask) => ({
  nodes: {
    ask: button('Ask', { emits: 'ASK', ...ask }),
    box: dialog(),
    keep: button('Keep', { in: ['asking'] }),
  },
  edges: [{ returnsFocus: edge }],
});
const only = (more) => ({ nodes: { note: node('Text', 'a', more) } });
const rows = (row) => ({
  catalog: { a: '{model}' },
  samples: { bikes: [{ model: 'City' }, row] },
  nodes: { note: node('Text', { key: 'a', params: { model: 'row.model' } }, { repeat: 'bikes' }) },
});

describe.each([
  ['catalog-key-missing', keyed(), { ...keyed(), catalog: { a: 'A' } }],
  [
    'catalog-key-missing',
    { ...keyed(), catalog: { a: 'A' }, ...turkish({}) },
    { ...keyed(), catalog: { a: 'A' }, ...turkish({ a: 'B' }) },
  ],
  ['catalog-key-missing', { locales: ['en', 'tr'] }, { locales: ['en'] }],
  ['catalog-key-missing', turkish('{'), turkish({})],
  ['message-malformed', { ...keyed(), catalog: { a: '{' } }, { ...keyed(), catalog: { a: "'{'" } }],
  [
    'sample-missing',
    { ...keyed(), catalog: { a: '{n}' } },
    { ...keyed(), catalog: { a: '{n}' }, samples: { n: 1 } },
  ],
  ['sample-missing', rows({ make: 'x' }), rows({ model: 'Cargo' })],
  ['no-renderer', only({ component: 'Txet' }), only({ component: 'Txet', in: [] })],
  ['no-renderer', only({ component: undefined }), only({ component: undefined, type: 'page' })],
  [
    'list-item-outside-list',
    { nodes: { list, gap: node('Text', 'a'), item: node('ListItem', 'a') } },
    { nodes: { list, gap: node('Text', 'a', { in: ['done'] }), item: node('ListItem', 'a') } },
  ],
  ['role-missing', only({ type: 'field' }), only({ type: 'field', native: 'date' })],
  ['focus-not-shown', { focus: { done: 'note' } }, { focus: { start: 'note' } }],
  ['focus-not-shown', returning(['box', 'keep']), returning(['box', 'ask'])],
  ['focus-not-shown', returning(['box', ['ask', 'keep']]), returning(['box', 'opener'])],
  [
    'focus-not-shown',
    returning(['box', 'opener'], { emits: 'GO' }),
    returning(['box', 'ask'], { emits: 'GO' }),
  ],
  ['returns-focus-not-dialog', returning(['keep', 'ask']), returning(['box', 'ask'])],
  [
    'changes-note-locale',
    { changes: { key: 'a' }, catalog: { a: ' ' } },
    { changes: { key: 'a' }, catalog: { a: 'A' } },
  ],
  [
    'task-locale',
    { task: { key: 'a' }, catalog: { a: 'A' }, ...turkish({}) },
    { task: { key: 'a' }, catalog: { a: 'A' } },
  ],
  ['graph-warning', only({ name: { labelledBy: 'nope' } }), only({ name: { labelledBy: 'note' } })],
  ['schema', only({ checked: true }), only({ checked: true, role: 'switch' })],
  ['schema', only({ text: { literal: 'a', labelledBy: 'note' } }), only()],
  ['schema', { locales: ['../en'] }, { locales: 'en' }],
  ['schema', { catalog: { a: 1 } }, { catalog: { $schema: 'x' } }],
  ['load', only({ in: ['strat'] }), only({ unless: ['done'] })],
  ['load', only({ when: 'payed' }), only({ when: "paid and state == 'start'" })],
  ['load', only({ repeat: 'r', when: 'repeat.first' }), only({ repeat: 'r', disabledWhen: 'repeat.first' })],
  [
    'load',
    only({ role: 'switch', checked: 'row.on' }),
    only({ role: 'switch', checked: 'row.on', repeat: 'r' }),
  ],
  ['load', { catalog: '{' }, {}],
])('%s (%#)', (rule, faulty, sound) => {
  it('fires once', async () => expect((await screensOf(faulty)).rules).toEqual([rule]));
  it('spares the near miss', async () => expect((await screensOf(sound)).rules).toEqual([]));
});

it('finds no fault in a screen of every component', async () => {
  expect((await screensOf(everyComponent)).findings).toEqual([]);
});

it('points at the misspelt key and names the likely one', async () => {
  const ui =
    'schema: delurio-graph/0\nkind: ui\nid: demo\ncatalog: catalog/en.json\nnodes:\n  a: { type: text, component: Text, in: start, text: { key: Dock.titel } }';
  const { findings } = await screensOf({
    catalog: { Dock: { title: 'A' } },
    files: { 'graphs/demo/ui.yaml': ui },
  });
  expect(findings[0]).toMatchObject({
    place: { line: 6, column: 61 },
    message: expect.stringContaining('Did you mean "Dock.title"?'),
  });
});

it.each([
  ['kit: ../nowhere', 'does not exist'],
  ['kit: ../../../kit', 'outside the project'],
  ['kit: /etc', 'absolute path'],
])('refuses "%s" at its line', async (line, cause) => {
  const ui = `schema: delurio-graph/0\nkind: ui\nid: demo\ncatalog: catalog/en.json\nnodes: {}\n${line}`;
  const { findings } = await screensOf({ files: { 'graphs/demo/ui.yaml': ui } });
  expect(findings).toMatchObject([
    { rule: 'load', place: { line: 6 }, message: expect.stringContaining(cause) },
  ]);
});

it('gives the notices by locale, the default first', async () => {
  const { flow } = await screensOf({
    changes: { key: 'a' },
    catalog: { a: 'Charges' },
    ...turkish({ a: 'Ücret' }),
    locales: ['tr', 'en'],
  });
  expect(flow.ui).toMatchObject({ locales: ['en', 'tr'], changes: { text: { en: 'Charges', tr: 'Ücret' } } });
});
