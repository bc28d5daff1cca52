import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { drawScreen } from '../../src/screens/draw.ts';
import { screenStyles } from '../../src/screens/styles.ts';
import { axeViolations, describeInBrowser, openPage } from '../support/browser.ts';
import { buildSite, serve } from '../support/site.ts';
import { everyComponent, node, screenFiles, screensOf } from './support.ts';

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
);
const [RED, GREEN, BLUE] = ['rgb(255, 0, 0)', 'rgb(0, 128, 0)', 'rgb(0, 0, 255)'];

const greedy = {
  id: 'greedy',
  nodes: { note: node('Text', 'Hello') },
  kit: {
    tokens: 'light.json',
    dark: 'dark.json',
    css: 'kit.css',
    fonts: [{ family: 'Face', file: 'face.woff2' }],
    components: {
      Text: { template: '<p class="note" style="letter-spacing: 1rem">{text}</p><i class="cover"></i>' },
    },
  },
  files: {
    'graphs/kit/light.json': { text: { $value: 'green' } },
    'graphs/kit/dark.json': { text: { $value: 'blue' } },
    'graphs/kit/face.woff2': readFileSync(FONT),
    'graphs/kit/kit.css': `
      .note { color: var(--text); background: var(--accent, red); font-family: Face }
      .cover, :is(:host, &) { position: fixed !important; inset: -99em; z-index: 9999; contain: none !important }
      h1 { display: none }`,
  },
};

const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);

describeInBrowser('a screen', (browser) => {
  let site, server;
  beforeAll(async () => {
    site = await buildSite({ ...screenFiles(everyComponent), ...screenFiles(greedy) }, [
      '--no-app',
      '--base',
      '/a/',
    ]);
    server = await serve(site.out, { base: '/a/' });
  });
  afterAll(() => server.close());
  const open = (id, options) => openPage(browser(), `${server.url}flows/${id}/`, options);

  it('on a page is drawn with no script, and gives its words but no control or heading', async () => {
    const { page, close } = await open('demo', { javaScriptEnabled: false });
    await page.locator('delurio-player').evaluate((player) => player.remove());
    const screen = page.locator('.screen-picture').first();
    expect(await screen.locator('.fb-heading').first().isVisible()).toBe(true);
    const input = screen.locator('input').first();
    await input.focus();
    expect(await screen.locator('input:focus').count()).toBe(0);
    const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
    const titled = nodes.filter(({ name, ignored }) => !ignored && name?.value === 'Harbour Gate');
    expect(titled.length).toBeGreaterThan(0);
    expect(titled.map(({ role }) => role.value)).not.toContain('heading');
    expect(site.read('flows/demo/index.md')).toMatch(/Cargo[^]*82%[^]*Pick[^]*City/);
    await close();
  });

  it('keeps its kit in and the site out, under the strict CSP', async () => {
    const { page, problems, close } = await open('greedy');
    await page.evaluate(
      () => (document.documentElement.style.cssText = 'font-size: 20px; text-transform: uppercase'),
    );
    const note = page.locator('.screen-picture .note').last();
    expect(await styleOf(note, 'backgroundColor')).toBe(RED);
    expect(await styleOf(note, 'letterSpacing')).toBe('16px');
    expect(await styleOf(note, 'textTransform')).toBe('none');
    const host = page.locator('.screen-picture').last();
    expect([await styleOf(host, 'position'), await styleOf(host, 'contain')]).toEqual(['static', 'content']);
    expect(await page.locator('h1').isVisible()).toBe(true);
    const family = await styleOf(note, 'fontFamily');
    expect(
      await page.evaluate(async (name) => (await document.fonts.load(`1em ${name}`)).length, family),
    ).toBe(1);
    expect(problems).toEqual([]);
    await close();
  });

  it('follows the system, then the theme switch, and prints light', async () => {
    const { page, close } = await open('greedy', { colorScheme: 'dark' });
    const colourWith = async (theme, media) => {
      await page.emulateMedia(media);
      await page.evaluate((chosen) => (document.documentElement.dataset.theme = chosen), theme);
      return styleOf(page.locator('.screen-picture .note').last(), 'color');
    };
    expect(await colourWith('', {})).toBe(BLUE);
    expect(await colourWith('light', {})).toBe(GREEN);
    expect(await colourWith('dark', { colorScheme: 'light' })).toBe(BLUE);
    expect(await colourWith('dark', { media: 'print' })).toBe(GREEN);
    await close();
  });

  it.each(['light', 'dark'])(
    'of built-in components has no axe violation when live, in %s',
    async (colorScheme) => {
      const { data, flow } = await screensOf(everyComponent);
      const page = await browser().newPage({ colorScheme });
      const shadow = `<style>${screenStyles(undefined).css}</style>${drawScreen(data, flow, { state: 'start' })}`;
      await page.setContent(
        `<html lang="en"><title>A</title><main><h1>A</h1><div><template shadowrootmode="open">${shadow}</template></div></main>`,
      );
      expect(await page.getByRole('radio').count()).toBe(2);
      expect(await axeViolations(page)).toEqual([]);
      await page.close();
    },
  );
});
