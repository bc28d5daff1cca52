import type { Kind } from '../read/graph.ts';

const FOLDERS: Record<Kind, string> = {
  flow: 'flows',
  nav: 'nav',
  domain: 'domains',
  workflow: 'workflows',
  runbook: 'runbooks',
};

/** Where scripts, styles, fonts and the search index go. */
export const ASSETS = '_flowbook/';

/** The folder of a graph's page, relative to the site's base. */
export const graphPath = ({ kind, id }: { kind: Kind; id: string }): string => `${FOLDERS[kind]}/${id}/`;

/** An element id, safe in a URL whatever the names hold: `sectionId('state', 'atDock')` is `state-atDock`. */
export const sectionId = (prefix: string, ...names: string[]): string =>
  [
    prefix,
    ...names.map((name) => name.replace(/[^\w.-]/g, (unit) => `~${unit.charCodeAt(0).toString(16)}~`)),
  ].join('-');
