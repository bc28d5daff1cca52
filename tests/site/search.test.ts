import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite, serve } from '../support/site.ts';

describeInBrowser('search, filters and theme', (browser) => {
  let server;
  beforeAll(async () => {
    server = await serve((await buildSite(shopFiles(), ['--base', '/a/b/'])).out, { base: '/a/b/' });
  });
  afterAll(() => server.close());

  async function search(query, options) {
    const opened = await openPage(browser(), server.url, options);
    await opened.page.keyboard.press('/');
    await opened.page.getByRole('searchbox').fill(query);
    await opened.page.locator('.search [role=status]:not(:empty)').waitFor();
    const links = () =>
      opened.page.locator('.search-results a').evaluateAll((all) => all.map((a) => a.pathname + a.hash));
    return { ...opened, links };
  }

  it.each([
    ['marmalade', '#state-basket'],
    ['wallets', '#decision-wallets'],
    ['bank says', '#state-charging'],
    ['FAIL.card', '#state-charging'],
    ['ışık', '#state-basket'],
    ['IŞIK', '#state-basket'],
    ['isik', '#state-basket'],
    ['確認', '#state-basket'],
  ])('finds %s and lands on its section', async (query, section) => {
    const { links, problems, close } = await search(query);
    expect(await links()).toContain(`/a/b/flows/shop.pay/${section}`);
    expect(problems).toEqual([]);
    await close();
  });

  it('shows words as they were written, in a Turkish browser too', async () => {
    const { page, close } = await search('Işık', { locale: 'tr-TR' });
    expect(await page.locator('.search-results mark').first().textContent()).toBe('Işık');
    await page.keyboard.press('Enter');
    await page.waitForURL(/#state-basket$/);
    await close();
  });

  it('filters by kind and status', async () => {
    const { page, links, close } = await search('charge');
    const graphs = async () => [...new Set((await links()).map((link) => link.split('#')[0]))].toSorted();
    expect(await graphs()).toEqual(['/a/b/domains/shop.api/', '/a/b/flows/shop.pay/']);
    await page.locator('.search [name=kind]').selectOption('domain');
    await expect.poll(graphs, { timeout: 20_000 }).toEqual(['/a/b/domains/shop.api/']);
    await page.locator('.search [name=status]').selectOption('proposed');
    await expect.poll(graphs, { timeout: 20_000 }).toEqual([]);
    await close();
  });

  it('says so when it cannot load', async () => {
    const { page, close } = await openPage(browser(), server.url);
    await page.route('**/pagefind.js', (route) => route.abort());
    await page.keyboard.press('Control+k');
    await page.getByText('Search could not load').waitFor();
    expect(await page.locator('.search-results li').count()).toBe(0);
    await close();
  });

  it('filters the home page, and remembers the theme', async () => {
    const { page, close } = await openPage(browser(), server.url);
    await page.locator('main [name=status]').selectOption('proposed');
    expect(await page.locator('.graph-card:visible h3').allTextContents()).toEqual(['Dispatch a parcel']);
    await page.getByRole('button', { name: /light and dark/ }).click();
    await page.reload();
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('light');
    await close();
  });
});
