import { DomUtils, parseDocument } from 'htmlparser2';
import { beforeAll, describe, expect, it } from 'vitest';
import { drawScreen } from '../../src/screens/draw.ts';
import { dialogsOpened, focusAfter } from '../../src/screens/focus.ts';
import { controlsAt } from '../../src/screens/shown.ts';
import { button, dialog, everyComponent, node, screensOf } from './support.ts';

const having = (html, name, value) =>
  DomUtils.findAll(
    ({ attribs }) => name in attribs && (value === undefined || attribs[name] === value),
    parseDocument(html).children,
  );
const textsOf = (elements) => elements.map((element) => DomUtils.textContent(element));
const cellsOf = (html) => having(html, 'role', 'row').map(({ children }) => textsOf(children));

describe('the built-in components', () => {
  let screens;
  beforeAll(async () => {
    screens = await screensOf(everyComponent);
  });

  it('draw nothing for a state with no screen', () => expect(screens.draw({ state: 'done' })).toBe(''));

  it('draw a table with a header and a row for each sample', () => {
    expect(cellsOf(screens.draw())).toEqual([
      ['Model', 'Charge', 'Action'],
      ['Cargo', '82%', 'Pick'],
      ['City', '40%', 'Pick'],
    ]);
  });

  it('draw an item for each key of oneOf', () => {
    expect(textsOf(having(screens.draw(), 'data-node', 'extra'))).toEqual(['Helmet', 'Lights']);
  });

  it('put consecutive buttons on one line', () => {
    expect(textsOf(having(screens.draw(), 'class', 'fb-buttons'))).toEqual(['UnlockLeaveTerms']);
  });

  it('show values, native types and what is checked', () => {
    expect(having(screens.draw(), 'type', 'date')[0].attribs.value).toBe('2026-03-04');
    expect(screens.draw()).toContain('<option>Day pass</option>');
    expect([false, true].map((paid) => having(screens.draw({ paid }), 'checked').length)).toEqual([2, 3]);
  });

  it('put in a dialog only what never shows without it', () => {
    const [box] = having(screens.draw({ state: 'asking' }), 'role', 'dialog');
    expect(box.attribs['aria-label']).toBe('Leave this dock?');
    expect(textsOf(box.children)).toEqual([
      'Leave this dock?',
      'Your bike goes back to the queue.',
      'StayLeave now',
    ]);
  });

  it('wire exactly the enabled controls', () => {
    const controls = controlsAt(screens.data, screens.flow, { state: 'asking', context: { paid: false } });
    expect(controls).toMatchObject([
      { node: 'pick', row: 0, fields: { model: 'Cargo' } },
      { label: 'Stay' },
      { event: 'GO' },
    ]);
    const wired = having(screens.draw({ state: 'asking' }), 'data-emits');
    expect(wired.map(({ attribs }) => attribs['data-emits'])).toEqual(controls.map(({ event }) => event));
  });

  it('mark a node in one row', () => {
    const marked = having(screens.draw({ marks: [{ node: 'pick', row: 1 }] }), 'data-mark');
    expect(marked.map(({ attribs }) => attribs)).toMatchObject([{ 'data-node': 'pick', 'data-row': '1' }]);
  });
});

it('evaluates "when" and tones, except with no context or when revealing', async () => {
  const tone = { success: 'paid', danger: 'true' };
  const { draw, data, flow } = await screensOf({
    nodes: { a: node('Text', 'Paid', { when: 'paid' }), b: node('Status', 'B', { tone }) },
  });
  expect(draw()).not.toContain('Paid');
  expect(draw()).toContain('data-tone="danger"');
  expect(draw({ paid: true })).toMatch(/Paid.*data-tone="success"/);
  expect(draw({ reveal: true })).toContain('Paid');
  expect(textsOf(having(drawScreen(data, flow, { state: 'start' }), 'data-conditional'))).toEqual(['Paid']);
});

it('nests the members of a row in its leading item, checked by the row', async () => {
  const { draw } = await screensOf({
    samples: { r: [{ on: true }, {}] },
    nodes: {
      list: node('List', undefined, { type: 'list' }),
      item: node('ListItem', 'Item', { repeat: 'r', role: 'checkbox', checked: 'row.on' }),
      drop: button('Drop', { repeat: 'r' }),
    },
  });
  expect(textsOf(having(draw(), 'data-node', 'item'))).toEqual(['ItemDrop', 'ItemDrop']);
  expect(having(draw(), 'checked')).toHaveLength(1);
});

