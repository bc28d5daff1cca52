import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { beforeAll, describe, expect, it } from 'vitest';
import { node, screenFiles } from '../screens/support.ts';
import { describeInBrowser, pageProblems } from '../support/browser.ts';
import { brokenLinks } from '../support/links.ts';
import { flowFile, header } from '../support/project.ts';
import { filesUnder, flowbook, serve } from '../support/site.ts';
import { flow, repository } from './support.ts';

async function build(before, after, ...args) {
  const root = repository(before, after);
  const { code, stderr } = await flowbook(root, ['build', '--no-app', '--compare', 'main', ...args]);
  if (code !== 0) throw new Error(stderr);
  const out = join(root, 'dist');
  return { out, read: (path) => readFileSync(join(out, path), 'utf8') };
}

const HOSTILE = '@team #12 <img src=x> [a](https://evil.example) www.evil.example `b` GH-1 a@evil.example';

const styled = (color, id) =>
  screenFiles({
    id,
    kit: { components: { Text: { template: '<p>{text}</p>', css: `p{color:${color}}` } } },
    nodes: { note: node('Text', 'Hello') },
  });

describe('a small change', () => {
  let site;
  const version = (color, summary, never) => {
    const files = styled(color, 'demo');
    Object.assign(files['graphs/demo/flow.yaml'], {
      title: HOSTILE,
      summary,
      assertions: [{ id: 'one', say: HOSTILE, never }],
    });
    return { ...files, 'graphs/same/flow.yaml': flowFile({ id: 'same' }) };
  };
  beforeAll(async () => {
    const before = {
      ...version('darkred', 'Pay by card at the desk.', 'false'),
      'graphs/gone/flow.yaml': flowFile({ id: 'gone' }),
      'graphs/new/flow.yaml': '[',
    };
    const after = {
      ...version('navy', 'Pay by cash at the desk.', "state == 'done'"),
      'graphs/new/flow.yaml': flowFile({ id: 'new' }),
    };
    site = await build(before, after, '--site', 'https://docs.example/app/');
  });

  it('is told on one page, the broken guarantee first', () => {
    const html = site.read('changes/index.html');
    expect(html.indexOf('Guarantee broke')).toBeLessThan(html.indexOf('id="flow-demo"'));
    expect(html).toMatch(/Guarantee broke[^]*Pay by <del[^>]*>card<\/del><ins[^>]*>cash<\/ins> at the desk/);
    expect(html).toContain('It did not load at main');
    expect(filesUnder(join(site.out, 'changes'))).toEqual(['index.html', 'index.md']);
    expect(brokenLinks(site.out, '/app/')).toEqual([]);
  });

  it('draws each side with its own kit', () => {
    const sheets = [...site.read('changes/index.html').matchAll(/href="\/app\/(_screens\/\w+\.css)"/g)];
    expect(sheets.map(([, path]) => /p\{color:(darkred|navy)/.exec(site.read(path))[1])).toEqual([
      'darkred',
      'navy',
    ]);
  });

  it('marks the changed graphs in the sidebar', () => {
    const sidebar = /<nav id="sidebar"[^]*?<\/nav>/.exec(site.read('flows/same/index.html'))[0];
    const linkTo = (path) => new RegExp(`<a href="/app/${path}"[^]*?</a>`).exec(sidebar)[0];
    expect(linkTo('changes/')).toContain('Changes');
    expect(linkTo('flows/demo/')).toContain('aria-label="Changed"');
    expect(linkTo('flows/same/')).not.toContain('change-sign');
  });

  it('has a summary with absolute links, in which graph text is inert', () => {
    const html = new MarkdownIt({ html: true, linkify: true }).render(site.read('changes/index.md'));
    expect(html).toContain('<strong>Guarantee broke</strong>');
    const links = [...html.matchAll(/href="([^"#]*)/g)].map(([, href]) => href);
    expect(new Set(links)).toEqual(new Set(['https://docs.example/app/changes/']));
    expect(html.replaceAll('\u2060', '')).toContain('@team #12 &lt;img');
    expect(html).not.toMatch(/<img|@\w|#\d|GH-\d|www\./);
  });

  describeInBrowser('in a browser', (browser) => {
    it('has no problem', async () => {
      const server = await serve(site.out, { base: '/app/' });
      expect(await pageProblems(browser(), `${server.url}changes/`).finally(server.close)).toEqual([]);
    });
  });
});

it('tells a kit edit once, and keeps the summary short however much changed', async () => {
  const version = (color, word) => {
    const shared = Array.from({ length: 8 }, (_, index) => styled(color, `shared${index}`));
    const own = Array.from({ length: 16 }, (_, index) => {
      const assertions = Array.from({ length: 30 }, (_, id) => ({
        id: `a${id}`,
        say: `${word} ${index} `.repeat(60),
        never: String(word === 'new'),
      }));
      return { [`graphs/own/f${index}/flow.yaml`]: flowFile({ id: `own${index}`, assertions }) };
    });
    return Object.assign({}, ...shared, ...own);
  };
  const { out, read } = await build(version('darkred', 'old'), version('navy', 'new'));
  const overview = read('changes/index.html');
  expect(overview).toContain('The same change in 8 graphs');
  expect(overview.match(/class="screen"/g)).toHaveLength(2);
  expect(overview).toContain('aria-label="16 changed"');
  expect(read('changes/flows/own15/index.html').match(/class="change-outcome"/g)).toHaveLength(30);
  expect(read('changes/index.md').length).toBeLessThan(40_000);
  expect(read('changes/index.md')).toMatch(/^- and \d+ more$/m);
  expect(brokenLinks(out)).toEqual([]);
});

it('publishes no byte of the old side that --audience and --only leave out', async () => {
  const version = (word) => ({
    ...flow({
      title: `Shown ${word}`,
      domain: 'demo.api',
      states: {
        start: {
          source: `src/planted${word}.ts:1`,
          invoke: { action: `planted${word}` },
          on: { DONE: { target: 'done', starts: { flow: `planted.${word}` } } },
        },
        done: { type: 'final', code: `planted${word}`, response: { body: `planted${word}` } },
      },
    }),
    'graphs/api/domain.yaml': { ...header('domain', 'demo.api'), actions: { [`planted${word}`]: {} } },
    [`graphs/${word}/flow.yaml`]: flowFile({ id: `planted.${word}` }),
    [`graphs/planted-${word}/flow.yaml`]: '[',
  });
  const [before, after] = [version('old'), version('new')];
  delete after['graphs/planted-new/flow.yaml'];
  const { out, read } = await build(before, after, '--audience', 'stakeholder', '--only', 'demo*');
  expect(read('changes/index.md')).toContain('“Shown old” → “Shown new”');
  expect(filesUnder(out).filter((path) => read(path).includes('planted'))).toEqual([]);
});

it('exits 1 on an unknown ref, with no stack trace', async () => {
  const { code, stderr } = await flowbook(repository(flow(), flow()), ['build', '--compare', 'nope']);
  expect(code).toBe(1);
  expect(stderr).toContain('Git knows no commit "nope"');
  expect(stderr).not.toMatch(/^\s+at /m);
});
