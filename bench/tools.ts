// flowbook and its peers: how each is installed, given the workload, and built.
import { fileURLToPath } from 'node:url';
import {
  eventCatalogFiles,
  flowbookFiles,
  likec4Files,
  starlightFiles,
  type Files,
} from './workload/plain-files.ts';
import type { PlainFlow } from './workload/plain-flows.ts';

export interface Tool {
  /** Its folder, and its name in the report. */
  name: string;
  packages: string[];
  files(flows: PlainFlow[]): Files;
  /** Run in the site's folder. It writes `dist`. */
  build: string[];
  env?: Record<string, string>;
  /** The page of the first flow, and the diagram on it. */
  page: string;
  diagram: string;
}

export const FLOWBOOK_COMMAND = [process.execPath, fileURLToPath(new URL('../lib/cli.js', import.meta.url))];

const STARLIGHT = [
  'astro@7.5.8',
  '@astrojs/starlight@0.43.3',
  '@astrojs/markdown-remark@7.3.10',
  'mermaid@11.17.2',
];
const bin = (name: string): string => `../node_modules/.bin/${name}`;

export const FLOWBOOK: Tool = {
  name: 'flowbook',
  packages: [],
  files: flowbookFiles,
  build: [...FLOWBOOK_COMMAND, 'build'],
  page: '/flows/account.flow001/',
  diagram: '.diagram svg',
};

/** Draws nothing when it builds: Mermaid runs in the reader's browser. */
export const STARLIGHT_CLIENT: Tool = {
  name: 'starlight-client',
  packages: [...STARLIGHT, 'astro-mermaid@2.1.0'],
  files: (flows) => starlightFiles(flows, 'browser'),
  build: [bin('astro'), 'build'],
  page: '/account/flow001/',
  diagram: 'pre.mermaid svg',
};

export const STARLIGHT_SVG: Tool = {
  name: 'starlight-svg',
  packages: [...STARLIGHT, 'rehype-mermaid@3.0.0', 'playwright@1.66.1'],
  files: (flows) => starlightFiles(flows, 'build'),
  build: [bin('astro'), 'build'],
  page: '/account/flow001/',
  diagram: 'svg[id^=mermaid]',
};

export const LIKEC4: Tool = {
  name: 'likec4',
  packages: ['likec4@1.59.4'],
  files: likec4Files,
  // Its own Graphviz, which is the default everywhere but in a container.
  build: [bin('likec4'), 'build', 'src', '-o', 'dist', '--no-use-dot'],
  page: '/view/flow001/',
  diagram: '.react-flow',
};

export const EVENT_CATALOG: Tool = {
  name: 'eventcatalog',
  packages: ['@eventcatalog/core@3.48.4'],
  files: eventCatalogFiles,
  build: [bin('eventcatalog'), 'build'],
  // It posts an analytics event on every build and has no switch for that, so its `fetch` is made to fail.
  env: {
    NODE_OPTIONS:
      '--import=data:text/javascript,globalThis.fetch=async()=>Promise.reject(Error(%27offline%27))',
  },
  page: '/docs/flows/flow001/1.0.0/',
  diagram: '.react-flow',
};
