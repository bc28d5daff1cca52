// What a reader may not see is taken out of the Book, so no page, export or index can hold it.
import picomatch from 'picomatch';
import type { Finding } from '../findings/finding.ts';
import type { RuleId } from '../findings/rules/index.ts';
import { didYouMean } from '../findings/suggest.ts';
import { UserError } from '../findings/user-error.ts';
import type { FlowState } from '../flow/model.ts';
import type { Nav } from '../nav/model.ts';
import { keyOf, type Kind } from '../read/graph.ts';
import type { Book } from './book.ts';
import { ofKind, type FlowGraph, type Graph } from './graphs.ts';
import type { Options } from './options.ts';

export function filterBook(book: Book, { audience, only }: Pick<Options, 'audience' | 'only'>): Book {
  const chosen = only.length > 0 ? onlyMatching(book, only) : book;
  return audience === 'stakeholder' ? forStakeholders(chosen) : chosen;
}

/** Refuses a glob that matches nothing in `book`, as that is a slip. */
export function checkOnly({ graphs, broken }: Book, globs: string[]): void {
  const ids = [...graphs, ...broken].map(({ id }) => id);
  const unmatched = globs.find((glob) => !ids.some((id) => glob && picomatch.isMatch(id, glob)));
  if (unmatched === undefined) return;
  throw new UserError(`No graph's id matches --only "${unmatched}".${didYouMean(unmatched, ids)}`);
}

/** Their messages quote or suggest names from another graph. */
const CROSS_GRAPH_RULES = new Set<RuleId>([
  'hand-over',
  'flow-unknown',
  'invoke-unknown',
  'refusal-unknown',
  'holds-unknown',
  'page-route-unknown',
]);

const pickKeys = <Value>(map: ReadonlyMap<string, Value>, keys: Iterable<string>): Map<string, Value> =>
  new Map([...keys].flatMap((key) => (map.has(key) ? [[key, map.get(key)!] as const] : [])));

function onlyMatching(book: Book, globs: string[]): Book {
  const matches = picomatch(globs);
  const kept = book.graphs.filter(({ id }) => matches(id));
  const broken = book.broken.filter(({ id }) => matches(id));
  const keys = new Set([...kept, ...broken].map(keyOf));
  const graphs = kept.map((graph) =>
    graph.kind === 'flow' ? withoutOutsideLinks(graph, (kind, id) => keys.has(keyOf({ kind, id }))) : graph,
  );
  const flows = ofKind(graphs, 'flow');
  const flowIds = flows.map(({ id }) => id);

  const leftOut = [...book.graphs, ...book.broken].filter(({ id }) => !matches(id));
  const hiddenIds = new Set(leftOut.map(({ id }) => id));
  const hiddenFiles = new Set(leftOut.map(({ place }) => place.file));
  const isAboutOthers = ({ message, place }: Pick<Finding, 'message'> & Partial<Finding>): boolean =>
    hiddenFiles.has(place?.file ?? '') || message.split('"').some((quoted) => hiddenIds.has(quoted));

  return {
    folder: book.folder,
    graphs,
    broken,
    kits: pickKeys(
      book.kits,
      flows.flatMap(({ ui }) => ui?.kit?.path ?? []),
    ),
    writingStates: pickKeys(book.writingStates, flowIds),
    findings: book.findings.filter(
      (finding) =>
        keys.has(finding.graph ?? '') &&
        !CROSS_GRAPH_RULES.has(finding.rule) &&
        ![finding, ...(finding.notes ?? [])].some(isAboutOthers),
    ),
    code: book.code && {
      ...book.code,
      anchors: pickKeys(book.code.anchors, keys),
      anchorCounts: pickKeys(book.code.anchorCounts, keys),
      needs: pickKeys(book.code.needs, flowIds),
    },
  };
}

/** A step that runs something unnamed still waits for it, so its `invoke` stays, with no name. */
const unnamed = ({ invoke }: FlowState): FlowState['invoke'] => invoke && { ...invoke, name: '' };

function withoutOutsideLinks(flow: FlowGraph, isKept: (kind: Kind, id: string) => boolean): FlowGraph {
  return {
    ...flow,
    domain: flow.domain && isKept('domain', flow.domain.id) ? flow.domain : undefined,
    states: flow.states.map((state) => ({
      ...state,
      invoke:
        state.invoke?.kind === 'flow' && !isKept('flow', state.invoke.name) ? unnamed(state) : state.invoke,
      transitions: state.transitions.map((transition) =>
        transition.starts && !isKept('flow', transition.starts.flow)
          ? { ...transition, starts: undefined }
          : transition,
      ),
    })),
  };
}

function forStakeholders(book: Book): Book {
  const graphs = book.graphs.flatMap((graph): Graph | [] => {
    if (graph.kind === 'domain') return [];
    return { ...plainGraph(graph), anchors: [], citations: [] };
  });
  return {
    folder: book.folder,
    graphs,
    broken: book.broken.filter(({ kind, isNamed }) => isNamed && kind !== 'domain'),
    kits: book.kits,
    writingStates: book.writingStates,
    findings: [],
  };
}

function plainGraph(graph: Graph): Graph {
  if (graph.kind === 'flow') return plainFlow(graph);
  if (graph.kind === 'nav') return plainNav(graph);
  if (graph.kind !== 'runbook') return graph;
  // A faulty step stays marked as one, without the findings' words.
  return { ...graph, steps: graph.steps.map((step) => ({ ...step, faults: step.faults.map(() => '') })) };
}

const unanchored = <Element extends { source?: string }>(element: Element): Element => ({
  ...element,
  source: undefined,
});

function plainFlow(flow: FlowGraph): FlowGraph {
  const { ui } = flow;
  return {
    ...unanchored(flow),
    domain: undefined,
    needs: undefined,
    faults: [],
    doubts: [],
    assertions: flow.assertions.map(unanchored),
    states: flow.states.map((state) => ({
      ...unanchored(state),
      invoke: state.invoke?.kind === 'flow' ? state.invoke : unnamed(state),
      failures: undefined,
      response: undefined,
      code: undefined,
      carries: [],
      transitions: state.transitions.map(unanchored),
    })),
    ui: ui && {
      ...ui,
      anchors: [],
      citations: [],
      nodes: ui.nodes.map((node) => ({ ...unanchored(node), holds: undefined })),
    },
  };
}

const plainNav = (nav: Nav): Nav => ({
  ...nav,
  provenance: [],
  frames: nav.frames.map(unanchored),
  pages: nav.pages.map((page) => ({ ...unanchored(page), pageCodes: undefined, evidence: undefined })),
  entries: nav.entries.map(unanchored),
});
