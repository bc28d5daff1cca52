import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { filesUnder, serve } from '../support/site.ts';
import { astroBuild, hostProject, REPOSITORY } from './host.ts';

const PAGE = `---
title: Host page
---
import { FlowDiagram, FlowPlayer, FlowStory, GraphLink, PersonaTable, Screen } from 'flowbook/components';

<p class="card muted" id="theirs">See <GraphLink id="borrow.reserve" />.</p>

<FlowPlayer id="borrow.reserve" />
<FlowDiagram id="borrow.extend" />
<Screen flow="borrow.reserve" state="confirming" />
<FlowStory id="members.pay" />
<PersonaTable id="toolshed.app" />
`;

const FILES = {
  'src/content.config.ts': `
    import { docsLoader } from '@astrojs/starlight/loaders';
    import { docsSchema } from '@astrojs/starlight/schema';
    import { defineCollection } from 'astro:content';
    export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
  'src/content/docs/index.mdx': PAGE,
  'public/favicon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
};

const styleOf = (page, selector, property) =>
  page
    .locator(selector)
    .first()
    .evaluate((element, name) => getComputedStyle(element)[name], property);

describeInBrowser('in Starlight', (browser) => {
  let out, server;
  beforeAll(async () => {
    const graphs = JSON.stringify(join(REPOSITORY, 'graphs'));
    const root = hostProject(
      `integrations: [starlight({ title: 'Host' }), flowbook({ base: '/flows/', graphs: ${graphs}, app: false })]`,
      FILES,
      { starlight: '@astrojs/starlight' },
    );
    const { code, output } = await astroBuild(root);
    expect(code, output).toBe(0);
    out = join(root, 'dist');
    // Starlight's own scripts are inline.
    server = await serve(out, { headers: {} });
  });
  afterAll(() => server?.close());

  it('leaves Starlight its search index and 404 page', () => {
    const { languages } = JSON.parse(readFileSync(join(out, 'pagefind/pagefind-entry.json'), 'utf8'));
    expect(languages.en.page_count).toBe(1);
    expect(readFileSync(join(out, '404.html'), 'utf8')).toContain('Starlight');
    expect(filesUnder(out)).toContain('flows/flows/borrow.reserve/index.html');
  });

  it('passes the browser checks', async () => {
    const problems = await pageProblems(browser(), server.url);
    // That is Starlight's own search button.
    expect(problems.filter((problem) => !problem.includes('data-open-modal'))).toEqual([]);
  });

  it('keeps the host’s styles and its own apart', async () => {
    const { page, close } = await openPage(browser(), server.url);
    expect(await styleOf(page, '#theirs', 'borderTopWidth')).toBe('0px');
    const looks = () =>
      Promise.all(
        ['fontSize', 'color', 'letterSpacing'].map((name) => styleOf(page, '.story-title a', name)),
      );
    const before = await looks();
    await page.addStyleTag({
      content: 'html { font-size: 10px } * { color: red !important; letter-spacing: 3px }',
    });
    expect(await looks()).toEqual(before);
    await close();
  });

  it('follows the theme switch', async () => {
    const { page, close } = await openPage(browser(), server.url);
    const schemes = () =>
      Promise.all(['.diagram', '.player'].map((selector) => styleOf(page, selector, 'colorScheme')));
    expect(await schemes()).toEqual(['light', 'light']);
    await page.locator('starlight-theme-select select').first().selectOption('dark');
    expect(await schemes()).toEqual(['dark', 'dark']);
    await close();
  });

  it('brings the scripts of the player, the diagram and the table', async () => {
    const { page, problems, close } = await openPage(browser(), server.url);
    await page.evaluate(() =>
      addEventListener('delurio-step', ({ detail }) => (window.state = detail.state)),
    );
    await page.locator('delurio-player [data-emits="VIEW"]').first().click();
    await expect.poll(() => page.evaluate(() => window.state), { timeout: 30_000 }).toBe('tool');

    const picture = page.locator('.diagram .d-svg');
    const { width } = await picture.boundingBox();
    await page.locator('.diagram button[value="zoomIn"]').click();
    await expect
      .poll(async () => (await picture.boundingBox()).width, { timeout: 30_000 })
      .toBeGreaterThan(width);

    expect(await page.locator('.nav-matrix table [tabindex="0"]').count()).toBe(1);
    expect(problems).toEqual([]);
    await close();
  });
});
