// These components are compiled by the host's Vite, and the graphs are read by the integration outside it.
// The two meet on a global, so no graph ever becomes a module.

export interface Bridge {
  /** HTML. It is empty for a graph that is not published. */
  figure(
    name: 'FlowPlayer' | 'FlowDiagram' | 'FlowStory' | 'Screen' | 'PersonaTable',
    props: object,
  ): Promise<string>;
  /** `scripts` is empty outside `dev`. */
  link(props: object): Promise<{ href?: string; title: string; scripts: string[] }>;
}

const KEY = Symbol.for('flowbook.bridge');
const shared = globalThis as { [KEY]?: Bridge };

export function offerBridge(offered: Bridge): void {
  shared[KEY] = offered;
}

export function bridge(): Bridge {
  if (shared[KEY]) return shared[KEY];
  throw new Error(
    'The components of "flowbook/components" need flowbook() among the integrations in astro.config, ' +
      'and a page that is prerendered in Node.',
  );
}
