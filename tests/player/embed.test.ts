import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { writeFiles } from '../support/project.ts';
import { buildSite, serve } from '../support/site.ts';
import { unlockFiles } from './fixtures.ts';
import { button, stateIn } from './locate.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const runModule = (code, cwd) =>
  promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], {
    cwd,
    env: { PATH: process.env.PATH, ASTRO_TELEMETRY_DISABLED: '1' },
  });

const HOSTILE_CSS = `
  html { font-size: 3px }
  body, body * { color: hotpink !important; font: italic 40px/4 cursive !important; text-transform: uppercase !important;
    letter-spacing: 9px !important; --accent: red; --bg: red }
  button, p, h2, div div, .next, .title { display: none !important }`;

let shared;
let unshared;
beforeAll(async () => {
  const { out } = await buildSite(unlockFiles);
  shared = await serve(out, { headers: { 'access-control-allow-origin': '*' } });
  unshared = await serve(out, { headers: {} });
});
afterAll(() => [shared, unshared].forEach((server) => server?.close()));

it('can be imported on a server', async () => {
  const { stdout } = await runModule("await import('./lib/player.js'); console.log('imported')", ROOT);
  expect(stdout).toBe('imported\n');
});

describeInBrowser('the player on a page of another origin', (browser) => {
  async function visit(folder, headers = {}) {
    const host = await serve(folder, { headers });
    const { page, problems, close } = await openPage(browser(), host.url);
    onTestFinished(async () => (await close(), host.close()));
    const player = page.locator('delurio-player').last();
    return {
      page,
      player,
      host,
      faults: () => problems.filter((problem) => !problem.startsWith('other host')),
    };
  }

  function embed(body, { from = shared, css = '', headers } = {}) {
    const html = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,">
      <link rel="stylesheet" href="host.css"><script src="${from.url}player.js"></script><body>${body}`;
    return visit(writeFiles({ 'index.html': html, 'host.css': css }), headers);
  }

  const styleOf = (locator) =>
    locator.evaluate((element) => {
      const { color, fontSize, fontStyle, letterSpacing, textTransform } = getComputedStyle(element);
      return [color, fontSize, fontStyle, letterSpacing, textTransform];
    });

  it('keeps its looks under hostile CSS and a strict CSP, and leaves the host alone', async () => {
    const policy = `default-src 'none'; script-src ${shared.origin}; connect-src ${shared.origin}; font-src ${shared.origin}; style-src 'self'; img-src data:; require-trusted-types-for 'script'; trusted-types delurio-player`;
    const { page, player, host, faults } = await embed(
      '<input autofocus><delurio-player flow="unlock">Fallback</delurio-player>',
      {
        css: HOSTILE_CSS,
        headers: { 'content-security-policy': policy },
      },
    );
    expect(await styleOf(button(player, 'Next'))).toEqual([
      'rgb(255, 255, 255)',
      '14px',
      'normal',
      'normal',
      'none',
    ]);
    expect(await styleOf(player.getByText('Bikes at Harbour Gate'))).toEqual([
      'rgb(1, 80, 3)',
      expect.not.stringMatching('40px'),
      'normal',
      'normal',
      'none',
    ]);
    await expect
      .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
      .toEqual(['loaded']);

    await player.evaluate((element) => [element.send('HELP'), element.back()]);
    expect(await page.evaluate(() => document.activeElement.localName)).toBe('input');
    await player.getByRole('link', { name: 'Help' }).click();
    expect(await stateIn(player)).toBe('helping');
    expect(page.url()).toBe(host.url);
    const traces = await player.evaluate((element) => [
      element.outerHTML,
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]);
    expect(traces).toEqual(['<delurio-player flow="unlock">Fallback</delurio-player>', 1, 0]);
    expect(faults()).toEqual([]);
  });

  it('plays twice on a page, with one hidden', async () => {
    const { page, player } = await embed(
      '<delurio-player flow="unlock" hidden></delurio-player><delurio-player flow="unlock"></delurio-player>',
    );
    const hidden = page.locator('delurio-player').first();
    await button(player, 'Next').click();
    expect([await hidden.isVisible(), await stateIn(hidden), await stateIn(player)]).toEqual([
      false,
      'atDock',
      'releasing',
    ]);
    await hidden.evaluate((element) => (element.hidden = false));
    await button(hidden, 'Take City').click();
    expect(await page.getByText('A light bike').count()).toBe(1);
  });

  it('follows its attributes and methods, and tells the page', async () => {
    const { page, player } = await embed(
      '<delurio-player flow="unlock" state="releasing" locale="tr"></delurio-player>',
    );
    await button(player, 'İleri').waitFor();
    const heard = await player.evaluate(async (element) => {
      const events = [];
      for (const type of ['delurio-step', 'delurio-end']) {
        document.addEventListener(type, ({ detail }) =>
          events.push(`${type} ${detail.flow} ${detail.state} ${detail.tourStep ?? ''}`.trim()),
        );
      }
      events.push(element.send('UNLOCK'), element.send('DONE', { battery: 'low' }));
      element.restart();
      element.setAttribute('mode', 'tour');
      element.removeAttribute('state');
      await new Promise((resolve) => element.addEventListener('delurio-step', resolve, { once: true }));
      element.setAttribute('flow', 'pay');
      await element.ready;
      return events;
    });
    expect(heard).toEqual([
      'delurio-step unlock swap',
      'delurio-end unlock swap',
      false,
      true,
      'delurio-step unlock atDock',
      'delurio-step unlock atDock 1',
      'delurio-step unlock atDock',
      'delurio-step pay charging',
    ]);
    await page.addStyleTag({
      content: 'delurio-player { --delurio-accent: rgb(9, 9, 9) } ::part(back) { color: rgb(7, 7, 7) }',
    });
    expect(await button(player, 'Next').evaluate((next) => getComputedStyle(next).backgroundColor)).toBe(
      'rgb(9, 9, 9)',
    );
    expect((await styleOf(button(player, 'Back')))[0]).toBe('rgb(7, 7, 7)');
  });

  it.each([
    ['flow="gone"', 'answered with the status 404'],
    ['src="host.css"', 'is not a player.json'],
    ['', 'needs a “src” or a “flow”'],
  ])('says why <delurio-player %s> did not load, above its children', async (attribute, message) => {
    const { player } = await embed(`<delurio-player ${attribute}><i>Fallback</i></delurio-player>`);
    expect(await player.getByRole('alert').textContent()).toContain(message);
    expect(await player.getByText('Fallback').isVisible()).toBe(true);
  });

  it('names a CSP that forbids the data', async () => {
    const headers = { 'content-security-policy': "connect-src 'none'" };
    const { player } = await embed('<delurio-player flow="unlock"></delurio-player>', { headers });
    expect(await player.getByRole('alert').textContent()).toContain('Content-Security-Policy');
  });

  it('offers the share page in a frame when the CORS header is missing', async () => {
    const { player } = await embed('<delurio-player flow="unlock"></delurio-player>', { from: unshared });
    expect(await player.getByRole('alert').textContent()).toContain('Access-Control-Allow-Origin');
    await button(player, /in a frame/).click();
    const framed = player.locator('iframe').contentFrame().locator('delurio-player');
    await button(framed, 'Next').click();
    await expect.poll(() => stateIn(framed)).toBe('releasing');
  });

  it('works in a React page, from the module', async () => {
    const contents = `
      import './lib/player.js';
      import { StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      function App() {
        const [state, setState] = useState();
        const [locale, setLocale] = useState();
        return <>
          <output>{state}</output>
          <button onClick={() => setLocale('tr')}>Turkish</button>
          <delurio-player src="${shared.url}flows/unlock/player.json" locale={locale} ondelurio-step={(event) => setState(event.detail.state)} />
        </>;
      }
      createRoot(document.querySelector('main')).render(<StrictMode><App /></StrictMode>);`;
    const { outputFiles } = await build({
      stdin: { contents, loader: 'jsx', resolveDir: ROOT },
      jsx: 'automatic',
      bundle: true,
      write: false,
    });
    const html =
      '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><main></main><script src="app.js"></script>';
    const { page, player, faults } = await visit(
      writeFiles({ 'index.html': html, 'app.js': outputFiles[0].text }),
    );
    await button(player, 'Next').click();
    await expect.poll(() => page.locator('output').textContent()).toBe('releasing');
    await button(page, 'Turkish').click();
    await button(player, 'İleri').click();
    await expect.poll(() => page.locator('output').textContent()).toBe('riding');
    expect(faults()).toEqual([]);
  });

  it('works in a Starlight site, and follows its theme', async () => {
    // Astro compiles a dependency's components only where they share a folder with the project.
    const root = mkdtempSync(join(ROOT, '.starlight-'));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const files = {
      'package.json': { type: 'module', dependencies: { '@astrojs/starlight': '*' } },
      'public/favicon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
      'src/player.css':
        "[data-theme='dark'] { --flowbook-scheme: dark }\n[data-theme='light'] { --flowbook-scheme: light }",
      'src/content.config.ts': `
        import { defineCollection } from 'astro:content';
        import { docsLoader } from '@astrojs/starlight/loaders';
        import { docsSchema } from '@astrojs/starlight/schema';
        export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
      'src/content/docs/index.md': `---\ntitle: Riding\n---\n\n<script src="${shared.url}player.js"></script>\n<delurio-player flow="unlock"></delurio-player>\n`,
      'astro.config.mjs': `
        import starlight from '@astrojs/starlight';
        export default {
          cacheDir: 'cache',
          vite: { cacheDir: 'cache/vite' },
          integrations: [starlight({ title: 'Host', pagefind: false, expressiveCode: false, customCss: ['./src/player.css'] })],
        };`,
    };
    writeFiles(files, root);
    await runModule("await (await import('astro')).build({ logLevel: 'error' })", root);
    const { page, player, faults } = await visit(join(root, 'dist'));
    await button(player, 'Unlock').click();
    expect(await stateIn(player)).toBe('releasing');
    await page.getByLabel('Select theme').first().selectOption('dark');
    expect(
      await player.locator('.layout').evaluate((layout) => getComputedStyle(layout).backgroundColor),
    ).toBe('rgb(15, 17, 21)');
    expect(faults()).toEqual([]);
  });
});
