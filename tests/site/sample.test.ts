// The sample product has every kind of graph and guides that use every component, which the corpus lacks.
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { checkProduct } from '../support/site-checks.ts';

const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

describe('the sample product', () => {
  const built = checkProduct(REPOSITORY, ['--content', 'content']);

  it('has every kind of graph', () => {
    expect(new Set(built.facts.map(({ kind }) => kind))).toEqual(
      new Set(['flow', 'nav', 'domain', 'workflow', 'runbook']),
    );
  });

  describeInBrowser('search', (browser) => {
    it('finds a guide by its prose', async () => {
      const { page, close } = await openPage(browser(), built.server.url);
      await page.click('.search-button');
      await page.keyboard.type('easiest to forget');
      await page.locator(`dialog.search a[href*="/guides/who-sees-what/"]`).first().waitFor();
      expect(await page.locator('dialog.search').innerText()).toContain('Who sees what');
      await close();
    });
  });
});
