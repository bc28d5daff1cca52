import { reportInto, type Finding, type Report } from '../findings/finding.ts';
import type { Flow } from '../flow/model.ts';
import { folderOf, keyOf, type Anchor, type GraphHeader } from '../read/graph.ts';
import type { Project } from '../read/project.ts';
import type { App } from './app.ts';
import { lockPathIn, readLock } from './lock-file.ts';
import { targetOf, type RatedAnchor } from './model.ts';
import { checkCitation, rateAnchor, uncheckedAnchor } from './rate.ts';
import { traceAnchors } from './trace.ts';

/** The graphs that have anchors, by the path of the lock that they share. */
export function graphsByLock(graphs: readonly GraphHeader[]): Map<string, GraphHeader[]> {
  const anchored = graphs.filter(({ anchors }) => anchors.length > 0);
  return Map.groupBy(anchored, (graph) => lockPathIn(folderOf(graph)));
}

/** Rates every anchor, by graph key, and checks the paths cited in prose. */
export function checkAnchors(
  project: Project,
  graphs: readonly GraphHeader[],
  app: App | undefined,
  findings: Finding[],
): Map<string, RatedAnchor[]> {
  const rated = new Map<string, RatedAnchor[]>();
  for (const [path, sharing] of graphsByLock(graphs)) {
    const lock = app && readLock(project, path, reportInto(findings, keyOf(sharing[0]!)));
    for (const graph of sharing) {
      const report = reportInto(findings, keyOf(graph));
      const anchors = app
        ? traceAnchors(graph, lock ?? [], app).map((trace) => rateAnchor(trace, app, report))
        : graph.anchors.map(uncheckedAnchor);
      rated.set(keyOf(graph), anchors);
    }
  }
  if (!app) return rated;
  for (const graph of graphs) {
    const report = reportInto(findings, keyOf(graph));
    for (const citation of graph.citations) checkCitation(citation, app, report);
  }
  return rated;
}

export function checkStatesAnchored(flow: Flow, plannedStates: readonly string[], report: Report): void {
  if (flow.status !== 'captured') return;
  const planned = new Set(plannedStates);
  for (const { id, source, ending, place } of flow.states) {
    if (source !== undefined || ending !== undefined || planned.has(id)) continue;
    const message = `The state "${id}" has no "source", though its flow is captured from running code.`;
    report('source-missing', place, message, { element: `states/${id}` });
  }
}

/** The paths that do not exist, if no other path does either: the sign of a wrong `--app`. */
export function pathsIfAllAbsent(anchors: readonly Pick<Anchor, 'source'>[], app: App): string[] {
  const paths = [...new Set(anchors.map(({ source }) => targetOf(source).path))];
  if (paths.some((path) => app.faultOf({ path }) === undefined)) return [];
  return paths.filter((path) => app.file(path) === 'absent');
}
