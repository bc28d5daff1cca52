import type { Graph } from '../book/graphs.ts';
import { graphPath } from './urls.ts';

export type Content = string | Uint8Array;

interface Yielding {
  /** Gives way to a file of this name from the `public` folder, or from the site that we are mounted in. */
  yields?: boolean;
}

/** A file of the site, made when asked for. `path` is relative to the base. */
export interface FileRoute extends Yielding {
  path: string;
  content(): Content | Promise<Content>;
}

export interface PageHead extends Yielding {
  /** A folder (`flows/a/`, or `` for home), or a file name that ends in `.html`. */
  path: string;
  title: string;
  description?: string;
  /** The graph that the page is about: it is marked in the sidebar, and gives search its filters. */
  graph?: Pick<Graph, 'kind' | 'id' | 'status'>;
  /** The language, where it is not the site's. */
  lang?: string;
  /** `wide` takes the outline's room too. `bare` has no header or sidebar, and brings its own `<main>`. */
  frame?: 'wide' | 'bare';
  /** Kept out of search, the sitemap and search engines, and given no index.md. */
  unlisted?: boolean;
  /** Kept out of search alone, as it only repeats what other pages say. */
  unsearched?: boolean;
}

/** A page. Its component renders what goes inside `<main>`; index.md and the search text derive from that. */
export interface PageRoute extends PageHead {
  component: unknown;
  props: object;
}

export type Route = FileRoute | PageRoute;

export const isPage = (route: Route): route is PageRoute => 'component' in route;

export const htmlPathOf = ({ path }: PageRoute): string =>
  path.endsWith('.html') ? path : `${path}index.html`;

export const page = <Props extends object>(
  head: PageHead,
  component: (props: Props) => unknown,
  props: NoInfer<Props>,
): PageRoute => ({ ...head, component, props });

/** The head of a graph's own page. */
export const headOf = (graph: Graph): PageHead => ({
  path: graphPath(graph),
  title: graph.title,
  description: graph.summary,
  graph,
});

export const isSearched = (route: Route): boolean => isPage(route) && !route.unlisted && !route.unsearched;
