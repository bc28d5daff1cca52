import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { brokenLinks } from '../support/links.ts';
import { writeFiles } from '../support/project.ts';
import { buildSite, CLI, filesUnder, flowbook } from '../support/site.ts';
import { PRODUCT } from './product.ts';

const WITH_GUIDES = ['--no-app', '--content', 'content'];

const PLAIN = `# Getting *started*

[Home](/) [Flow](/flows/demo/#state-start) [Far](https://example.org/a) <a href="/decisions/">Raw</a>
[Deep](team/Night%20Shift.mdx#hand-over) [Graph](../graphs/demo/flow.yaml) [Draft](later.md) [Code](../app.ts)

[Short](./zebra) [Folder](team/) [Long](notes.markdown)

![A map](pictures/the%20map.svg)

<picture><source srcset="pictures/dark.svg, pictures/the%20map.svg 2x"></picture>

## Content

## Again

## Again

| Left | Right |
| :-- | --: |
| ~~a~~ | b[^why] |

- [x] packed

\`\`\`js
const less = 1 < 2;
\`\`\`

[^why]: Because.
`;

const RICH = `---
title: Night shift
description: After dark.
owner: ops
---
import { GraphLink as Link } from 'flowbook/components';
export const Note = ({ children }) => <aside>{children}</aside>;

# {frontmatter.title}

## Hand over

Kept by {frontmatter.owner}.

<Note>See <Link id="demo" state="done" />, <GraphLink id="domain:ledger" /> and <GraphLink id="ledger">the API</GraphLink>.</Note>

<FlowPlayer id="demo" />
<FlowDiagram id="demo" />
<FlowDiagram id="ledger" />
<FlowStory id="demo" />
<Screen flow="demo" state="start" />

[Back](../start.md)
`;

const FILES = {
  ...PRODUCT,
  'app.ts': '',
  'content/index.md': '---\n# Only a comment.\n---\nWelcome, [start here](start.md).',
  'content/start.md': PLAIN,
  'content/zebra.md': '---\norder: 1\n---\nStripes.',
  'content/notes.markdown': 'Two parts.\n\n# Install\n\n# Use',
  'content/pictures/dark.svg': '<svg/>',
  'content/later.md': '---\ndraft: true\n---\nUnfinished.',
  'content/_part.md': 'A part.',
  'content/team/index.md': '---\ntitle: The team\norder: 2\n---\n',
  'content/team/Night Shift.mdx': RICH,
  'content/pictures/the map.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'content/pictures/unused.svg': '<svg/>',
};

