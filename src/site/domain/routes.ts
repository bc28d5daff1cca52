import { ofKind } from '../../book/graphs.ts';
import { headOf, page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import { chapterTitle } from './chapter-title.ts';
import ChapterPage from './ChapterPage.astro';
import DomainPage from './DomainPage.astro';
import { chapterPath, chaptersIn } from './links.ts';

export const domainRoutes = (site: Site): Route[] =>
  ofKind(site.book.graphs, 'domain').flatMap((domain) => [
    page(headOf(domain), DomainPage, { domain }),
    ...chaptersIn(site, domain).map((chapter) => {
      const title = `${chapterTitle(chapter, site.t)} · ${domain.title}`;
      return page({ ...headOf(domain), path: chapterPath(domain, chapter), title }, ChapterPage, {
        domain,
        chapter,
      });
    }),
  ]);
