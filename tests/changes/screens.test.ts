import { expect, it } from 'vitest';
import { node, screenFiles } from '../screens/support.ts';
import { changeOf, changesOf, linesOf } from './support.ts';

const shownBy = ({ screens }) =>
  screens.map(({ state, locale, nodes, alsoIn }) =>
    [state.id, locale, ...nodes, ...alsoIn.map(({ id }) => `also ${id}`)].join(' '),
  );

const worded = (text, more, ui) =>
  screenFiles({
    catalog: { hi: text },
    nodes: { head: node('Text', 'Head'), note: node('Text', { key: 'hi' }, more) },
    ...ui,
  });

it('shows a catalog edit once, and names the other screens that have it', async () => {
  const everywhere = { in: ['start', 'asking'] };
  const change = await changeOf(worded('Hi', everywhere), worded('Hello', everywhere));
  expect(shownBy(change)).toEqual(['start en note also asking']);
  expect(linesOf(change)).toEqual(['node note: text Hi => Hello']);
});

it('finds the context in which a change shows', async () => {
  const { screens } = await changeOf(worded('Hi', { when: 'paid' }), worded('Hello', { when: 'paid' }));
  expect(screens).toMatchObject([
    { before: { context: { paid: true } }, after: { context: { paid: true } }, given: ['paid'] },
  ]);
});

it.each(['when', 'disabledWhen'])('finds the context in which a new %s shows', async (key) => {
  const condition = key === 'when' ? 'not paid' : 'paid';
  const { screens } = await changeOf(worded('Hi'), worded('Hi', { [key]: condition }));
  expect(screens).toMatchObject([{ nodes: ['note'], after: { context: { paid: true } } }]);
});

it('shows a change to a node that no context reaches, with every node drawn', async () => {
  const never = { when: 'paid and not paid' };
  const { screens } = await changeOf(worded('Hi', never), worded('Hello', never));
  expect(screens.map(({ after }) => after)).toEqual([{ state: 'start' }]);
});

it('finds the locale in which a change shows', async () => {
  const version = (hi) =>
    worded('Hi', {}, { locales: ['en', 'tr'], files: { 'graphs/demo/catalog/tr.json': { hi } } });
  const change = await changeOf(version('Selam'), version('Merhaba'));
  expect(shownBy(change)).toEqual(['start tr note']);
  expect(linesOf(change)).toEqual(['node note: text.tr Selam => Merhaba']);
});

it('shows nodes that changed places, and a screen that is new', async () => {
  const [a, b] = [node('Text', 'A'), node('Text', 'B')];
  const change = await changeOf(
    screenFiles({ nodes: { a, b } }),
    screenFiles({ nodes: { b, a, c: { ...a, in: ['asking'] } } }),
  );
  expect(shownBy(change)).toEqual(['start en b a', 'asking en']);
  expect(change.screens[1].before).toBeUndefined();
});

const kitted = ({
  text = '<p style="margin:0">{text}</p>',
  css = 'p,a>b{color:red}',
  heading = '<h2>{text}</h2>',
  gap = 1,
}) =>
  screenFiles({
    kit: {
      tokens: 'tokens.json',
      css: 'kit.css',
      components: { Heading: { template: heading }, Text: { template: text } },
    },
    files: { 'graphs/kit/kit.css': css, 'graphs/kit/tokens.json': { gap: { $type: 'number', $value: gap } } },
  });

it.each([
  [{ text: '<b>{text}</b>' }, 'components.Text.template', 'start en note'],
  [{ text: '<p style="margin:1px">{text}</p>' }, 'components.Text.template', 'start en note'],
  [{ css: 'p{color:blue}' }, 'css', 'start en'],
  [{ gap: 2 }, 'tokens.--gap', 'start en'],
])('shows a change made only in the kit: %j', async (edit, property, shown) => {
  const change = await changeOf(kitted({}), kitted(edit));
  expect(change.parts.flatMap(({ edits }) => edits.map(({ name }) => name))).toEqual([property]);
  expect(shownBy(change)).toEqual([shown]);
});

it('sees no change in a component or a message that the flow does not use, or in reformatted CSS', async () => {
  const after = kitted({
    heading: '<h3 style="top:0">{text}</h3>',
    css: '/* Red. */\np,\na > b {\n  color: red;\n}\n',
  });
  expect(await changesOf(kitted({}), { ...after, 'graphs/demo/catalog/en.json': { spare: 'Hi' } })).toEqual(
    [],
  );
});
