import type { Report } from '../findings/finding.ts';
import type { Ui } from './ui.ts';

/**
 * Warns of catalog keys that no graph names. Call it only when every graph has loaded, since one that has
 * not may share a catalog.
 */
export function checkCatalogKeys<Flow extends { ui?: Ui }>(
  flows: Flow[],
  navKeys: ReadonlySet<string>,
  reportFor: (flow: Flow) => Report,
): void {
  const catalogs = flows.flatMap(({ ui }) => ui?.catalog ?? []);
  const settled = new Map(catalogs.map(({ path }) => [path, new Set<string>()]));
  for (const { path, used } of catalogs) for (const key of used) settled.get(path)!.add(key);

  for (const flow of flows) {
    for (const { key, place } of flow.ui?.catalog.unused ?? []) {
      const keys = settled.get(flow.ui!.catalog.path)!;
      if (keys.has(key) || navKeys.has(key)) continue;
      keys.add(key);
      reportFor(flow)('catalog-key-unused', place, `No screen shows "${key}".`, {
        element: `catalog/${key}`,
      });
    }
  }
}
