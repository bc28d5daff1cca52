// The files by which search engines, chats and agents find the site.
import { escape } from 'html-escaper';
import type { Graph } from '../book/graphs.ts';
import { DEFAULT_ACCENT } from './branding.ts';
import type { FileRoute, PageHead } from './route.ts';
import type { Site } from './site.ts';
import { escapeMarkdown } from './text/markdown-writer.ts';
import { clip } from './text/prose.ts';
import { graphPath } from './urls.ts';

/** With the site's address where that is known. */
export const fullUrl = ({ options, href }: Site, path: string): string => (options.site ?? '') + href(path);

export const cardPath = (graph: Pick<Graph, 'kind' | 'id'>): string => `${graphPath(graph)}card.png`;

/** One plain line for a meta tag or a list. */
export const blurbOf = (text: string): string => clip(text.replaceAll('`', ''), 200);

function llmsText(site: Site, pages: PageHead[]): string {
  const { t, title, options } = site;
  const plain = (text: string): string => escapeMarkdown(blurbOf(text));
  const headingOf = ({ graph, path }: PageHead): string =>
    t(graph ? `kinds.${graph.kind}` : path.startsWith('guides/') ? 'kinds.guide' : 'home.overview');
  const item = (page: PageHead): string =>
    `- [${plain(page.title)}](${fullUrl(site, `${page.path}index.md`)})${page.description ? `: ${plain(page.description)}` : ''}\n`;
  const lists = [...Map.groupBy(pages, headingOf)].map(
    ([heading, listed]) => `\n## ${heading}\n\n${listed.map(item).join('')}`,
  );
  return `# ${plain(title)}\n\n> ${plain(options.description ?? t('home.description'))}\n${lists.join('')}`;
}

function sitemap(site: Site, pages: PageHead[]): string {
  const urls = pages.map(({ path }) => `<url><loc>${escape(fullUrl(site, path))}</loc></url>\n`);
  return (
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`
  );
}

function cardRoute({ title, options, t }: Site, graph: Graph): FileRoute {
  const card = {
    title: graph.title,
    summary: graph.summary && blurbOf(graph.summary),
    siteName: title,
    kind: t(`kind.${graph.kind}`),
    accent: options.accent ?? DEFAULT_ACCENT,
  };
  return { path: cardPath(graph), content: async () => (await import('../export/card.ts')).cardPng(card) };
}

export function findableRoutes(site: Site, allPages: PageHead[]): FileRoute[] {
  const { options, book } = site;
  const pages = allPages.filter(({ unlisted }) => !unlisted);
  const hasSitemap = options.site !== undefined && options.audience === 'team';
  // Nothing is disallowed, since a crawler must read a page to see its noindex.
  const robots = `User-agent: *\nAllow: /\n${hasSitemap ? `\nSitemap: ${fullUrl(site, 'sitemap.xml')}\n` : ''}`;
  return [
    { path: 'robots.txt', yields: true, content: () => robots },
    { path: 'llms.txt', yields: true, content: () => llmsText(site, pages) },
    // Without it, GitHub Pages hides the folders that start with an underscore.
    { path: '.nojekyll', yields: true, content: () => '' },
    ...(hasSitemap ? [{ path: 'sitemap.xml', yields: true, content: () => sitemap(site, pages) }] : []),
    ...(options.site === undefined ? [] : book.graphs.map((graph) => cardRoute(site, graph))),
  ];
}
