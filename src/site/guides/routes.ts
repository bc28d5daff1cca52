import { page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import { throwFaults } from './faults.ts';
import { allGuides, guidePath, GUIDES_PATH } from './guide.ts';
import GuidePage from './GuidePage.astro';
import GuidesPage from './GuidesPage.astro';
import { runGuide } from './run-guide.ts';

export function guideRoutes(site: Site): Route[] {
  const { pages } = site.guides;
  // Running a guide draws nothing yet. It finds its files, and its faults before any page is written.
  const runs = allGuides(site.guides).map((guide) => {
    const { files, faults } = runGuide(site, guide);
    return { files, faults };
  });
  throwFaults(runs.flatMap(({ faults }) => faults));

  const listHead = { path: GUIDES_PATH, title: site.t('kinds.guide'), unsearched: true };
  return [
    ...(pages.length > 0 ? [page(listHead, GuidesPage, {})] : []),
    ...pages.map((guide, index) =>
      page({ path: guidePath(guide), title: guide.title, description: guide.description }, GuidePage, {
        guide,
        previous: pages[index - 1],
        next: pages[index + 1],
      }),
    ),
    ...new Map(runs.flatMap(({ files }) => files).map((file) => [file.path, file])).values(),
  ];
}
