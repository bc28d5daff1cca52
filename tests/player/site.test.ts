import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { FAILOVER } from '../runbook/fixtures.ts';
import { axeViolations, describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { walkPlayer } from '../support/player-walk.ts';
import { bookOf } from '../support/project.ts';
import { buildSite, serve } from '../support/site.ts';
import { unlockFiles, unlockFlow } from './fixtures.ts';
import { button, focusedNode, stateIn } from './locate.ts';

let site;
let server;
beforeAll(async () => {
  site = await buildSite(unlockFiles, ['--no-app', '--base', '/a/b/']);
  server = await serve(site.out, { base: '/a/b/' });
});
afterAll(() => server?.close());

it('keeps player.js within 20 KB gzipped', () => {
  expect(gzipSync(readFileSync(join(site.out, 'player.js'))).length).toBeLessThanOrEqual(20_000);
});

it('keeps the share page to what the player shows, and out of search engines', () => {
  const html = site.read('flows/unlock/play/index.html');
  expect(html).toContain('A rider takes a bike from a dock.');
  expect(html).toContain('name="robots" content="noindex"');
  expect(html).not.toMatch(/not on the share page|secret-path|never-flat|flow\.yaml/);
});

describeInBrowser('the player on our own pages', (browser) => {
  async function visit(path, options) {
    const opened = await openPage(browser(), new URL(path, server.url).href, options);
    onTestFinished(opened.close);
    return { ...opened, player: opened.page.locator('delurio-player') };
  }

  it('matches step on seeded walks, and reaches every state by its own controls', async () => {
    const page = await browser().newPage();
    onTestFinished(() => page.close());
    const problems = [];
    page.on('pageerror', ({ message }) => problems.push(message));
    const flow = (await bookOf(unlockFiles)).graphs.find(({ id }) => id === 'unlock');
    expect(await walkPlayer(page, server.url, flow, { walks: 10 })).toMatchObject({
      problems: [],
      states: 9,
    });
    expect(problems).toEqual([]);

    const altered = structuredClone(flow);
    altered.states.find(({ id }) => id === 'helping').transitions[0].target = 'riding';
    expect((await walkPlayer(page, server.url, altered, { walks: 10 })).problems).not.toEqual([]);
  });

  it('plays a runbook too, with its commands as written', async () => {
    const files = { 'graphs/failover.yaml': FAILOVER };
    const own = await serve((await buildSite(files)).out);
    onTestFinished(own.close);
    const [runbook] = (await bookOf(files)).graphs;
    const { key, command } = runbook.steps.find((step) => step.command);
    const { page, player } = await visit(`${own.url}runbooks/${runbook.id}/#play=1&to=${key}`);
    await expect.poll(() => player.locator('kbd').textContent()).toBe(command);
    expect((await walkPlayer(page, own.url, runbook, { walks: 5 })).problems).toEqual([]);
  });

  it('shows the first screen without JavaScript', async () => {
    const { player } = await visit('flows/unlock/', { javaScriptEnabled: false });
    expect(await player.getByText('Bikes at Harbour Gate').isVisible()).toBe(true);
    expect(await button(player, 'Next').isVisible()).toBe(false);
  });

  it('loads nothing until it is used, and then moves nothing', async () => {
    const { page, player, problems } = await visit('flows/unlock/');
    await page.evaluate(() => document.fonts.ready);
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    expect(await loaded()).not.toMatch(/player\.js/);
    const drawn = await player.evaluateHandle(({ shadowRoot }) =>
      [shadowRoot, shadowRoot.querySelector('.screen').shadowRoot].flatMap((root) => [
        ...root.querySelectorAll('*'),
      ]),
    );
    const boxes = () =>
      drawn.evaluate((elements) => elements.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await boxes();
    await player.dispatchEvent('pointermove');
    await expect.poll(() => stateIn(player)).toBe('atDock');
    await page.evaluate(() => document.fonts.ready);
    expect(await boxes()).toEqual(before);
    expect(problems).toEqual([]);
  });

  it('keeps a tap that came before the script', async () => {
    const { page, player } = await visit('flows/unlock/', { hasTouch: true });
    const held = new Promise((resolve) => void page.route('**/player.js', resolve));
    await button(player, 'Unlock').tap();
    await (await held).continue();
    await expect.poll(() => stateIn(player)).toBe('releasing');
  });

  it('copies a link that reopens the same screen, also after a state is added', async () => {
    const { page, player } = await visit('flows/unlock/', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const copy = async (name) => {
      await button(page, name).click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    await button(player, 'Take City').click();
    await player.getByText('A light bike').waitFor();
    await button(player, 'Next').click();
    const link = await copy('Copy link');
    expect(page.url()).toBe(link);
    expect(await copy('Copy embed code')).toBe(
      `<script src="${server.url}player.js"></script>\n<delurio-player src="${server.url}flows/unlock/player.json"></delurio-player>`,
    );

    const flow = { ...unlockFlow, states: { unrelated: { type: 'final' }, ...unlockFlow.states } };
    const later = await serve((await buildSite({ ...unlockFiles, 'graphs/unlock/flow.yaml': flow })).out);
    onTestFinished(later.close);
    const reopened = await visit(`${later.url}flows/unlock/play/${new URL(link).hash}`);
    await reopened.player.getByText('A light bike').waitFor();
    expect(await stateIn(reopened.player)).toBe('releasing');
  });

  it('plays the way to a state and a counterexample from their links, and leaves section links alone', async () => {
    const { page, player } = await visit('flows/unlock/#play');
    await page.locator('a[href="#play=1&to=swap"]').first().click();
    await expect.poll(() => stateIn(player)).toBe('swap');
    await page.locator('a[href^="#play=1&path="]').first().click();
    await expect.poll(() => stateIn(player)).toBe('checking');
    await page.evaluate(() => (location.hash = '#state-riding'));
    expect(await stateIn(player)).toBe('checking');
  });

  it('is played by keyboard, announces steps, and moves the focus as ui.yaml says', async () => {
    const { page, player } = await visit('flows/unlock/play/');
    await player.getByRole('link', { name: 'Help' }).focus();
    await expect.poll(() => stateIn(player)).toBe('atDock');
    await page.keyboard.press('Enter');
    await expect.poll(() => focusedNode(player)).toBe('close');
    expect(await player.getByRole('status').textContent()).toContain('Helping');
    await page.keyboard.press('Space');
    expect(await focusedNode(player)).toBe('help');
    await button(player, 'Next').focus();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
    expect(await stateIn(player)).toBe('riding');
    await page.keyboard.press('ArrowLeft');
    expect(await stateIn(player)).toBe('releasing');
  });

  it('enters an invoked flow, switches locale and theme, and passes axe all the while', async () => {
    const { page, player, problems } = await visit('flows/unlock/play/#play=1&to=paying');
    await button(player, /Look inside/).click();
    await expect.poll(() => stateIn(player)).toBe('charging');
    problems.push(...(await axeViolations(page)));
    await button(player, /Return to/).click();
    await button(player, 'Restart').click();
    await button(player, /a day pass/i).click();
    await button(player, /light and dark/).click();
    await player.getByLabel('Language').selectOption('tr');
    await button(player, 'Kilidi aç').waitFor();
    expect(
      await player.locator('.layout').evaluate((layout) => getComputedStyle(layout).backgroundColor),
    ).toBe('rgb(15, 17, 21)');
    problems.push(...(await axeViolations(page)));
    await button(player, 'Turu başlat').click();
    problems.push(...(await axeViolations(page)));
    expect(problems).toEqual([]);
  });

  it('has a share page with no problem at any width', async () => {
    expect(await pageProblems(browser(), `${server.url}flows/unlock/play/`)).toEqual([]);
  });
});
