// The budgets are in gzipped KiB, and come from the lightest peer's page in docs/performance.md.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { weighPage } from '../../bench/browser.ts';
import { FLOWBOOK } from '../../bench/tools.ts';
import { plainFlows } from '../../bench/workload/plain-flows.ts';
import { describeInBrowser } from '../support/browser.ts';
import { buildSite } from '../support/site.ts';

const SCRIPTS = 15;
const WHOLE_PAGE = 73;
const SEED = 20_270_104;

/** The first flow of the benchmark, among others that have its titles but cost little to build. */
async function siteOf(count) {
  const [first, ...others] = plainFlows(count, SEED);
  const slight = others.map((flow) => ({ ...flow, states: flow.states.slice(-1), main: [] }));
  return (await buildSite(FLOWBOOK.files([first, ...slight]))).out;
}

let usual;
beforeAll(async () => {
  usual = await siteOf(200);
});

it("keeps a flow's page within a tenth of its size in a site ten times as large", async () => {
  const sizeIn = (site) => statSync(join(site, FLOWBOOK.page, 'index.html')).size;
  expect(sizeIn(await siteOf(2000))).toBeLessThanOrEqual(1.1 * sizeIn(usual));
}, 180_000);

describeInBrowser('a site of 200 flows', () => {
  it('has a light flow page, with its player running', async () => {
    const { scripts, whole } = await weighPage(usual, FLOWBOOK.page);
    expect(scripts).toBeGreaterThan(0);
    expect(scripts).toBeLessThanOrEqual(SCRIPTS);
    expect(whole).toBeLessThan(WHOLE_PAGE);
  });

  it('has a light home page', async () => {
    expect((await weighPage(usual, '/')).whole).toBeLessThan(WHOLE_PAGE);
  });
});
