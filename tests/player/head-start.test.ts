import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { buildSite, serve } from '../support/site.ts';
import { isShownAhead, playOn, pressAfterRest, runTimers } from '../support/slow-device.ts';
import { unlockFiles } from './fixtures.ts';
import { button, focusedNode, stateIn } from './locate.ts';

let server;
beforeAll(async () => {
  server = await serve((await buildSite(unlockFiles)).out, { headers: {} });
});
afterAll(() => server?.close());

describeInBrowser('a step on a slow device', (browser) => {
  async function visit({ drawingTakes = 40, ...options } = {}) {
    const { page, problems, close } = await openPage(browser(), server.url, options);
    onTestFinished(close);
    await playOn(page, `${server.url}flows/unlock/play/`, { drawingTakes });
    await runTimers(page);
    const player = page.locator('delurio-player');
    return { page, player, problems, title: () => player.locator('.stage').getAttribute('aria-label') };
  }

  it.each([
    ['a wide light page', {}],
    ['a dark phone', { viewport: { width: 390, height: 1400 }, colorScheme: 'dark' }],
  ])('looks at once as it will stay, for every kind of control, on %s', async (_, options) => {
    const { page, player, problems } = await visit(options);
    // With room below, the page does not scroll when the player gets shorter.
    const content = `body { padding-bottom: 900px; overflow-anchor: none }
      delurio-player::part(side) { background: gray; color: white }`;
    await page.addStyleTag({ content });
    await button(player, /a day pass/i).click();
    const presses = [
      [button(player, 'Take City'), 'atDock'],
      [button(player, 'Next'), 'releasing'],
      [player.locator('.option[value="FAIL.dock"]'), 'atDock'],
      [player.getByRole('link', { name: 'Help' }), 'helping'],
      [button(player, 'Back'), 'atDock'],
      [player.locator('.trail button').nth(2), 'releasing'],
      [player.locator('label', { hasText: 'no pass' }), 'pass_expired'],
      [button(player, 'Restart'), 'atDock'],
      [button(player, 'Take the tour'), 'atDock'],
    ];
    for (const [control, state] of presses) {
      const { wasAhead, change, error } = await pressAfterRest(page, control);
      expect([wasAhead, await stateIn(player)], String(control)).toEqual([true, state]);
      expect(error, String(control)).toBeLessThan(change / 10);
    }
    expect(problems.filter((problem) => !problem.includes('favicon'))).toEqual([]);
  });

  it('is foreseen from a finger that comes down', async () => {
    const { page, player } = await visit({ hasTouch: true });
    await player.getByRole('link', { name: 'Help' }).tap();
    expect([await isShownAhead(page), await stateIn(player)]).toEqual([true, 'helping']);
  });

  it('is foreseen for the arrow keys, and then announced, focused and reported once', async () => {
    const { page, player, title } = await visit();
    await page.evaluate(() => {
      window.reported = [];
      addEventListener('delurio-step', ({ detail }) => window.reported.push(detail.state));
    });
    await player.locator('.stage').focus();
    await page.keyboard.press('ArrowRight');
    expect([await isShownAhead(page), await title()]).toEqual([true, 'At dock']);
    await runTimers(page);
    expect([await isShownAhead(page), await title()]).toEqual([false, 'Releasing']);
    expect(await player.getByRole('status').textContent()).toContain('Releasing');
    expect(page.url()).toContain('at=releasing');

    await page.keyboard.press('ArrowLeft');
    await player.getByRole('link', { name: 'Help' }).focus();
    await runTimers(page);
    await page.keyboard.press('Enter');
    expect(await isShownAhead(page)).toBe(true);
    await runTimers(page);
    expect(await focusedNode(player)).toBe('close');
    expect(await page.evaluate('reported')).toEqual(['releasing', 'atDock', 'helping']);
  });

  it.each([
    ['another key', ({ page }) => page.keyboard.press('ArrowRight'), 'Riding'],
    ['a method', ({ player }) => player.evaluate((element) => element.send('FAIL.dock')), 'At dock'],
    ['reading the state', ({ player }) => stateIn(player), 'Releasing'],
    ['reading the link', ({ player }) => player.evaluate((element) => element.link), 'Releasing'],
    ['an attribute', ({ player }) => player.evaluate((element) => (element.theme = 'dark')), 'Releasing'],
  ])('is taken before %s that comes in the same frame', async (_, follow, expected) => {
    const visited = await visit();
    await button(visited.player, 'Next').click();
    expect(await isShownAhead(visited.page)).toBe(true);
    await follow(visited);
    expect(await visited.title()).toBe(expected);
    await runTimers(visited.page);
    expect(await visited.title()).toBe(expected);
  });

  it('changes nothing, and cannot be found, until it is taken', async () => {
    const { page, player } = await visit();
    const link = await player.evaluate((element) => element.link);
    await player.getByRole('link', { name: 'Help' }).hover();
    await runTimers(page);
    expect(await player.locator('.ahead').count()).toBe(1);
    expect(await player.evaluate((element) => element.link)).toBe(link);
    expect(await player.getByText('Close').count()).toBe(0);
    expect(
      await page.evaluate(() => [window.find('Close'), window.find('Harbour', false, false, true)]),
    ).toEqual([false, true]);
    const stops = [];
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press('Tab');
      stops.push(await player.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.className));
    }
    expect(stops).toContain('next');
    expect(stops).not.toContain('ahead');
  });

  it('is not shown ahead once the player has changed, nor for a click by a script', async () => {
    const { page, player, title } = await visit();
    await player.evaluate((element) => element.send('HELP'));
    await button(player, 'Next').click();
    expect([await isShownAhead(page), await title()]).toEqual([false, 'At dock']);
    await runTimers(page);
    await button(player, 'Next').evaluate((next) => next.click());
    expect([await isShownAhead(page), await title()]).toEqual([false, 'Releasing']);
  });

  it('costs a quick device nothing', async () => {
    const { page, player, title } = await visit({ drawingTakes: 3 });
    await button(player, 'Next').hover();
    await runTimers(page);
    await button(player, 'Next').click();
    expect([await player.locator('.ahead').count(), await title()]).toEqual([0, 'Releasing']);
  });
});
