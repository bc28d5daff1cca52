import { renameSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { flowFile, writeFiles } from '../support/project.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite, startServer } from '../support/site.ts';

async function start(root, args) {
  const server = await startServer(root, args);
  onTestFinished(server.stop);
  const text = async (path) => (await fetch(server.url + path)).text();
  return { ...server, text, eventually: (path) => expect.poll(() => text(path), { timeout: 30_000 }) };
}

it('follows edits, renames and deletions, and recovers', async () => {
  const root = writeFiles(shopFiles());
  const { url, eventually } = await start(root, ['dev', '--base', '/a/']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/a\/$/);
  const page = 'flows/shop.pay/';
  await eventually(page).toContain('Your marmalade');

  writeFiles({ 'graphs/buy/pay/catalog/en.json': { title: 'Your jam', pay: 'Pay', changes: 'x' } }, root);
  await eventually(page).toContain('Your jam');
  writeFiles({ 'src/pay.ts': '' }, root);
  await eventually('graphs.json').toContain('"gone": 1');
  writeFiles({ 'graphs/buy/pay/flow.yaml': 'states:\n\tbroken' }, root);
  await eventually(page).toContain('indented with a tab');
  writeFiles(shopFiles(), root);
  await eventually(page).toContain('Your marmalade');

  renameSync(join(root, 'graphs/buy'), join(root, 'graphs/sell'));
  await eventually('').toContain('area-sell');
  writeFiles({ 'flowbook.yaml': 'titel: Shop' }, root);
  await eventually('').toContain('Did you mean');
  writeFiles({ 'flowbook.yaml': 'title: Emporium' }, root);
  await eventually('').toContain('Emporium');

  rmSync(join(root, 'graphs'), { recursive: true });
  await eventually('').toContain('There is no folder');
  writeFiles({ 'graphs/new/flow.yaml': flowFile({ title: 'Born again' }) }, root);
  await eventually('flows/demo/').toContain('Born again');
  writeFiles({ 'graphs/new/flow.yaml': flowFile({ title: 'And edited' }) }, root);
  await eventually('flows/demo/').toContain('And edited');
});

it('answers only to its own name, and shares only with this machine', async () => {
  const { url } = await start(writeFiles(shopFiles()), ['dev']);
  const status = await new Promise((resolve) =>
    get(url, { headers: { host: 'example.com' } }, (reply) => resolve(reply.resume().statusCode)),
  );
  expect(status).toBe(403);
  const allowed = async (origin) =>
    (await fetch(url, { headers: { origin } })).headers.get('access-control-allow-origin');
  expect(await allowed('http://localhost:3000')).toBe('http://localhost:3000');
  expect(await allowed('https://localhost.example.com')).toBeNull();
});

it('previews a site under the base it was built for', async () => {
  const site = await buildSite(shopFiles(), ['--base', '/a/b/']);
  const { url, text } = await start(site.root, ['preview']);
  expect(url).toMatch(/\/a\/b\/$/);
  expect(await text('flows/shop.pay/')).toContain('Pay for a basket');
  expect(await text('nowhere/')).toContain('There is no such page');
});

describeInBrowser('dev', (browser) => {
  it('reloads the open page, and searches', async () => {
    const root = writeFiles({ 'graphs/a/flow.yaml': flowFile({ title: 'Before' }) });
    const { url } = await start(root, ['dev']);
    const { page, close } = await openPage(browser(), `${url}flows/demo/`);
    writeFiles({ 'graphs/a/flow.yaml': flowFile({ title: 'Afterwards' }) }, root);
    await page.getByRole('heading', { level: 1, name: 'Afterwards' }).waitFor();
    await page.waitForLoadState();
    await page.keyboard.press('/');
    await page.getByRole('searchbox').fill('afterwards');
    expect(await page.locator('.search-results a').first().getAttribute('href')).toMatch(/^\/flows\/demo\//);
    await close();
  });
});