describe('guides under a base', () => {
  let site, plain, rich;
  beforeAll(async () => {
    site = await buildSite(FILES, [...WITH_GUIDES, '--base', '/a/b/']);
    plain = site.read('guides/start/index.html');
    rich = site.read('guides/team/night-shift/index.html');
  });

  it('leaves no link broken and no style inline', () => {
    expect(brokenLinks(site.out, '/a/b/')).toEqual([]);
    expect(plain + rich).not.toMatch(/ style=|<style/);
  });

  it('lists guides by order and then by name, with a folder kept together', () => {
    expect(site.read('llms.txt').match(/(?<=\/a\/b\/guides\/).+(?=\/index\.md)/g)).toEqual([
      'zebra',
      'team',
      'team/night-shift',
      'notes',
      'start',
    ]);
  });

  it('takes the title from the front matter, the first heading or the name', () => {
    expect(rich).toContain('<h1>Night shift</h1>');
    expect(plain.match(/<h1.*?<\/h1>/g)).toEqual(['<h1>Getting started</h1>']);
    expect(site.read('guides/zebra/index.md')).toBe('# Zebra\n\nStripes.\n');
  });

  it('keeps every heading but the one that repeats the title', () => {
    expect(site.read('guides/notes/index.md')).toBe('# Notes\n\nTwo parts.\n\n## Install\n\n## Use\n');
    expect(site.read('guides/team/night-shift/index.md').match(/# Night shift/g)).toHaveLength(1);
  });

  it('lets MDX read the front matter', () => expect(rich).toContain('Kept by ops.'));

  it('follows links with no extension, and each image of a srcset', () => {
    expect(site.read('guides/start/index.md')).toContain(
      '[Short](/a/b/guides/zebra/) [Folder](/a/b/guides/team/) [Long](/a/b/guides/notes/)\n\nA map',
    );
    const pictures = '/a/b/_flowbook/guides/pictures';
    expect(plain).toContain(`srcset="${pictures}/dark.svg, ${pictures}/the%20map.svg 2x"`);
  });

  it('introduces the home page with the index', () => {
    expect(site.read('index.md')).toContain('Welcome, [start here](/a/b/guides/start/).');
  });

  it('leads links to pages, and keeps only the words of one to an unpublished file', () => {
    const text = site.read('guides/start/index.md');
    expect(text).toContain('[Home](/a/b/) [Flow](/a/b/flows/demo/#state-start) [Far](https://example.org/a)');
    expect(text).toContain('[Raw](/a/b/decisions/)');
    expect(text).toContain(
      '[Deep](/a/b/guides/team/night-shift/#hand-over) [Graph](/a/b/flows/demo/) Draft Code',
    );
  });

  it('publishes only the files that a guide names', () => {
    expect(filesUnder(site.out).filter((path) => /pictures|later|part|app\.ts/.test(path))).toEqual([
      '_flowbook/guides/pictures/dark.svg',
      '_flowbook/guides/pictures/the map.svg',
    ]);
  });

  it('gives headings ids that differ from each other and from the frame', () => {
    expect(plain.match(/(?<=<h2 id=")[^"]+/g)).toEqual(['content-1', 'again', 'again-1', 'footnote-label']);
  });

  it('renders GFM and highlights code with classes', () => {
    expect(plain).toContain('<del>a</del>');
    expect(plain).toContain('<th class="written-right">Right</th>');
    expect(plain).toContain('<span class="t-keyword">const</span>');
    expect(plain).toContain('<span class="t-keyword">&lt;</span>');
  });

  it('renders the components, imported or not, with links to the graphs’ own pages', () => {
    expect(rich).toContain('<aside>See <a href="/a/b/flows/demo/#state-done">Demo</a>');
    expect(rich).toContain('<a href="/a/b/domains/ledger/">the API</a>');
    expect(rich).toContain('<delurio-player src="/a/b/flows/demo/player.json"');
    expect(rich).toContain('href="/a/b/domains/ledger/#entity-Posting"');
    expect(site.read('guides/team/night-shift/index.md')).toContain('Your basket');
  });
});

describe('what is published', () => {
  const guidesIn = ({ out }) => filesUnder(out).filter((path) => path.includes('guides/'));

  it('has no guides unless a folder is named', async () => {
    expect(guidesIn(await buildSite(FILES))).toEqual([]);
  });

  it('has none under --only', async () => {
    const site = await buildSite(FILES, [...WITH_GUIDES, '--only', 'demo']);
    expect(guidesIn(site)).toEqual([]);
    expect(site.read('index.md')).not.toContain('Welcome');
  });

  it('tells a stakeholder nothing of a left-out graph', async () => {
    const site = await buildSite(FILES, [...WITH_GUIDES, '--audience', 'stakeholder']);
    const page = site.read('guides/team/night-shift/index.html');
    expect(page).toContain(', an unpublished page and the API.');
    expect(page).not.toMatch(/ledger|Secret|Posting/);
  });
});

/** Builds one guide for each case, and expects its fault on line 3. */
async function expectFaults(cases, args = []) {
  const files = cases.map(([text, , extension = 'mdx'], index) => [
    `content/g${index}.${extension}`,
    `Intro.\n\n${text}\n`,
  ]);
  const root = writeFiles({ ...PRODUCT, 'secret.png': 'x', ...Object.fromEntries(files) });
  const { code, stderr } = await flowbook(root, ['build', ...WITH_GUIDES, ...args]);
  cases.forEach(([, message], index) => expect(stderr).toContain(`${files[index][0]}:3: error: ${message}`));
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(1);
}

describe('faults', () => {
  it('names the file, the line and the nearest name', () =>
    expectFaults([
      [
        '<FlowPlayer id="dmeo" />',
        '<FlowPlayer>: There is no flow or workflow or runbook "dmeo". Did you mean "demo"?',
      ],
      [
        '<Screen flow="demo" state="strat" />',
        '<Screen>: The flow "demo" has no state "strat". Did you mean "start"?',
      ],
      ['<Screen flow="demo" state="done" />', '<Screen>: The state "done" has no screen.'],
      ['<Screen flow="demo" />', '<Screen>: The prop "state" is missing.'],
      ['<FlowStory idd="demo" />', '<FlowStory>: There is no prop "idd". Did you mean "id"?'],
      ['<PersonaTable id="demo" />', '<PersonaTable>: "demo" is a flow, and this takes a nav.'],
      ['<FlowPlyer id="demo" />', 'There is no component <FlowPlyer>. Did you mean "FlowPlayer"?'],
      ['Hello {name}', 'name is not defined.'],
      ['[a](g0.md)', 'There is no guide "g0.md". Did you mean "g0.mdx"?', 'md'],
      ['![a](gone.png)', '"gone.png" does not exist.', 'md'],
      ['![a](../secret.png)', `"../secret.png" is hidden, or is outside the guides' folder.`],
    ]));

  it('still finds a misspelt id in a stakeholder build', () =>
    expectFaults(
      [['<GraphLink id="ledgre" />', '<GraphLink>: There is no graph "ledgre".']],
      ['--audience', 'stakeholder'],
    ));

  it('reports bad syntax and imports', () =>
    expectFaults([
      ['<FlowPlayer id="demo">', 'This is not valid MDX. Expected a closing tag'],
      ['<FlowPlayer id="demo" />', '<FlowPlayer> works only in MDX.', 'md'],
      ["import Chart from './Chart.jsx';", 'A guide can import only from "flowbook/components".'],
      [
        "import { Sreen } from 'flowbook/components';",
        '"flowbook/components" has no "Sreen". Did you mean "Screen"?',
      ],
    ]));

  it('refuses bad front matter, and two guides with one address', async () => {
    const files = { 'content/a.md': '---\norder: first\n---\n', 'content/a/index.md': '' };
    const { stderr } = await flowbook(writeFiles({ ...PRODUCT, ...files }), ['build', ...WITH_GUIDES]);
    expect(stderr).toMatch(/content\/a\.md:2: error: .*order/);
    expect(stderr).toContain('have one address, "/guides/a/"');
  });

  it('shows a fault in dev, and recovers', async () => {
    const root = writeFiles({ ...PRODUCT, 'content/a.mdx': '<FlowStory id="dmeo" />' });
    const child = spawn(process.execPath, [CLI, 'dev', ...WITH_GUIDES, '--port', '0'], { cwd: root });
    onTestFinished(() => child.kill() && once(child, 'exit'));
    let said = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said += text));
    const [url] = await vi.waitUntil(() => /http:\S+\//.exec(said), { timeout: 60_000 });
    const page = async () => (await fetch(`${url}guides/a/`)).text();

    expect(await page()).toContain('content/a.mdx:1: error:');
    writeFiles({ 'content/a.mdx': '<FlowStory id="demo" />' }, root);
    await expect.poll(page, { timeout: 30_000 }).toContain('Your basket');
  });
});