it('keeps a nested repeat in the row of its parent', async () => {
  const table = node('List', undefined, { type: 'list', role: 'table' });
  const nodes = { table, a: node('Text', 'A', { repeat: 'r' }), b: node('Text', 'B', { repeat: 'r.inner' }) };
  const { draw } = await screensOf({ samples: { r: [{}, {}] }, nodes });
  expect(cellsOf(draw())).toEqual([
    ['A', 'B'],
    ['A', 'B'],
  ]);
});

it('picks a locale by tag, then language, with its direction', async () => {
  const { draw } = await screensOf({
    locales: ['en', 'ar'],
    catalog: { a: 'Hello' },
    files: { 'graphs/demo/catalog/ar.json': { a: 'مرحبا' } },
    nodes: { a: node('Text', { key: 'a' }) },
  });
  expect(draw({ locale: 'ar-EG' })).toMatch(/lang="ar" dir="rtl".*مرحبا/);
  expect(draw({ locale: 'fr' })).toMatch(/lang="en" dir="ltr".*Hello/);
});

it('keeps hostile text as text, and holds no place or source', async () => {
  const hostile = `"'></template><img src=x onerror=alert(1)>{text}`;
  const more = {
    type: 'field',
    role: 'textbox',
    name: { literal: `${hostile}!` },
    value: { literal: hostile },
    source: 'src/secret.ts:1',
  };
  const { draw, data } = await screensOf({ nodes: { a: node('TextField', hostile, more) } });
  expect(having(draw(), 'onerror')).toEqual([]);
  expect(having(draw(), 'value')[0].attribs).toMatchObject({ value: hostile, 'aria-label': `${hostile}!` });
  expect(JSON.stringify(data)).not.toMatch(/secret|ui\.yaml/);
});

describe('the focus', () => {
  const dataWith = async (target) => {
    const nodes = {
      page: node('Page', undefined, { type: 'page', in: ['start', 'asking'], initialFocus: 'other' }),
      ask: button('Ask', { emits: 'ASK' }),
      other: button('Other', { emits: 'ASK' }),
      box: dialog({ initialFocus: 'keep' }),
      keep: button('Keep', { in: ['asking'] }),
      thanks: node('Text', 'Thanks', { in: ['done'] }),
    };
    return (await screensOf({ nodes, focus: { done: 'thanks' }, edges: [{ returnsFocus: ['box', target] }] }))
      .data;
  };

  it('goes to a new page, a dialog first, and else where the state says', async () => {
    const data = await dataWith('ask');
    expect(focusAfter(data, undefined, 'start')).toBe('other');
    expect(focusAfter(data, undefined, 'asking')).toBe('keep');
    expect(focusAfter(data, 'asking', 'start')).toBe('ask');
    expect(focusAfter(data, 'asking', 'done')).toBe('thanks');
    expect(focusAfter(data, undefined, 'done')).toBeUndefined();
    expect(focusAfter(data, 'done', 'done')).toBeUndefined();
    expect(dialogsOpened(data, 'start', 'asking')).toEqual(['box']);
  });

  it.each([['opener'], [['ask', 'other']]])('returns to the known opener for %s', async (target) => {
    const data = await dataWith(target);
    expect(focusAfter(data, 'asking', 'start', new Map([['box', 'other']]))).toBe('other');
    expect(focusAfter(data, 'asking', 'start')).toBeUndefined();
  });
});

it('does not repeat the words of the node that labels a field', async () => {
  const box = { type: 'field', component: 'Checkbox', role: 'checkbox', in: ['start'] };
  const { draw } = await screensOf({
    nodes: { model: node('Text', 'Cargo'), pick: { ...box, name: { labelledBy: 'model' } } },
  });
  expect(textsOf(parseDocument(draw()).children).join('')).toBe('Cargo');
  expect(having(draw(), 'type', 'checkbox')[0].attribs['aria-label']).toBe('Cargo');
});
