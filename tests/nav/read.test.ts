import { describe, expect, it } from 'vitest';
import { inLanguage } from '../../src/nav/in-language.ts';
import { NAV_LIMITS } from '../../src/read/limits.ts';
import { navFacts } from '../../src/nav/model.ts';
import { FOR_MECHANICS, link, load, navFile, page, row } from './fixture.ts';

const rider = (facts) => ({ rider: { title: 'Rider', say: 'Rents', facts } });
const many = (count, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, make()]));
const held = { facts: { held: { of: ['read', 'write'] } }, sets: { all: ['read', 'write'] } };
const goal = { id: 'g', say: 'Go', page: 'map', for: ['rider'], within: 1 };

it.each([
  [/page named "start"/, { 'graphs/nav.yaml': { ...navFile(), pages: { map: page('/') }, entries: [] } }],
  [/"graphs\/catalog\/en.json"|valid JSON/, { 'graphs/catalog/en.json': '{' }],
])('refuses files: %s', async (message, files) => {
  expect((await load({}, files)).findings).toMatchObject([
    { rule: 'load', message: expect.stringMatching(message) },
  ]);
});

it.each([
  [/no page "mop"\. Did you mean "map"/, { entries: [link('start', 'mop')] }],
  [/no page "mop"/, { entries: [link(['start', 'mop'], 'map')] }],
  [/must name a page/, { entries: [link([], 'map')] }],
  [/no page "mop"/, { goals: [{ ...goal, page: 'mop' }] }],
  [/no persona "ridr"/, { goals: [{ ...goal, for: ['ridr'] }] }],
  [/no frame "ap"/, { pages: { map: page('/map', { frame: 'ap' }) } }],
  [/no frame "ap"/, { entries: [link('frame:ap', 'map')] }],
  [
    /stands for no page/,
    { frames: { app: { title: 'A' }, b: { title: 'B' } }, entries: [link('frame:b', 'map')] },
  ],
  [/no fact "jab"/, { frames: { app: { title: 'A', shows: { fact: 'jab' } } } }],
  [/at least one frame/, { frames: {} }],
  [/Did you mean "screen"/, { pages: { map: page('/map', { kind: 'scren' }) } }],
  [/needs a "route"/, { pages: { map: page(undefined) } }],
  [/Did you mean "link"/, { entries: [link('map', 'start', { how: 'lnk' })] }],
  [/needs a "label"/, { entries: [link('map', 'start', { label: undefined })] }],
  [/"state" is not declared/, { entries: [link('map', 'start', { when: "state == 'a'" })] }],
  [/"nope" is not declared/, { guards: { unused: 'nope' } }],
  [/names itself/, { guards: { loop: 'not loop' } }],
  [/is a set/, { ...held, personas: rider({ held: 'all' }), guards: { g: "'read' in all" } }],
  [/no value for "job"/, { personas: rider({}) }],
  [/no fact "age"/, { personas: rider({ job: 'rider', age: 3 }) }],
  [/Did you mean "rider"/, { personas: rider({ job: 'ridr' }) }],
  [/takes one value/, { personas: rider({ job: ['rider'] }) }],
  [/nor a set\. Did you mean "all"/, { ...held, personas: rider({ held: 'al' }) }],
  [/put it in quotes/, { notModeled: [{ phones: 'another bar' }] }],
  [/absent\.json/, { catalog: 'absent.json' }],
  [/outside/, { catalog: '../../elsewhere.json' }],
  [/outside/, { extends: '../../elsewhere.yaml' }],
  [/limit of 500 characters/, { pages: { map: page('/map', { title: 'a'.repeat(501) }) } }],
  [/limit of 1000/, { pages: many(NAV_LIMITS.pages, () => page('/')) }],
  [/limit of 50/, { personas: many(NAV_LIMITS.personas + 1, () => rider({ job: 'rider' }).rider) }],
  [
    /limit of 200000 links/,
    { pages: many(500, () => page('/')), entries: [link(Array(500).fill('frame:app'), 'map')] },
  ],
])('refuses, in one message: %s', async (message, overrides) => {
  const { nav, findings } = await load(overrides);
  expect(nav).toBeUndefined();
  expect(findings).toMatchObject([{ rule: 'load', message: expect.stringMatching(message) }]);
});

it.each([
  ['schema', { pages: { map: page('/map', { colour: 'red' }) } }],
  ['schema', { locale: 'not a tag' }],
  ['schema', { goals: [goal, { ...goal }] }],
  ['graph-warning', { pages: { map: page('/map', { title: 'Nav.map' }) } }],
])('loads with a %s finding, case %#', async (rule, overrides) => {
  expect(await load(overrides)).toMatchObject({ nav: { id: 'web' }, findings: [{ rule }] });
});

