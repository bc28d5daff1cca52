import { afterAll, describe, expect, it } from 'vitest';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { buildSite, serve } from '../support/site.ts';
import { action, FAILOVER } from './fixtures.ts';

const FAULTY = [
  action({
    title: 'Wipe the disk',
    risk: 'destrutive',
    command: 'wipe <b>\uE000{{inputs.disk}}',
    next: 'nowhere',
  }),
  'Call someone',
];
const site = await buildSite({
  'graphs/failover.yaml': FAILOVER,
  'graphs/faulty.json': { runbook: { profile: 'P1', steps: FAULTY } },
  'graphs/reboot.md': '---\nrunbook:\n  profile: P0\n---\n# Reboot\n\nPull the plug.',
});

describe("a runbook's page", () => {
  it('warns before the command, and names rollbacks and capabilities', () => {
    const text = site.read('runbooks/failover/index.md');
    expect(text).toMatch(
      /cannot be undone.*Get approval.*no rollback.*patronictl failover \{\{inputs\.cluster\}\}/s,
    );
    expect(text).toMatch(/To undo it: 7\. Put the old DNS record back/);
    expect(text).toContain('iam:route53:Change*');
  });

  it('shows faulty steps, and never as safe', () => {
    const text = site.read('runbooks/faulty/index.md');
    for (const part of [
      'Treat it as destructive',
      'Did you mean "destructive"?',
      'wipe <b>\uE000{{inputs.disk}}',
      'Call someone',
    ]) {
      expect(text).toContain(part);
    }
  });

  it('shows a P0 runbook as prose alone', () => {
    expect(site.read('runbooks/reboot/index.md')).toContain('Pull the plug.');
    expect(site.read('runbooks/reboot/index.html')).not.toContain('id="steps"');
  });
});

describeInBrowser("a runbook's page in a browser", (browser) => {
  const server = serve(site.out);
  afterAll(async () => (await server).close());
  const urlOf = async (id) => `${(await server).url}runbooks/${id}/`;
  const COPY = { name: 'Copy the command of step 3' };

  it.each(['failover', 'faulty'])('%s passes the shared checks', async (id) => {
    expect(await pageProblems(browser(), await urlOf(id))).toEqual([]);
  });

  it('copies commands with inputs exactly as typed, and keeps them nowhere', async () => {
    const url = await urlOf('failover');
    const { page, problems, close } = await openPage(browser(), url, {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await page.getByRole('button', COPY).click();
    await page.getByText('with inputs still to fill in').waitFor();

    const typed = ` $& <i>"a"  {{inputs.cluster}} ü`;
    await page.getByRole('textbox', { name: 'replica' }).fill(typed);
    await page.keyboard.press('Enter');
    await page.getByRole('button', COPY).click();
    await page.getByText('Copied', { exact: true }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
      `patronictl failover orders-eu --candidate ${typed} --force`,
    );
    expect(await page.locator('.runbook-command code').nth(1).textContent()).toContain(
      `--host ${typed} \\\n`,
    );
    expect(page.url()).toBe(url);
    expect(
      await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
    ).toBe(0);
    expect(problems).toEqual([]);
    await close();
  });

  it('plays in the player, with risk and command', async () => {
    const { page, close } = await openPage(browser(), `${await urlOf('failover')}play/`);
    await page.getByRole('button', { name: 'Next', exact: true }).click({ clickCount: 2 });
    await expect
      .poll(() =>
        page
          .getByText(/Irreversible.*patronictl failover/s)
          .first()
          .isVisible(),
      )
      .toBe(true);
    await close();
  });

  it('selects the command where there is no clipboard', async () => {
    const { page, close } = await openPage(browser(), await urlOf('failover'));
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.getByRole('button', COPY).click();
    expect(await page.evaluate(() => String(getSelection()))).toMatch(/^patronictl failover .* --force$/);
    await close();
  });
});
