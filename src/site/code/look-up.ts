import { ANCHOR_STATUSES, isDrift, type RatedAnchor, type Target } from '../../anchors/model.ts';
import { linkTo } from '../../anchors/repository.ts';
import type { Graph } from '../../book/graphs.ts';
import type { Finding } from '../../findings/finding.ts';
import { keyOf } from '../../read/graph.ts';
import { perSite, type Site } from '../site.ts';

export const FINDINGS_PATH = 'findings/';
export const GAPS_PATH = 'gaps/';

/** The address of a file of the app, or of a graph's own file, where its repository is known. */
export function hostHref(
  { book }: Site,
  of: 'app' | 'graphs',
  target: Target | undefined,
): string | undefined {
  const repository = book.code?.repositories[of];
  return repository && target && linkTo(repository, target);
}

const anchorsBySource = perSite(({ book }) => {
  const byGraph = [...(book.code?.anchors ?? [])];
  return new Map(byGraph.map(([key, anchors]) => [key, Map.groupBy(anchors, ({ source }) => source)]));
});

const weight = ({ status }: RatedAnchor): number =>
  ANCHOR_STATUSES.indexOf(status) + (isDrift(status) ? ANCHOR_STATUSES.length : 0);

/** Elements with the same `source` differ only if they were locked at different times. The worse one counts. */
export const anchorOf = (site: Site, graph: Graph, source: string): RatedAnchor | undefined =>
  anchorsBySource(site)
    .get(keyOf(graph))
    ?.get(source)
    ?.reduce((worst, anchor) => (weight(anchor) > weight(worst) ? anchor : worst));

const graphsByKey = perSite(({ book }) => new Map(book.graphs.map((graph) => [keyOf(graph), graph])));

/** The published graph that a finding is about. */
export const graphOf = (site: Site, { graph }: Finding): Graph | undefined =>
  graph === undefined ? undefined : graphsByKey(site).get(graph);
