import { describe, expect, it } from 'vitest';
import { flowsByPage } from '../../src/nav/page-routes.ts';
import { bookOf, flowFile, header } from '../support/project.ts';
import { FOR_MECHANICS, link, load, navFile, page, row } from './fixture.ts';

const catalog = {
  map: 'City map',
  near: 'City maps nearby',
  plan: 'Planner',
  plans: 'Plans',
  planet: 'Planet of bikes and more',
  docks: 'Planning of docks',
};
const guarded = { shop: page('/shop', { opensFor: FOR_MECHANICS }) };
const shop = (more) => ({ shop: page('/shop', more) });
const auto = (to, when) => ({ from: 'start', to, how: 'auto', when });
const goal = (more) => [{ id: 'g', say: 'Get there', page: 'map', for: ['rider'], within: 1, ...more }];
const labelled = (title, label, more) => ({
  pages: shop({ title }),
  entries: [link('map', 'shop', { label, ...more })],
});
const twoFrames = { app: { title: 'Shell' }, none: { title: 'Bare' } };

// Each code with navs that raise it, then navs that nearly do.
const CASES = {
  'landing-not-built': [
    [
      { pages: shop({ kind: 'placeholder' }), entries: [auto('shop', FOR_MECHANICS)] },
      { pages: { start: page('/', { kind: 'placeholder' }) } },
    ],
    [{ pages: shop({ kind: 'placeholder' }), entries: [auto('map'), auto('shop')] }],
  ],
  'menu-refused': [
    [{ pages: guarded, entries: [row('shop')] }],
    [
      { pages: guarded, entries: [row('shop', { when: FOR_MECHANICS })] },
      { pages: guarded, entries: [row('shop')], frames: twoFrames },
    ],
  ],
  'link-refused': [
    [
      { pages: guarded, entries: [link('map', 'shop')] },
      { pages: guarded, entries: [link('map', 'shop', { how: 'button' })] },
    ],
    [
      { pages: guarded, entries: [link('map', 'shop', { when: FOR_MECHANICS })] },
      { pages: { ...guarded, map: page('/map', { kind: 'missing' }) }, entries: [link('map', 'shop')] },
      { pages: guarded, entries: [link('map', 'shop', { how: 'user' })] },
    ],
  ],
  'menu-not-built': [
    [
      {
        pages: shop({ kind: 'placeholder' }),
        entries: [link('map', 'shop'), row('shop', { when: 'false' })],
      },
    ],
    [{ pages: shop({ kind: 'placeholder' }), entries: [link('map', 'shop')] }],
  ],
  'menu-missing': [
    [{ pages: shop({ kind: 'missing' }), entries: [row('shop')] }],
    [{ pages: shop({ kind: 'missing' }), entries: [row('shop', { how: 'picker' })] }],
  ],
  goals: [
    [
      { goals: goal({ within: 0 }) },
      { goals: goal(), pages: { map: page('/map', { kind: 'placeholder' }) } },
      { goals: goal({ page: 'shop' }), pages: shop(), entries: [row('shop', { when: FOR_MECHANICS })] },
    ],
    [{ goals: goal() }],
  ],
  unreachable: [
    [{ pages: shop() }],
    [
      { pages: shop({ kind: 'external' }) },
      { pages: shop({ kind: 'redirect' }) },
      { pages: shop({ byAddress: true }) },
    ],
  ],
  'menu-twins': [
    [{ entries: [row('map'), row('map', { when: FOR_MECHANICS })] }],
    [{ entries: [row('map', { when: `not ${FOR_MECHANICS}` }), row('map', { when: FOR_MECHANICS })] }],
  ],
  'words-differ': [
    [labelled('map', 'plan'), labelled('planet', 'docks')],
    [
      labelled('map', 'near'),
      labelled('plan', 'plans'),
      labelled('map', 'Words of its own'),
      labelled('map', 'plan', { back: true }),
      labelled('map', 'plan', { how: 'picker' }),
    ],
  ],
  'same-title': [
    [labelled('MAP', 'Go')],
    [
      { pages: shop({ title: 'MAP', kind: 'external' }) },
      { frames: twoFrames, pages: shop({ title: 'MAP', frame: 'none', byAddress: true }) },
    ],
  ],
};
const NOTES = ['menu-twins', 'words-differ', 'same-title'];

describe.each(Object.entries(CASES))('%s', (code, [firing, nearMisses]) => {
  const findingsOf = async (nav) => (await load(nav, { 'graphs/catalog/en.json': catalog })).findings;
  it.each(firing)('fires, case %#', async (nav) => {
    expect(await findingsOf(nav)).toMatchObject([
      {
        rule: NOTES.includes(code) ? 'nav-note' : 'nav-problem',
        message: expect.stringMatching(`\\(${code}\\)$`),
      },
    ]);
  });
  it.each(nearMisses)('is silent, case %#', async (nav) => expect(await findingsOf(nav)).toEqual([]));
});

it('gives one finding for a code, at its first case, with each case on its own line', async () => {
  const { nav, findings } = await load({ pages: { a: page('/a'), b: page('/b') } });
  const [a, b] = nav.pages.slice(2).map(({ place }) => place);
  expect(a.line).toBeLessThan(b.line);
  expect(findings).toMatchObject([
    { place: a, notes: [{ place: a }, { place: b, message: 'No persona reaches "b".' }] },
  ]);
});

it.each([
  ['en', 1],
  ['tr', 0],
])('lowercases titles by the rules of %s', async (locale, count) => {
  const pages = { start: page('/', { title: 'Info' }), map: page('/map', { title: 'info' }) };
  expect((await load({ locale, pages })).findings).toHaveLength(count);
});

describe('page-route-unknown', () => {
  const flowAt = (route) => ({
    'graphs/ride/flow.yaml': flowFile(),
    'graphs/ride/catalog/en.json': {},
    'graphs/ride/ui.yaml': {
      ...header('ui', 'demo'),
      catalog: 'catalog/en.json',
      nodes: { page: { type: 'page', component: 'Page', role: 'main', route, in: ['start'] } },
    },
  });
  const nav = {
    'graphs/web/nav.yaml': navFile({ pages: { map: page('/bikes/{serial}/{...rest}') } }),
    'graphs/web/catalog/en.json': {},
  };

  it.each(['/bikes/{id}', '/bikes/{id}/{part}', '/bike/{id}/{...more}'])('fires for %s', async (route) => {
    const { findings } = await bookOf({ ...nav, ...flowAt(route) });
    expect(findings).toMatchObject([{ rule: 'page-route-unknown', place: { file: 'graphs/ride/ui.yaml' } }]);
  });
  it('ignores the names of parameters, and links the page to the flow', async () => {
    const { findings, graphs } = await bookOf({ ...nav, ...flowAt('/bikes/:id/{...more}') });
    expect(findings).toEqual([]);
    expect(flowsByPage(graphs[1], [graphs[0]])).toEqual([[], [graphs[0]]]);
  });
  it('is silent without navs', async () => expect((await bookOf(flowAt('/nowhere'))).findings).toEqual([]));
});
