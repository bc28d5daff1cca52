import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { PRODUCT } from '../guides/product.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { brokenLinks } from '../support/links.ts';
import { flowFile, scratchFolder, writeFiles } from '../support/project.ts';
import { filesUnder } from '../support/site.ts';
import { astroBuild, astroDev, hostProject } from './host.ts';

const hostPage = (body) => `---
import { FlowDiagram, GraphLink } from 'flowbook/components';
---
<html lang="en"><head><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,"></head><body>
${body}
</body></html>
<style>p { margin: 0 }</style>`;

const HOST = {
  ...PRODUCT,
  'src/pages/index.astro': hostPage('<p><GraphLink id="demo" /></p><FlowDiagram id="demo" />'),
  'content/a.mdx': '[Flow](/flows/demo/)',
};

describe('astro build', () => {
  it('mounts under the host’s base, into a folder outside its root', async () => {
    const out = scratchFolder();
    const config = `base: '/docs', site: 'https://example.org', compressHTML: false, outDir: ${JSON.stringify(out)},
      integrations: [flowbook({ base: '/product/', content: 'content' })]`;
    const { code, output } = await astroBuild(hostProject(config, HOST));
    expect(code, output).toBe(0);

    const read = (path) => readFileSync(join(out, path), 'utf8');
    expect(read('index.html')).toContain('<a href="/docs/product/flows/demo/">Demo</a>');
    expect(read('product/guides/a/index.md')).toContain('(https://example.org/docs/product/flows/demo/)');
    expect(brokenLinks(out, '/docs/')).toEqual([]);
    expect(filesUnder(out).filter((path) => !/^(product|_astro)\//.test(path))).toEqual(['index.html']);
  });

  it('keeps the host’s robots.txt and 404 page when mounted at the root', async () => {
    const files = { ...PRODUCT, 'public/robots.txt': 'Theirs', 'src/pages/404.astro': '<p>Theirs</p>' };
    const root = hostProject("integrations: [flowbook({ public: 'public' })]", files);
    const { code, output } = await astroBuild(root);
    expect(code, output).toBe(0);
    for (const path of ['robots.txt', '404.html'])
      expect(readFileSync(join(root, 'dist', path), 'utf8')).toContain('Theirs');
    expect(filesUnder(join(root, 'dist'))).toContain('flows/demo/index.html');
  });

  it.each([
    ['a page of the host’s is in the way', '/', {}, 'This site has its own "/index.html".'],
    ['a graph does not load', '/product/', { 'graphs/bad/flow.yaml': 'a: [' }, 'graphs/bad/flow.yaml:1:'],
    [
      'a host page names an unknown id',
      '/product/',
      { 'src/pages/index.astro': hostPage('<FlowDiagram id="dmeo" />') },
      'src/pages/index.astro:5: error: <FlowDiagram>: There is no graph "dmeo". Did you mean "demo"?',
    ],
  ])('fails when %s', async (_, base, files, message) => {
    const root = hostProject(`integrations: [flowbook({ base: '${base}' })]`, { ...HOST, ...files });
    const { code, output } = await astroBuild(root);
    expect(output).toContain(message);
    expect(output).not.toMatch(/at .*lib\/(index|chunk)/);
    expect(code).not.toBe(0);
  });
});

describeInBrowser('astro dev', (browser) => {
  let root, server;
  beforeAll(async () => {
    const config = `base: '/docs', trailingSlash: 'never', devToolbar: { enabled: false },
      integrations: [flowbook({ base: '/product/' })]`;
    root = hostProject(config, { ...HOST, 'public/product/robots.txt': 'Theirs' });
    server = await astroDev(root);
  });
  afterAll(() => server?.stop());

  it('serves the host’s files before its own', async () => {
    const text = async (path) => (await fetch(`${server.origin}/docs/product/${path}`)).text();
    expect(await text('robots.txt')).toBe('Theirs');
    expect(await text('llms.txt')).toContain('/docs/product/flows/demo/index.md');
  });

  it.each([
    ['our page', '/docs/product/flows/demo/', 'h1'],
    ['the host’s page', '/docs', 'body > p a'],
  ])('reloads %s when a graph changes', async (name, path, selector) => {
    const { page, problems, close } = await openPage(browser(), server.origin + path);
    await page.locator('.d-svg').first().waitFor();
    // Vite may reload a first visit, which cuts whatever is loading.
    expect(problems.filter((problem) => !problem.startsWith('failed:'))).toEqual([]);
    const title = `Shown on ${name}`;
    writeFiles({ 'graphs/demo/flow.yaml': flowFile({ title }) }, root);
    await page.locator(selector, { hasText: title }).waitFor();
    await close();
  });

  it('lets the process end when it stops', async () => {
    expect(await server.stop()).toBe(0);
  });
});