it('spells out sets, and takes one value for a list of one', async () => {
  const personas = { ...rider({ held: 'all' }), guest: rider({ held: 'read' }).rider };
  const { nav } = await load({ ...held, personas });
  expect(nav.personas.map(({ facts }) => facts)).toEqual([[['read', 'write']], [['read']]]);
});

it('reads labels from a nested catalog, and from the one in the language of the site', async () => {
  const { nav, findings } = await load(
    { pages: { map: page('/map', { title: 'Nav.map' }), start: page('/', { title: 'The end. Or not' }) } },
    { 'graphs/catalog/en.json': { Nav: { map: 'Map' } }, 'graphs/catalog/tr.json': { 'Nav.map': 'Harita' } },
  );
  const titles = (language) => inLanguage(nav, language).pages.map(({ title }) => title.text);
  expect(findings).toEqual([]);
  expect(titles('en')).toEqual(['The end. Or not', 'Map']);
  expect(titles('tr-TR')).toEqual(['The end. Or not', 'Harita']);
});

it('keeps ids that are numbers or properties of Object, in written order', async () => {
  const ids = ['start', '404', '__proto__', '7', 'constructor'];
  const pages = new Map(ids.map((id) => [id, page(`/${id}`)]));
  const file = { ...navFile(), pages, entries: ids.slice(1).map((id) => row(id)) };
  const { nav, findings } = await load({}, { 'graphs/nav.yaml': file });
  expect(findings).toEqual([]);
  expect(nav.pages.map(({ id }) => id)).toEqual(ids);
  expect(JSON.stringify(navFacts(structuredClone(nav)))).toContain(
    '"__proto__":{"standing":"ok","clicks":1}',
  );
});

describe('extends', () => {
  const base = {
    schema: 'delurio-graph/0',
    kind: 'nav-extracted',
    source: { repo: 'a/b', commit: '1a2b' },
    guards: { mends: FOR_MECHANICS },
    pages: { shop: page('/shop', { title: 'Shop', source: 'app/shop.tsx:3' }), start: page('/') },
    entries: [link('start', 'shop', { when: 'mends', source: 'app/home.tsx:9' }), link('start', 'map')],
  };
  const extend = (overrides, changes) =>
    load(
      { extends: 'nav.extracted.yaml', ...overrides },
      { 'graphs/nav.extracted.yaml': { ...base, ...changes } },
    );

  it('lays own pages, guards, entries and source over the base', async () => {
    const { nav, findings } = await extend({
      source: { commit: '3c4d' },
      guards: { mends: FOR_MECHANICS },
      pages: { shop: { title: 'Workshop', opensFor: 'mends' } },
      extract: { entries: { 'start->shop': { skip: true } } },
      notModeled: ['See app/bar.tsx:4'],
    });
    expect(findings).toEqual([]);
    expect(nav.pages).toMatchObject([
      { id: 'shop', route: '/shop', title: { text: 'Workshop' } },
      { id: 'start' },
      { id: 'map' },
    ]);
    expect(nav.entries.map(({ id }) => id)).toEqual(['start>shop#1', 'start>map#2', 'start>map#3']);
    expect(nav.provenance).toEqual([
      ['repo', 'a/b'],
      ['commit', '3c4d'],
    ]);
    expect(nav.personas.map(({ visits }) => visits[0]?.clicks)).toEqual([undefined, 1]);
    const place = { file: 'graphs/nav.extracted.yaml' };
    expect(nav.anchors).toMatchObject([
      { element: 'pages/shop', place },
      { element: 'entries/start>shop', place },
    ]);
    expect(nav.citations).toMatchObject([{ source: 'app/bar.tsx:4' }]);
  });

  it.each([
    [/another guard named "mends"/, 'nav.yaml', { guards: { mends: 'true' } }, {}],
    [/needs a "route"/, 'nav.yaml', { pages: { shap: page(undefined) } }, {}],
    [
      /no frame "gone"/,
      'nav.extracted.yaml',
      { pages: { shop: { title: 'S' } } },
      { pages: { shop: page('/', { frame: 'gone' }) } },
    ],
    [/cannot extend another/, 'nav.extracted.yaml', {}, { extends: 'nav.yaml' }],
  ])('reports %s in %s', async (message, file, overrides, changes) => {
    expect((await extend(overrides, changes)).findings).toMatchObject([
      { message: expect.stringMatching(message), place: { file: `graphs/${file}` } },
    ]);
  });
});
