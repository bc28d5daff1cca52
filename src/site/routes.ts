import { readdirSync, readFileSync } from 'node:fs';
import { factsOf } from '../book/facts.ts';
import { keyOf } from '../read/graph.ts';
import { libFile } from '../read/installation.ts';
import { brandingOf } from './branding.ts';
import { changeRoutes } from './changes/routes.ts';
import { codeRoutes } from './code/routes.ts';
import { domainRoutes } from './domain/routes.ts';
import { findableRoutes } from './findable.ts';
import { flowRoutes } from './flow/routes.ts';
import { guideRoutes } from './guides/routes.ts';
import { homeRoutes } from './home/routes.ts';
import { navRoutes } from './nav/routes.ts';
import { playerRoutes } from './player/routes.ts';
import { withPublicFiles } from './public-files.ts';
import { isPage, type FileRoute, type Route } from './route.ts';
import { runbookRoutes } from './runbook/routes.ts';
import { screenRoutes } from './screens/routes.ts';
import { perSite, type Site } from './site.ts';
import { ASSETS, graphPath } from './urls.ts';
import { workflowRoutes } from './workflow/routes.ts';

/** Every page and file of a site, but for those derived from the pages: index.md and the search index. */
export const routesOf = perSite((site): Route[] => {
  const own = ownRoutes(site);
  return withPublicFiles(site, [...own, ...findableRoutes(site, own.filter(isPage))]);
});

const ownRoutes = (site: Site): Route[] => [
  ...homeRoutes(site),
  ...guideRoutes(site),
  ...flowRoutes(site),
  ...navRoutes(site),
  ...domainRoutes(site),
  ...workflowRoutes(site),
  ...runbookRoutes(site),
  ...codeRoutes(site),
  ...changeRoutes(site),
  ...playerRoutes(site),
  ...screenRoutes(site),
  ...brandingOf(site).routes,
  ...compiledFiles(),
  { path: 'graphs.json', content: () => graphsJson(site) },
];

function compiledFiles(): FileRoute[] {
  return [
    { path: 'player.js', content: () => readFileSync(libFile('player-script.js')) },
    ...readdirSync(libFile('assets')).map((name) => ({
      path: ASSETS + name,
      content: () => readFileSync(libFile('assets', name)),
    })),
  ];
}

function graphsJson({ book }: Site): string {
  const graphs = book.graphs.map((graph) => ({
    id: graph.id,
    kind: graph.kind,
    title: graph.title,
    status: graph.status,
    url: graphPath(graph),
    ...factsOf(graph),
    anchors: book.code?.anchorCounts.get(keyOf(graph)),
  }));
  return `${JSON.stringify({ version: 1, graphs }, null, 2)}\n`;
}
