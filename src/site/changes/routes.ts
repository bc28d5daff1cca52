import { page, type Route } from '../route.ts';
import { screenRoutes } from '../screens/routes.ts';
import type { Site } from '../site.ts';
import ChangesPage from './ChangesPage.astro';
import GraphChangePage from './GraphChangePage.astro';
import { changePath, CHANGES_PATH, planOf } from './plan.ts';
import { summaryOf } from './summary.ts';

export function changeRoutes(site: Site): Route[] {
  if (!site.changes) return [];
  const { t } = site;
  const { graphs, isOnePage } = planOf(site);
  return [
    page({ path: CHANGES_PATH, title: t('changes.title'), unlisted: true }, ChangesPage, {}),
    { path: `${CHANGES_PATH}index.md`, content: () => summaryOf(site) },
    ...(isOnePage ? [] : graphs).map((graph) => {
      const title = t('changes.titleOf', { title: graph.title });
      return page({ path: changePath(graph), title, unlisted: true }, GraphChangePage, { graph });
    }),
    ...oldKitRoutes(site),
  ];
}

/** The stylesheets and fonts that the old screens need, and that no published flow does. */
function oldKitRoutes(site: Site): Route[] {
  const drawn = site.changes!.graphs.filter(({ screens }) => screens.some(({ before }) => before));
  const kits = new Map(
    drawn.flatMap(({ before, kits: { before: kit } }) =>
      before?.kind === 'flow' && kit ? [[before.ui!.kit!.path, kit] as const] : [],
    ),
  );
  const graphs = drawn.map(({ before }) => before!);
  const published = new Set(screenRoutes(site).map(({ path }) => path));
  return screenRoutes({ ...site, book: { ...site.book, graphs, kits } }).filter(
    ({ path }) => !published.has(path),
  );
}
