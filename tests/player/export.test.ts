import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { axeViolations, describeInBrowser, openPage } from '../support/browser.ts';
import { writeFiles } from '../support/project.ts';
import { flowbook } from '../support/site.ts';
import { unlockFiles, unlockFlow } from './fixtures.ts';
import { button, stateIn } from './locate.ts';

describeInBrowser('a flow exported as HTML', (browser) => {
  async function exported(files, ...flags) {
    const root = writeFiles(files);
    const result = await flowbook(root, [
      'export',
      'unlock',
      '--format',
      'html',
      '--out',
      'unlock.html',
      ...flags,
    ]);
    expect(result).toMatchObject({ code: 0 });
    const file = join(root, 'unlock.html');
    const opened = await openPage(browser(), pathToFileURL(file).href, { offline: true });
    onTestFinished(opened.close);
    return { ...opened, player: opened.page.locator('delurio-player'), html: readFileSync(file, 'utf8') };
  }

  it('plays from disk, with its kit, its font and the flow that it invokes', async () => {
    const { page, player, problems, html } = await exported(unlockFiles);
    const heading = player.getByText('Bikes at Harbour Gate');
    expect(await heading.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(1, 80, 3)');
    await expect
      .poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status)))
      .toEqual(['loaded']);
    await button(player, /^Pay/).click();
    await button(player, /Look inside/).click();
    await expect.poll(() => stateIn(player)).toBe('charging');
    expect([...problems, ...(await axeViolations(page))]).toEqual([]);
    expect(html).not.toMatch(/secret-path|never-flat|"409"/);
  });

  it('keeps the text of a graph as text', async () => {
    const hostile = '</script><!--<script>"><img src=x onerror=alert(1)>';
    const swap = { type: 'final', title: hostile, description: hostile, response: { [hostile]: hostile } };
    const flow = { ...unlockFlow, title: hostile, summary: hostile, states: { ...unlockFlow.states, swap } };
    const { page, player, problems } = await exported(
      { ...unlockFiles, 'graphs/unlock/flow.yaml': flow },
      '--audience',
      'team',
    );
    await player.evaluate((element) => element.open('play=1&to=swap'));
    expect(await page.title()).toBe(hostile);
    expect(await player.locator('.title, .prose, dd b').allTextContents()).toEqual([
      hostile,
      hostile,
      hostile,
    ]);
    expect([await page.locator('img').count(), problems]).toEqual([0, []]);
  });
});
