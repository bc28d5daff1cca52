import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { FOR_MECHANICS, link, load, navFile, page, row } from './fixture.ts';

const IDS = ['a', 'b', 'start', 'c', 'd', 'e'];
const FRAMES = {
  app: { title: 'A', menu: 'M' },
  side: { title: 'S', shows: { fact: 'job' } },
  bare: { title: 'B' },
};
const JOBS = ['app', 'bare'];
const CONDITIONS = new Map([
  [undefined, () => true],
  ["job == 'app'", (job) => job === 'app'],
  ["job != 'app'", (job) => job !== 'app'],
]);
const condition = fc.constantFrom(undefined, ...CONDITIONS.keys());
const origin = fc.constantFrom(...IDS, ...IDS, ...Object.keys(FRAMES).map((frame) => `frame:${frame}`));

const anyPages = fc
  .array(
    fc.record({
      kind: fc.constantFrom('screen', 'placeholder', 'missing', 'redirect', 'external'),
      opensFor: condition,
      byAddress: fc.constantFrom(false, false, true),
    }),
    { minLength: IDS.length, maxLength: IDS.length },
  )
  .map((pages) =>
    Object.fromEntries(
      IDS.map((id, index) => [
        id,
        { route: `/${id}`, frame: Object.keys(FRAMES)[index % 3], ...pages[index] },
      ]),
    ),
  );
const anyEntry = fc.record({
  from: fc.array(origin, { minLength: 1, maxLength: 2 }),
  to: fc.constantFrom(...IDS),
  how: fc.constantFrom('auto', 'menu', 'picker', 'user', 'link', 'button'),
  label: fc.constant('Go'),
  when: condition,
  clicks: fc.constantFrom(undefined, undefined, 0, 2),
  data: fc.boolean(),
});

const cost = ({ clicks, how }) => clicks ?? (how === 'auto' ? 0 : 1);

function canTake({ from, how, when }, id, pages, job) {
  const { frame, opensFor } = pages[id];
  const borrows = frame === 'side' && job === 'app' && from.includes('frame:app');
  const isHere = from.includes(id) || from.includes(`frame:${frame}`) || borrows;
  return (
    isHere &&
    CONDITIONS.get(when)(job) &&
    (CONDITIONS.get(opensFor)(job) || ['menu', 'picker', 'user'].includes(how))
  );
}

/** Tries every route that repeats no page. */
function fewestClicks(pages, entries, job) {
  const explore = (starts, closed) => {
    const best = {};
    const visit = (id, clicks, seen) => {
      best[id] = Math.min(best[id] ?? Infinity, clicks);
      for (const entry of entries) {
        if (seen.includes(entry.to) || !canTake(entry, id, pages, job)) continue;
        visit(entry.to, clicks + cost(entry), [...seen, entry.to]);
      }
    };
    for (const id of starts) visit(id, 0, [...closed, id]);
    return best;
  };
  const first = explore(['start'], []);
  return {
    ...explore(
      IDS.filter((id) => pages[id].byAddress && !(id in first)),
      Object.keys(first),
    ),
    ...first,
  };
}

it('finds what trying every route finds, by routes that can be walked', async () => {
  const personas = Object.fromEntries(JOBS.map((job) => [job, { title: job, say: job, facts: { job } }]));
  const agrees = async (pages, entries) => {
    const file = { ...navFile({ frames: FRAMES, facts: { job: {} }, personas }), pages, entries };
    const { nav } = await load({}, { 'graphs/nav.yaml': file });
    for (const { id: job, visits } of nav.personas) {
      const expected = fewestClicks(pages, entries, job);
      expect(visits.map((visit) => visit?.clicks)).toEqual(IDS.map((id) => expected[id]));
      visits.forEach((visit, index) => {
        if (!visit) return;
        const { kind, opensFor } = pages[IDS[index]];
        const built = ['placeholder', 'missing'].includes(kind) ? kind : 'ok';
        expect(visit.standing).toBe(CONDITIONS.get(opensFor)(job) ? built : 'refused');
        if (!visit.via) return expect(visit.address).toBe(IDS[index] === 'start' ? undefined : index);
        const [entry, before] = [entries[visit.via.entry], visits[visit.via.page]];
        expect([entry.to, canTake(entry, IDS[visit.via.page], pages, job)]).toEqual([IDS[index], true]);
        expect(visit).toMatchObject({
          clicks: before.clicks + cost(entry),
          needsData: before.needsData || entry.data,
          address: before.address,
        });
      });
    }
  };
  await fc.assert(fc.property(anyPages, fc.array(anyEntry, { maxLength: 10 }), agrees), {
    seed: 3,
    numRuns: 200,
  });
});

it('breaks ties by the order of pages, then of entries', async () => {
  const { nav } = await load({
    pages: { early: page('/e'), late: page('/l'), end: page('/end') },
    entries: [
      link('start', 'late'),
      link('start', 'early'),
      link('late', 'end'),
      link('early', 'end', { data: true }),
      link('early', 'end'),
    ],
  });
  expect(nav.personas[0].visits[4]).toMatchObject({ via: { page: 2, entry: 4 }, needsData: true });
});

it('lands one hop from start, and nowhere if start redirects no one', async () => {
  const { nav } = await load({
    pages: { start: page('/', { kind: 'redirect' }), far: page('/far') },
    entries: [
      { from: 'start', to: 'map', how: 'auto', when: FOR_MECHANICS },
      { from: 'map', to: 'far', how: 'auto' },
    ],
  });
  expect(nav.personas.map(({ landing }) => landing)).toEqual([undefined, 1]);
});

it('shows a menu only to those who reach a page of its frame', async () => {
  const { nav } = await load({
    frames: { app: { title: 'A' }, back: { title: 'B', menu: 'Tabs' } },
    pages: { shop: page('/shop', { frame: 'back' }), stub: page('/stub', { kind: 'placeholder' }) },
    entries: [
      link('map', 'shop', { when: FOR_MECHANICS }),
      row('stub', { from: ['stub', 'shop'] }),
      row('map'),
    ],
  });
  expect(nav.menus).toEqual([
    { frame: 0, rows: [{ entry: 3, cells: ['ok', 'ok'] }] },
    { frame: 1, rows: [{ entry: 2, cells: [null, 'placeholder'] }] },
  ]);
});
