import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { navFiles } from '../../bench/workload/nav.ts';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { brokenLinks } from '../support/links.ts';
import { flowFile, header } from '../support/project.ts';
import { buildSite, serve } from '../support/site.ts';
import { FOR_MECHANICS, link, navFile, page, row } from './fixture.ts';

const MARKUP = '<img src=x onerror="alert(1)">';
const small = navFile({
  personas: {
    'a "rider" %': { title: 'Rider', say: MARKUP, facts: { job: 'rider' } },
    mechanic: { title: 'Mechanic', say: 'Mends them', facts: { job: 'mechanic' } },
  },
  guards: { mends: FOR_MECHANICS },
  pages: {
    bike: page('/bikes/{serial}', { title: 'Bike' }),
    'shop #1': page('/shop', { title: MARKUP, opensFor: 'mends', refusal: 'Staff only' }),
  },
  entries: [link('map', 'bike', { label: 'Details', data: true }), row('shop #1', { label: MARKUP })],
  goals: [{ id: 'look', say: 'Look at a bike', page: 'bike', for: ['mechanic'], within: 1 }],
  notModeled: ['The phone layout'],
});

let site, server;
beforeAll(async () => {
  const files = {
    ...navFiles(),
    'graphs/web/nav.yaml': small,
    'graphs/web/catalog/en.json': {},
    'graphs/ride/flow.yaml': flowFile({ title: 'Unlock a bike' }),
    'graphs/ride/catalog/en.json': {},
    'graphs/ride/ui.yaml': {
      ...header('ui', 'demo'),
      catalog: 'catalog/en.json',
      nodes: { page: { type: 'page', component: 'Page', role: 'main', route: '/bikes/:id', in: ['start'] } },
    },
  };
  site = await buildSite(files, ['--no-app', '--base', '/a/b/']);
  server = await serve(site.out, { base: '/a/b/' });
});
afterAll(() => server?.close());

it('has no dead link or repeated id', () => expect(brokenLinks(site.out, '/a/b/')).toEqual([]));

it('says it all as text too, and links a page to the flows on its route', () => {
  const markdown = site.read('nav/web/index.md');
  expect(markdown).toContain('| Bike | 2 clicks · Needs data | 2 clicks · Needs data |');
  for (const words of ['Refused · 1 click', 'Takes 2 clicks', 'The phone layout', '[Unlock a bike]']) {
    expect(markdown).toContain(words);
  }
  expect(site.read('nav/web/index.html')).not.toContain('<img src=x');
});

it('keeps 100 pages by 20 personas under 40 KB gzipped', () => {
  expect(gzipSync(site.read('nav/campus.web/index.html')).length).toBeLessThan(40_000);
});

describeInBrowser('a nav page', (browser) => {
  it.each(['web', 'campus.web'])('passes the shared checks: %s', { timeout: 180_000 }, async (id) => {
    expect(await pageProblems(browser(), `${server.url}nav/${id}/`)).toEqual([]);
  });

  it('keeps its headers in view and opens a route, on a phone with no script', async () => {
    const options = { javaScriptEnabled: false, viewport: { width: 390, height: 800 } };
    const { page: tab, close } = await openPage(browser(), `${server.url}nav/campus.web/`, options);
    const table = tab.locator('.nav-matrix').first();
    const lastRow = table.locator('tr:has(button)').last();
    await lastRow.locator('button').last().click();
    expect(await tab.locator('.nav-route:visible li').first().innerText()).toBe('Front door');
    const [box, across, down] = await Promise.all(
      [table, table.locator('thead th').last(), lastRow.locator('th')].map((part) => part.boundingBox()),
    );
    expect([across.y - box.y, down.x - box.x].map(Math.round)).toEqual([1, 1]);
    await close();
  });

  it('lights the map for the persona in the hash, and puts the choice there', async () => {
    const { page: tab, close } = await openPage(browser(), `${server.url}nav/web/`);
    const unlit = () => tab.locator('.d-node.nav-unlit').count();
    expect(await unlit()).toBe(0);
    await tab.getByLabel('Light up for').selectOption('Rider');
    expect([await unlit(), await tab.locator('.d-node.nav-lit').count()]).toEqual([1, 4]);
    await tab.reload();
    expect([await unlit(), await tab.locator('.nav-map output').innerText()]).toEqual([
      1,
      'Can open 3 of 4 pages',
    ]);
    await tab.getByRole('link', { name: 'Can open 4 of 4 pages' }).click();
    await expect.poll(unlit).toBe(0);
    expect(tab.url()).toMatch(/#map-mechanic$/);
    await close();
  });

  it('is one tab stop, with arrow keys between the cells', async () => {
    const { page: tab, close } = await openPage(browser(), `${server.url}nav/web/`);
    await tab.locator('.nav-matrix').first().focus();
    for (const key of ['Tab', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
      await tab.keyboard.press(key);
    expect(await tab.locator('.nav-route:visible').innerText()).toContain('Staff only');
    await tab.keyboard.press('Escape');
    await tab.keyboard.press('Tab');
    expect(await tab.locator('.nav-matrix :focus').count()).toBe(0);
    await close();
  });
});
