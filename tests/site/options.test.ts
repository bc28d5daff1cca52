import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { beforeAll, describe, expect, it } from 'vitest';
import { DICTIONARY } from '../../src/words/index.ts';
import { brokenLinks } from '../support/links.ts';
import { writeFiles } from '../support/project.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite, filesUnder, flowbook } from '../support/site.ts';

describe('a site made its own', () => {
  let site;
  beforeAll(async () => {
    site = await buildSite({
      ...shopFiles(),
      'flowbook.yaml': {
        title: 'Dükkân',
        site: 'https://example.com/docs/',
        lang: 'tr',
        words: { tr: { 'flow.map': 'Kroki' } },
        logo: 'art/logo.svg',
        accent: '#0a7d55',
        css: 'art/extra.css',
        public: 'static',
        areas: { depot: 'Depo', buy: 'Satış' },
      },
      'art/logo.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
      'art/extra.css': 'h1 { color: teal }',
      'static/robots.txt': 'ours',
      'static/.env': 'SECRET=1',
      'static/files/a.txt': 'a',
    });
  });

  it('speaks its language, with its own words and areas', () => {
    expect(site.read('flows/shop.pay/index.html')).toContain('<html lang="tr">');
    expect(site.read('flows/shop.pay/index.md')).toMatch(/## Ana senaryo.*## Kroki/s);
    expect(site.read('index.md')).toMatch(/^# Dükkân.*## Depo.*## Satış/s);
  });

  it('links its logo and styles', () => {
    const linked = [...site.read('index.html').matchAll(/"\/docs\/(_flowbook\/(?:logo|custom)[^"]+)"/g)];
    expect(linked.map(([, path]) => site.read(path)).join()).toMatch(/<svg.*#0a7d55.*teal/s);
    expect(brokenLinks(site.out, '/docs/')).toEqual([]);
  });

  it('copies the public folder, but for its dotfiles', () => {
    expect([site.read('robots.txt'), site.read('files/a.txt')]).toEqual(['ours', 'a']);
    expect(existsSync(join(site.out, '.env'))).toBe(false);
  });

  it('can be found', () => {
    const address = 'https://example.com/docs/flows/shop.pay/';
    const html = site.read('flows/shop.pay/index.html');
    expect(html).toContain(`<link rel="canonical" href="${address}">`);
    expect(html).toContain(`<meta property="og:image" content="${address}card.png">`);
    expect(html).toContain('<meta name="description" content="A shopper pays by card.">');
    expect(html).not.toContain('noindex');
    expect(site.read('flows/shop.pay/play/index.html')).toContain('noindex');
    expect(site.read('sitemap.xml')).toContain(`<loc>${address}</loc>`);
    expect(site.read('sitemap.xml')).not.toContain('/play/');
    expect(site.read('llms.txt')).toContain(
      `- [Pay for a basket](${address}index.md): A shopper pays by card.`,
    );
    const card = readFileSync(join(site.out, 'flows/shop.pay/card.png'));
    expect([card.readUInt32BE(16), card.readUInt32BE(20)]).toEqual([1200, 630]);
  });
});

it("does not publish an app's own content and public folders", async () => {
  const site = await buildSite({ ...shopFiles(), 'content/secret.md': '# Secret', 'public/secret.txt': 'x' });
  expect(filesUnder(site.out).filter((path) => path.includes('secret'))).toEqual([]);
});

it.each([
  ['audiance: stakeholder', /flowbook.yaml:1:1: .*Did you mean "audience"/],
  ['audience: stakeholders', /flowbook.yaml:1:11: .*Did you mean "stakeholder"/],
  ['accent: #0a7d55', /flowbook.yaml:1:.*quotes/],
  ['only:\n', /flowbook.yaml:1:1: .*"only" is empty/],
  ['css: ../outside.css', /outside the project/],
  ['public: missing', /not a folder/],
  ['public: graphs', /hold secrets/],
  ['words: { en: { flow.mpa: Chart } }', /Did you mean "flow.map"/],
  ['words: { en: { health.flows: "{count" } }', /health.flows/],
  ['words: { en: { health.flows: "{cuont} flows" } }', /health.flows.*\{cuont\}/],
])('refuses the options %j', async (text, message) => {
  const { code, stderr } = await flowbook(writeFiles({ ...shopFiles(), 'flowbook.yaml': text }), ['build']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
});

it('has every phrase as a valid message in both languages', () => {
  for (const [key, entry] of Object.entries(DICTIONARY)) {
    for (const lang of ['en', 'tr']) {
      expect(
        () => new IntlMessageFormat(entry[lang], lang, undefined, { ignoreTag: true }),
        key,
      ).not.toThrow();
      expect(entry[lang], key).not.toBe('');
    }
  }
});
