import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { beforeAll, expect, it } from 'vitest';
import { button } from '../player/locate.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { brokenLinks } from '../support/links.ts';
import { buildSite, filesUnder, flowbook, serve } from '../support/site.ts';
import { everyField } from './every-field.ts';

/** Ends every context that text is put in, then asks for a script and a fetch. Addresses stay on the test's server. */
const MARKUP = `<img src=/planted onerror=planted=1>`;
const HOSTILE = `"'--></script></title></textarea></template>]]>${MARKUP}<svg onload=planted=1>&lt;$& ![a](/planted)\u001b[2J\uffff`;
const NAME = `a"'>${MARKUP}`;

const fields = new Set();
const say = (field) => fields.add(field) && `${field}: ${HOSTILE}`;
const files = {
  ...everyField({ say, name: NAME }),
  'favicon.ico': '',
  'graphs/.env': 'KEY=hunter2',
  'graphs/demo/passwords.txt': 'hunter2',
  'flowbook.yaml': { title: say('site.title'), description: say('site.description') },
};

let site;
const published = (pattern) => filesUnder(site.out).filter((path) => pattern.test(path));
beforeAll(async () => {
  site = await buildSite(files, ['--app', '.', '--site', 'https://example.com']);
});

it('publishes no binding, secret sample, stray file, source text or path of this machine', () => {
  const leaks = (path) =>
    ['hunter2', 'confidential', site.root, process.cwd()].some((secret) =>
      readFileSync(join(site.out, path)).includes(secret),
    );
  expect(published(/./).filter(leaks)).toEqual([]);
});

it('keeps it from driving a terminal', async () => {
  const { stdout } = await flowbook(site.root, ['check']);
  expect(stdout).toContain('\\u001b[2J');
  expect(stdout).not.toContain('\u001b');
});

it('links to things with hostile names', () => expect(brokenLinks(site.out)).toEqual([]));

it('keeps it text in Markdown', () => {
  const markdown = new MarkdownIt({ html: true });
  const acts = (path) => /<(img|svg|\/script)|href="[^"]*\/planted/.test(markdown.render(site.read(path)));
  expect(published(/\.md$|^llms/).filter(acts)).toEqual([]);
});

describeInBrowser('with no CSP to fall back on', (browser) => {
  /** Looks into shadow roots too. `isBroken` is for a file that is not well-formed XML. */
  const look = (page) =>
    page.evaluate(() => {
      const roots = [document];
      for (const root of roots)
        roots.push(...[...root.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []));
      for (const root of roots) root.querySelectorAll('script').forEach((script) => script.remove());
      return {
        text: roots.map((root) => (root.body ?? root.documentElement ?? root).textContent).join(' '),
        acted:
          'planted' in window ||
          roots.some((root) => root.querySelector('[onerror], [onload], [src$=planted], [href$="/planted"]')),
        isBroken: document.querySelector('parsererror') !== null,
      };
    });

  async function visit(url, act = async () => {}) {
    const { page, problems, close } = await openPage(browser(), url);
    await act(page);
    const { text, ...seen } = await look(page);
    expect({ ...seen, problems }, url).toEqual({ acted: false, isBroken: false, problems: [] });
    await close();
    return text.replace(/\s+/g, ' ');
  }

  it('shows every field as it was written, and nothing runs or is fetched', async () => {
    const server = await serve(site.out, { headers: {} });
    let shown = '';
    for (const path of published(/\.html$/)) shown += await visit(server.url + path);
    await visit(server.url, async (page) => {
      await page.keyboard.press('/');
      await page.getByRole('searchbox').fill('onerror');
      await page.locator('.search-results a').first().waitFor();
    });
    await visit(`${server.url}flows/demo/play/`, async (page) => {
      const player = page.locator('delurio-player');
      await player.evaluate((element) => element.setAttribute('mode', 'tour'));
      await page.getByText('tour.tourTitle').first().waitFor();
      for (const next of ['tour.caption', 'tour.cardBody']) {
        shown += await player.evaluate((element) => element.shadowRoot.textContent);
        await button(player, 'Next').click();
        await page.getByText(next).first().waitFor();
      }
      shown += await player.evaluate((element) => element.shadowRoot.textContent);
    });
    server.close();
    // The start may lose a quote to DOT, or gain a backslash from JSON.
    const isShown = (field) => new RegExp(`${field}: .{0,60}${MARKUP}`).test(shown);
    expect([...fields].filter((field) => !isShown(field))).toEqual([]);
  });

  it('keeps it text in exports', async () => {
    const exports = [
      ['demo', 'html'],
      ['demo', 'scxml'],
      ['demo', 'svg'],
      ['api', 'svg'],
    ];
    const server = await serve(site.root, { headers: {} });
    for (const [id, format] of exports) {
      const file = `${id}.${format === 'scxml' ? 'xml' : format}`;
      expect(await flowbook(site.root, ['export', id, '--format', format, '--out', file])).toMatchObject({
        code: 0,
      });
      expect(await visit(server.url + file)).toContain('onerror');
    }
    server.close();
  });
});
