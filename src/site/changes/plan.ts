// Decides what goes on which page, so that no page grows out of hand when one edit reaches many graphs.
import { allChanges } from '../../compare/diff-parts.ts';
import { OUTCOME_TONES, type GraphChange, type Outcome } from '../../compare/model.ts';
import { keyOf } from '../../read/graph.ts';
import { perSite, type Site } from '../site.ts';
import { graphPath, sectionId } from '../urls.ts';

export const CHANGES_PATH = 'changes/';

/** Up to these, every graph is told in full on the overview. A pair of screens weighs as much as ten rows. */
const ONE_PAGE = { graphs: 5, weight: 120, screenWeight: 10 };
/** A change of up to this many rows is told once for all the graphs that share it. */
const SHARED_ROWS = 10;

export interface Plan {
  /** The gravest first. */
  graphs: GraphChange[];
  outcomes: { graph: GraphChange; outcome: Outcome }[];
  /** The graphs again, with those that changed in the same way together. */
  groups: GraphChange[][];
  isOnePage: boolean;
}

const GRAVITY = Object.keys(OUTCOME_TONES);

export const rowsOf = ({ parts }: GraphChange): number =>
  allChanges(parts).reduce((sum, { edits }) => sum + Math.max(1, edits.length), 0);

function likenessOf(graph: GraphChange): string {
  const isShareable = graph.parts.length > 0 && graph.outcomes.length === 0 && rowsOf(graph) <= SHARED_ROWS;
  return isShareable ? JSON.stringify(graph.parts) : keyOf(graph);
}

export const planOf = perSite(({ changes }): Plan => {
  const outcomes = changes!.graphs
    .flatMap((graph) => graph.outcomes.map((outcome) => ({ graph, outcome })))
    .toSorted((a, b) => GRAVITY.indexOf(a.outcome.type) - GRAVITY.indexOf(b.outcome.type));
  const graphs = [...new Set([...outcomes.map(({ graph }) => graph), ...changes!.graphs])];
  const weight = graphs.reduce(
    (sum, graph) => sum + rowsOf(graph) + graph.screens.length * ONE_PAGE.screenWeight,
    0,
  );
  return {
    graphs,
    outcomes,
    groups: [...Map.groupBy(graphs, likenessOf).values()],
    isOnePage: graphs.length === 1 || (graphs.length <= ONE_PAGE.graphs && weight <= ONE_PAGE.weight),
  };
});

export const changePath = (graph: GraphChange): string => CHANGES_PATH + graphPath(graph);

export const changeId = ({ kind, id }: GraphChange): string => sectionId(kind, id);

/** Where a graph's changes are told in full. */
export const changeHref = (site: Site, graph: GraphChange): string =>
  site.href(planOf(site).isOnePage ? `${CHANGES_PATH}#${changeId(graph)}` : changePath(graph));

export const changesByKey = perSite(
  ({ changes }) => new Map(changes?.graphs.map((graph) => [keyOf(graph), graph])),
);
