import { checkOnly, filterBook } from '../book/audience.ts';
import type { Engine } from '../book/engine.ts';
import type { Options } from '../book/options.ts';
import { assembleAndCompare } from '../compare/compare.ts';
import type { Finding } from '../findings/finding.ts';
import { openProject, type Project } from '../read/project.ts';
import { loadGuides } from './guides/load.ts';
import { createSite, type Site } from './site.ts';

export interface OpenedSite {
  project: Project;
  site: Site;
  /** All findings, also those that the site's audience is not shown. */
  findings: Finding[];
}

/** Reads everything that a site is made from. The CLI, the dev server and the integration all start here. */
export async function openSite(options: Options, engine: Engine, live?: string): Promise<OpenedSite> {
  const project = openProject(options.graphs);
  engine.prepareLayouts();
  const { whole, changes } = await assembleAndCompare(project, options, engine);
  if (whole.graphs.length > 0) checkOnly(whole, options.only);
  const book = filterBook(whole, options);
  const site = createSite({
    book,
    changes,
    options,
    layOut: engine.layOut,
    guides: await loadGuides(options, whole),
    live,
  });
  return { project, site, findings: whole.findings };
}
