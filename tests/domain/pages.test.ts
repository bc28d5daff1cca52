import { statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { generateDomain } from '../../bench/workload/domain.ts';
import { MASK } from '../../src/domain/model.ts';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { brokenLinks } from '../support/links.ts';
import { flowFile, header } from '../support/project.ts';
import { buildSite, filesUnder, serve } from '../support/site.ts';
import { domainFiles } from './support.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';
const large = generateDomain({ id: 'large', folder: 'graphs/large' });
const single = generateDomain({ id: 'single', folder: 'graphs/single', files: 1 });

const invoking = (id, domain, action, codes) =>
  flowFile({
    id,
    domain,
    failures: { start: { from: action, stuck: codes } },
    states: {
      start: { invoke: { action }, on: { DONE: 'done', 'FAIL.stuck': 'done' } },
      done: { type: 'final' },
    },
  });

const files = {
  ...large.files,
  ...single.files,
  ...domainFiles(
    {
      entities: {
        Bike: {
          fields: {
            pin: { type: 'string', default: 'HIDDEN' },
            van: { references: 'Van' },
            [HOSTILE]: {
              note: HOSTILE,
              oneOf: [{ enum: [HOSTILE] }, { items: { properties: { ['long'.repeat(30)]: false } } }],
            },
          },
          lifecycle: [`docked -> out: ${HOSTILE}`, 'It is sold after five years.'],
          examples: [{ pin: 'HIDDEN' }],
        },
        [HOSTILE]: { planned: HOSTILE, key: ['a'] },
      },
      actions: {
        release: {
          route: 'POST /bikes/{id}',
          result: { returns: 'Bike' },
          refusals: { JAMMED: { status: 409 }, [HOSTILE]: {} },
        },
        unwritten: null,
      },
      policies: [{ actor: 'rider', read: ['Bike', 'Van'], do: ['release'] }],
      invariants: [{ id: 'one-rider', rule: 'A bike has one rider.', holds: false, finding: 'BUG-7' }],
    },
    { entities: { Bike: { fields: { pin: { sensitivity: 'credential' } } } } },
  ),
  'graphs/unlock/flow.yaml': invoking('unlock', 'api', 'release', ['JAMMED', 'NO_SUCH_CODE']),
  'graphs/unlock/ui.yaml': {
    ...header('ui', 'unlock'),
    catalog: 'catalog/en.json',
    nodes: { page: { type: 'page', component: 'Page', in: ['start'], holds: 'Bike.pin' } },
  },
  'graphs/unlock/catalog/en.json': {},
  'graphs/far/flow.yaml': invoking('far', 'large', large.actions[40].name, large.actions[40].refusals),
};

let site;
let server;
beforeAll(async () => {
  site = await buildSite(files, ['--no-app', '--base', '/a/b/']);
  server = await serve(site.out, { base: '/a/b/' });
}, 120_000);
afterAll(() => server?.close());

describe('the built site', () => {
  it('has no dead link, though some names do not resolve', () => {
    expect(brokenLinks(site.out, '/a/b/')).toEqual([]);
  });

  it('holds no secret sample in any file', () => {
    expect(filesUnder(site.out).filter((path) => /HIDDEN|rider@example/.test(site.read(path)))).toEqual([]);
    expect(site.read('domains/api/index.md')).toContain(MASK);
  });

  it.each(['large', 'single'])('gives each thing of the %s domain a link, on pages of bounded size', (id) => {
    const pages = filesUnder(site.out).filter(
      (path) => path.startsWith(`domains/${id}/`) && path.endsWith('.html'),
    );
    const html = pages.map(site.read).join('');
    const count = (prefix) => html.split(` id="${prefix}-`).length - 1;
    const refusals = large.actions.flatMap((action) => action.refusals).length;
    expect(['entity', 'action', 'refusal', 'invariant'].map(count)).toEqual([74, 380, refusals, 326]);
    expect(Math.max(...pages.map((path) => statSync(join(site.out, path)).size))).toBeLessThan(200_000);
  });
});

describeInBrowser('domain pages', (browser) => {
  it.each(['api/', 'large/', 'large/trip/', 'single/entities-1/'])(
    '%s passes the shared checks',
    async (path) => expect(await pageProblems(browser(), `${server.url}domains/${path}`)).toEqual([]),
    60_000,
  );

  it('links actions, refusals and fields back to their states, without JavaScript', async () => {
    const { page, close } = await openPage(browser(), `${server.url}domains/api/`, {
      javaScriptEnabled: false,
    });
    const toState = 'a[href="/a/b/flows/unlock/#state-start"]';
    for (const holder of ['#action-release ~ dl', '#refusal-release-JAMMED', '#field-Bike-pin']) {
      expect(await page.locator(`${holder} ${toState}`).count(), holder).toBe(1);
    }
    expect(await page.textContent('#refusal-release-JAMMED')).toContain('FAIL.stuck');
    expect(await page.locator('#policy-rider-0 a').allTextContents()).toEqual(['Bike', 'release']);
    expect(await page.textContent('#invariant-one-rider ~ .danger')).toContain('BUG-7');
    expect(await page.getByRole('heading', { name: HOSTILE }).count()).toBe(1);
    expect(await page.locator('main img').count()).toBe(0);
    await close();
  });
});
