// A built site in places that it was not made for.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { diagramProblems } from '../support/diagram-checks.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite, filesUnder, serve } from '../support/site.ts';

const PAGE = 'flows/shop.pay/';
let site, server;
beforeAll(async () => {
  site = await buildSite(shopFiles());
  server = await serve(site.out);
});
afterAll(() => server.close());

it('keeps the search script at a versioned address, so that a cached one cannot meet a newer index', () => {
  expect(filesUnder(site.out).find((path) => path.endsWith('/pagefind.js'))).toMatch(
    /[\d.a-f]{5}[^/]*\/pagefind\.js$/,
  );
});

describeInBrowser('a page', (browser) => {
  const styleOf = (locator, name) => locator.evaluate((element, key) => getComputedStyle(element)[key], name);

  it('can be read from disk', async () => {
    const { page, close } = await openPage(browser(), pathToFileURL(join(site.out, PAGE, 'index.html')).href);
    await page.getByRole('heading', { level: 1, name: 'Pay for a basket' }).waitFor();
    expect(await page.locator('main').innerText()).toContain('An old card never pays');
    await close();
  });

  it('keeps diagram labels in their boxes when it runs right to left', async () => {
    const { page, close } = await openPage(browser(), server.url + PAGE);
    await page.evaluate(() => ((document.dir = 'rtl'), document.fonts.ready));
    expect(await diagramProblems(page)).toEqual([]);
    await close();
  });

  it('prints light from the dark theme, with its diagram on the sheet', async () => {
    const { page, close } = await openPage(browser(), server.url + PAGE, {
      viewport: { width: 700, height: 1000 },
    });
    const ink = () => styleOf(page.locator('h1'), 'color');
    const light = await ink();
    await page.evaluate(() => (document.documentElement.dataset.theme = 'dark'));
    expect(await ink()).not.toBe(light);
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    expect(await ink()).toBe(light);
    const { x, width } = await page.locator('.diagram-view > svg').first().boundingBox();
    expect(x + width).toBeLessThanOrEqual(700);
    await close();
  });

  it('shows a diagram full screen, on a background of its own', async () => {
    const { page, close } = await openPage(browser(), server.url + PAGE);
    await page.getByRole('button', { name: 'Full screen' }).first().click();
    expect(await styleOf(page.locator('.diagram:fullscreen'), 'backgroundColor')).not.toBe(
      'rgba(0, 0, 0, 0)',
    );
    await close();
  });
});
