import { ofKind } from '../../book/graphs.ts';
import { page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import { graphPath } from '../urls.ts';
import BrokenPage from './BrokenPage.astro';
import DecisionsPage from './DecisionsPage.astro';
import HomePage from './HomePage.astro';
import NotFoundPage from './NotFoundPage.astro';

/** The pages that are about the product as a whole. */
export function homeRoutes({ book, options, title, t }: Site): Route[] {
  const description = options.description ?? t('home.description');
  const flows = ofKind(book.graphs, 'flow').filter(({ decisions }) => decisions.length > 0);
  const decisionsHead = {
    path: 'decisions/',
    title: t('decisions.title'),
    description: t('decisions.description'),
    unsearched: true,
  };
  return [
    page({ path: '', title, description, frame: 'wide' }, HomePage, {}),
    page(decisionsHead, DecisionsPage, { flows }),
    page({ path: '404.html', title: t('notFound.title'), unlisted: true, yields: true }, NotFoundPage, {}),
    ...book.broken.map((graph) =>
      page({ path: graphPath(graph), title: t('broken.title'), unlisted: true }, BrokenPage, { graph }),
    ),
  ];
}
