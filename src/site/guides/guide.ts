import type { Kind } from '../../read/graph.ts';

export interface Guide {
  /** Empty for the home page's introduction. */
  slug: string;
  title: string;
  description?: string;
  order?: number;
  /** Below the guides' folder, with `/`. */
  path: string;
  /** As messages show it. */
  file: string;
  source: string;
  /** All of it, as MDX sees it under that name. */
  frontmatter: object;
  /** The body of a function that takes a JSX runtime, and returns a module whose default export is the content. */
  code: string;
}

export interface Guides {
  /** In the sidebar's order. */
  pages: Guide[];
  intro?: Guide;
  /** Every graph, also those that are left out or broken, since naming one of those is no slip. */
  known: { kind: Kind; id: string }[];
}

export const allGuides = ({ intro, pages }: Guides): Guide[] => (intro ? [intro, ...pages] : pages);

export const GUIDES_PATH = 'guides/';

export const guidePath = ({ slug }: Guide): string => slug && `${GUIDES_PATH}${slug}/`;

export const GUIDE_FILE = /\.(mdx?|markdown)$/i;

/** The names along a guide's path, without its extension. An index goes by its folder. */
export function namesIn(path: string): string[] {
  const names = path.normalize().replace(GUIDE_FILE, '').split('/');
  return names.at(-1) === 'index' ? names.slice(0, -1) : names;
}

export const FIGURES = ['FlowPlayer', 'FlowDiagram', 'FlowStory', 'Screen', 'PersonaTable'] as const;
export type FigureName = (typeof FIGURES)[number];
export const COMPONENTS = [...FIGURES, 'GraphLink'] as const;
