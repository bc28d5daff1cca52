import type { Book } from '../book/book.ts';
import type { Graph, GraphOf } from '../book/graphs.ts';
import type { Options } from '../book/options.ts';
import type { Changes } from '../compare/model.ts';
import type { LayOut } from '../diagram/elk.ts';
import type { Finding } from '../findings/finding.ts';
import { keyOf, type Kind } from '../read/graph.ts';
import { installation } from '../read/installation.ts';
import { translator, type Translate } from '../words/index.ts';
import type { Guides } from './guides/guide.ts';
import { ASSETS, graphPath } from './urls.ts';

export interface SiteInput {
  book: Book;
  /** Set with `--compare`. */
  changes?: Changes;
  options: Options;
  layOut: LayOut;
  guides: Guides;
  /** Set in `dev`: names this reading of the files, so that a page knows when it is stale. */
  live?: string;
}

/** All that a page is rendered from. Components get it as `Astro.locals.site`. */
export interface Site extends SiteInput {
  title: string;
  t: Translate;
  /** The URL of a path in the site. Every link goes through this, so `--base` holds everywhere. */
  href(path: string): string;
  /** The URL of a compiled script or stylesheet: `asset('diagram.js')` for src/site/client/diagram.ts. */
  asset(name: string): string;
  graph<K extends Kind>(kind: K, id: string): GraphOf<K> | undefined;
  /** Nothing for a graph that is not published, so that no link is ever dead. */
  graphHref(kind: Kind, id: string, section?: string): string | undefined;
  findingsOf(graph: { kind: Kind; id: string }): Finding[];
}

export function createSite(input: SiteInput): Site {
  const { book, options } = input;
  const graphs = new Map<string, Graph>(book.graphs.map((graph) => [keyOf(graph), graph]));
  const findings = Map.groupBy(book.findings, ({ graph }) => graph);
  const href = (path: string): string => options.base + path;
  const t = translator(options.lang, options.words);
  return {
    ...input,
    title: options.title ?? t('site.defaultTitle'),
    t,
    href,
    asset(name) {
      const file = installation().assets[name];
      if (!file) throw new Error(`There is no compiled asset "${name}".`);
      return href(ASSETS + file);
    },
    graph: <K extends Kind>(kind: K, id: string) => graphs.get(keyOf({ kind, id })) as GraphOf<K> | undefined,
    graphHref: (kind, id, section) =>
      graphs.has(keyOf({ kind, id }))
        ? href(graphPath({ kind, id })) + (section ? `#${section}` : '')
        : undefined,
    findingsOf: (graph) => findings.get(keyOf(graph)) ?? [],
  };
}

/** Computes something about a whole site once, however many pages ask for it. */
export function perSite<Value>(compute: (site: Site) => Value): (site: Site) => Value {
  const computed = new WeakMap<Site, Value>();
  return (site) => computed.getOrInsertComputed(site, compute);
}
