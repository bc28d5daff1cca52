import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { openApiFaults } from '../support/openapi.ts';
import { writeFiles } from '../support/project.ts';
import { shopFiles } from '../support/shop.ts';
import { flowbook } from '../support/site.ts';

/** The flow and the domain share the id `shop.pay`. */
function project() {
  const files = shopFiles();
  files['graphs/api/domain.yaml'].id = files['graphs/buy/pay/flow.yaml'].domain = 'shop.pay';
  const root = writeFiles(files);
  const run = (id, format, out, ...more) =>
    flowbook(root, ['export', id, '--format', format, '--out', out, ...more]);
  return { root, run, read: (path) => readFileSync(join(root, path), 'utf8') };
}

it('lets the format or kind:id choose between a flow and a domain', async () => {
  const { run, read } = project();
  await run('shop.pay', 'openapi', 'out/api.yaml');
  await run('shop.pay', 'scxml', 'pay.scxml');
  await run('shop.pay', 'svg', 'flow.svg');
  await run('domain:shop.pay', 'svg', 'domain.svg');
  expect(await openApiFaults(parse(read('out/api.yaml')))).toEqual([]);
  expect(read('pay.scxml')).toContain('<scxml');
  expect(read('flow.svg')).toContain('The basket');
  expect(read('domain.svg')).toContain('Invoice');
});

it('keeps technical detail out of the HTML file unless the team is named', async () => {
  const { run, read } = project();
  await run('shop.pay', 'html', 'sent.html');
  await run('shop.pay', 'html', 'team.html', '--audience', 'team');
  expect(read('sent.html')).not.toMatch(/chargeCard|receiptnumber|src\/pay/);
  expect(read('team.html')).toMatch(/receiptnumber/);
});

it.each(['html', 'svg', 'png', 'scxml', 'openapi'])('replaces only its own unedited %s', async (format) => {
  const { root, run, read } = project();
  expect((await run('shop.pay', format, 'file')).code).toBe(0);
  expect((await run('shop.pay', format, 'file')).code).toBe(0);
  appendFileSync(join(root, 'file'), 'my edit');
  expect((await run('shop.pay', format, 'file')).code).toBe(1);
  expect(read('file')).toMatch(/my edit$/);
});

it.each([
  [['shop.pay', 'svg', 'graphs/buy/pay/flow.yaml'], /not an unedited export/],
  [['shop.pya', 'svg', 'a.svg'], /Did you mean "shop.pay"/],
  [['depot.ship', 'openapi', 'a.json'], /is a flow, and --format openapi takes a domain/],
])('refuses %j', async (args, message) => {
  expect(await project().run(...args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});
