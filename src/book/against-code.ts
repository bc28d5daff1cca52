import { App, appRootOf } from '../anchors/app.ts';
import { checkAnchors, checkStatesAnchored, pathsIfAllAbsent } from '../anchors/check-anchors.ts';
import { countAnchors, type AnchorCounts, type RatedAnchor } from '../anchors/model.ts';
import { findRepositories, type Repository } from '../anchors/repository.ts';
import { reportInto, type Finding } from '../findings/finding.ts';
import { checkGaps, type GapsInput } from '../needs/gaps.ts';
import type { RatedNeed } from '../needs/model.ts';
import { rateNeeds } from '../needs/rate-needs.ts';
import { checkBinding } from '../needs/read-binding.ts';
import { keyOf, type Anchor } from '../read/graph.ts';
import { Reader } from '../read/reader.ts';
import { ofKind, type Graph } from './graphs.ts';

export interface CodeInput extends GapsInput {
  graphs: readonly Graph[];
  /** The bindings other than a flow's own binding.yaml, which is checked with its flow. */
  bindingFiles?: readonly string[];
  /** `--app`: a folder, `false` for `--no-app`, or absent for the default. */
  app: string | false | undefined;
  /** The `repository` option. */
  repository: string | undefined;
}

/** How the graphs' anchors and needs stand against the app's code. It holds none of that code. */
export interface CodeReport {
  /** By graph key. Graphs with no anchors are left out. */
  anchors: ReadonlyMap<string, RatedAnchor[]>;
  anchorCounts: ReadonlyMap<string, AnchorCounts>;
  /** By flow id. Flows with no needs file are left out. */
  needs: ReadonlyMap<string, RatedNeed[]>;
  repositories: { app?: Repository; graphs?: Repository };
  /** How many look-ups `--no-app` skipped. */
  skipped: number;
}

const WHOLE_APP = 'app';

/** Whether this is the one finding that stands for all anchors, when none of their files is there. */
export const isWrongApp = ({ rule, graph, element }: Finding): boolean =>
  rule === 'source-unresolved' && graph === undefined && element === WHOLE_APP;

export function checkAgainstCode(input: CodeInput, findings: Finding[]): CodeReport {
  const { project, graphs } = input;
  const flows = ofKind(graphs, 'flow');
  const root = appRootOf(project, input.app || undefined);
  const lookUps = graphs.flatMap(lookUpsOf);
  const given = input.app === false ? undefined : new App(root);
  const absent = given ? pathsIfAllAbsent(lookUps, given) : [];
  // One absent file may just have been deleted. Several, with none present, say nothing about the app.
  const app = absent.length > 1 ? undefined : given;

  const ofAnchors: Finding[] = [];
  const anchors = checkAnchors(project, graphs, app, ofAnchors);
  const isUnresolved = ({ rule }: Finding): boolean => rule === 'source-unresolved';
  const blamesApp = absent.length > 1 || (absent.length === 1 && ofAnchors.some(isUnresolved));
  for (const finding of ofAnchors) if (!blamesApp || !isUnresolved(finding)) findings.push(finding);
  if (blamesApp) {
    const message = wrongAppMessage(absent);
    reportInto(findings)('source-unresolved', lookUps[0]!.place, message, { element: WHOLE_APP });
  }

  const needs = new Map<string, RatedNeed[]>();
  for (const flow of flows) {
    const report = reportInto(findings, keyOf(flow));
    checkStatesAnchored(flow, flow.needs?.plannedStates ?? [], report);
    if (flow.needs) needs.set(flow.id, rateNeeds(flow.needs, flow.id, app, report));
  }
  checkGaps(input, flows, findings);
  const reader = new Reader(project);
  for (const path of input.bindingFiles ?? []) checkBinding(reader, path);
  for (const finding of reader.findings) findings.push(finding);

  return {
    anchors,
    anchorCounts: new Map([...anchors].map(([key, rated]) => [key, countAnchors(rated)])),
    needs,
    repositories: findRepositories(root, project.root, input.repository),
    skipped: given ? 0 : lookUps.length + graphs.reduce((sum, { citations }) => sum + citations.length, 0),
  };
}

/** The anchors and the evidence that name a file of the app. */
function lookUpsOf(graph: Graph): Pick<Anchor, 'source' | 'place'>[] {
  const needs = graph.kind === 'flow' && graph.needs?.understood ? graph.needs.items : [];
  const evidence = needs.flatMap((need) => need.evidence);
  return [
    ...graph.anchors,
    ...evidence.flatMap(({ file, place }) => (file === undefined ? [] : { source: file, place })),
  ];
}

/** It is published, so it does not say where the root was taken to be. */
function wrongAppMessage([first, ...others]: string[]): string {
  const fault =
    others.length === 0
      ? `"${first}" does not exist, and no other file is anchored.`
      : `None of the ${others.length + 1} anchored files, such as "${first}", is in the app's folder.`;
  return `${fault} If the app's code is elsewhere, name its root with --app, or pass --no-app.`;
}
