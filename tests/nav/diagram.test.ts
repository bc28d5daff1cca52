import { expect, it } from 'vitest';
import { navFiles } from '../../bench/workload/nav.ts';
import { navDiagram } from '../../src/nav/diagram.ts';
import { routesTaken } from '../../src/nav/routes-taken.ts';
import { translator } from '../../src/words/index.ts';
import { bookOf } from '../support/project.ts';
import { FOR_MECHANICS, link, load, page, row } from './fixture.ts';

const t = translator('en');

function edgesOf({ nodes, edges }) {
  const titleOf = (id) => nodes.find((node) => node.id === id).title;
  return edges.map(({ from, to, groups }) => `${titleOf(from)} > ${titleOf(to)}: ${groups}`);
}

it('draws a menu row once, from its frame, and lights it for those who see it', async () => {
  const { nav } = await load({
    pages: { shop: page('/shop'), stock: page('/stock', { opensFor: FOR_MECHANICS }) },
    entries: [row('shop', { when: FOR_MECHANICS }), row('stock', { from: ['start', 'map'] })],
  });
  const diagram = navDiagram(nav, t);
  expect(edgesOf(diagram)).toEqual([
    'start > Sidebar: rider,mechanic',
    'start > map: rider,mechanic',
    'Sidebar > shop: mechanic',
    'Sidebar > stock: rider,mechanic',
  ]);
  expect(diagram.nodes.find(({ title }) => title === 'stock').groups).toEqual(['mechanic']);
});

it('leads to a borrowed menu from the page that borrows it, for those who see it there', async () => {
  const { nav } = await load({
    frames: { app: { title: 'Shell', shows: { fact: 'job' } }, mechanic: { title: 'Shop', menu: 'Tools' } },
    pages: { stock: page('/stock', { frame: 'mechanic' }) },
    entries: [row('stock', { from: 'frame:mechanic' })],
  });
  const diagram = navDiagram(nav, t);
  expect(edgesOf(diagram)).toEqual([
    'start > Tools: mechanic',
    'start > map: rider,mechanic',
    'Tools > stock: mechanic',
  ]);
});

it.each([1, 2])('accounts for each entry once, with about one edge a page, seed %i', async (seed) => {
  const [nav] = (await bookOf(navFiles({ seed }))).graphs;
  const { nodes, edges } = navDiagram(nav, t);
  const drawn = [...edges, ...nodes.flatMap(({ lines }) => lines)].flatMap(
    ({ transitions = [] }) => transitions,
  );
  expect(drawn.toSorted()).toEqual(nav.entries.map(({ element }) => element).toSorted());
  expect(edges.length).toBeLessThan(nav.pages.length * 1.3);
});

it('shares a route between personas, and keeps only the end of a long one', async () => {
  const ids = ['map', ...Array.from({ length: 15 }, (_, index) => `p${index}`)];
  const { nav } = await load({
    pages: Object.fromEntries(ids.map((id) => [id, page(`/${id}`)])),
    entries: ids.slice(1).map((id, index) => link(ids[index], id)),
  });
  const routes = routesTaken(nav);
  expect(routes[2][0]).toBe(routes[2][1]);
  expect(routes[2][0]).toMatchObject({ from: 0, steps: [0, 1], shortened: false, personas: [0, 1] });
  expect(routes[16][0]).toMatchObject({
    from: 6,
    steps: { length: 10 },
    shortened: true,
    visit: { clicks: 16 },
  });
});
