// The shared workload, written in each tool's own input format.
import type { PlainFlow } from './plain-flows.ts';
import { capital } from './random.ts';

/** Text by path. */
export type Files = Record<string, string>;

type Lines = string | Lines[];

const lines = (...parts: Lines[]): string => `${(parts as unknown[]).flat(Infinity).join('\n')}\n`;
/** A JSON string is also a string in YAML, LikeC4 and Mermaid. */
const quoted = JSON.stringify;
const eachFlow = (flows: PlainFlow[], write: (flow: PlainFlow) => [string, string]): Files =>
  Object.fromEntries(flows.map(write));
const stateSections = ({ states }: PlainFlow): Lines => [
  '',
  '## States',
  states.map(({ title, description }) => ['', `### ${title}`, '', description]),
];

export const flowbookFiles = (flows: PlainFlow[]): Files =>
  eachFlow(flows, ({ area, name, title, summary, main, states }) => [
    `graphs/${area}/${name}/flow.yaml`,
    lines(
      ['schema: delurio-graph/0', 'kind: flow', `id: ${area}.${name}`, 'status: proposed'],
      [`title: ${quoted(title)}`, `summary: ${quoted(summary)}`, `main: { events: [${main.join(', ')}] }`],
      [`initial: ${states[0]!.id}`, 'states:'],
      states.map((state) => [
        `  ${state.id}:`,
        `    title: ${quoted(state.title)}`,
        `    description: ${quoted(state.description)}`,
        state.final ? '    type: final' : '    on:',
        state.out.map(({ event, to, say }) => `      ${event}: { target: ${to}, say: ${quoted(say)} }`),
      ]),
    ),
  ]);

export const likec4Files = (flows: PlainFlow[]): Files => ({
  'src/spec.c4': lines(
    'specification {',
    ['  element process', '  element step', '  element exit { style { color green } }'],
    '}',
  ),
  ...eachFlow(flows, ({ area, name, title, summary, states }) => [
    `src/${area}/${name}.c4`,
    lines(
      ['model {', `  ${name} = process ${quoted(title)} {`, `    description ${quoted(summary)}`],
      states.map(
        (state) =>
          `    ${state.id} = ${state.final ? 'exit' : 'step'} ${quoted(state.title)} { description ${quoted(state.description)} }`,
      ),
      states.map(({ id, out }) => out.map(({ to, say }) => `    ${id} -> ${to} ${quoted(say)}`)),
      ['  }', '}', 'views {', `  view ${name} {`, `    title ${quoted(`${capital(area)} / ${title}`)}`],
      [`    description ${quoted(summary)}`, `    include ${name}.*`, '  }', '}'],
    ),
  ]),
});

export const eventCatalogFiles = (flows: PlainFlow[]): Files => ({
  'eventcatalog.config.js': `export default ${quoted({
    title: 'Flows',
    organizationName: 'Example',
    cId: '00000000-0000-4000-8000-000000000000',
  })};\n`,
  'public/.keep': '',
  ...eachFlow(flows, (flow) => [
    `flows/${flow.name}/index.mdx`,
    lines(
      ['---', `id: ${flow.name}`, `name: ${quoted(flow.title)}`, 'version: 1.0.0'],
      [`summary: ${quoted(flow.summary)}`, 'steps:'],
      flow.states.map((state) => [
        `  - id: ${state.id}`,
        `    title: ${quoted(state.title)}`,
        `    summary: ${quoted(state.description)}`,
        state.final ? [] : '    next_steps:',
        state.out.map(({ to, say }) => `      - { id: ${to}, label: ${quoted(say)} }`),
      ]),
      ['---', '', '<NodeGraph />'],
      stateSections(flow),
    ),
  ]),
});

const STARLIGHT_CONFIGS = {
  browser: `import mermaid from 'astro-mermaid';
export default defineConfig({ integrations: [mermaid(), starlight({ title: 'Flows' })] });`,
  build: `import { unified } from '@astrojs/markdown-remark';
import rehypeMermaid from 'rehype-mermaid';
const args = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'];
const rehypePlugins = [[rehypeMermaid, { launchOptions: { executablePath: process.env.CHROMIUM, args } }]];
export default defineConfig({ markdown: { processor: unified({ rehypePlugins }) }, integrations: [starlight({ title: 'Flows' })] });`,
};

export const starlightFiles = (flows: PlainFlow[], drawnIn: keyof typeof STARLIGHT_CONFIGS): Files => ({
  'astro.config.mjs': lines(
    "import { defineConfig } from 'astro/config';",
    "import starlight from '@astrojs/starlight';",
    STARLIGHT_CONFIGS[drawnIn],
  ),
  'src/content.config.ts': lines(
    "import { defineCollection } from 'astro:content';",
    "import { docsLoader } from '@astrojs/starlight/loaders';",
    "import { docsSchema } from '@astrojs/starlight/schema';",
    'export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };',
  ),
  'src/content/docs/index.md': lines('---', 'title: Flows', '---', '', `${flows.length} product flows.`),
  ...eachFlow(flows, (flow) => [
    `src/content/docs/${flow.area}/${flow.name}.md`,
    lines(
      ['---', `title: ${quoted(flow.title)}`, `description: ${quoted(flow.summary)}`, '---'],
      ['', flow.summary, '', '```mermaid', 'stateDiagram-v2'],
      flow.states.map(({ id, title }) => `  state ${quoted(title)} as ${id}`),
      `  [*] --> ${flow.states[0]!.id}`,
      flow.states.map(({ id, out }) => out.map(({ to, say }) => `  ${id} --> ${to}: ${say}`)),
      '```',
      stateSections(flow),
    ),
  ]),
});
