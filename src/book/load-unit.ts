import { analyseFlow } from '../checker/analyse.ts';
import { explore } from '../checker/state-space.ts';
import { readDomain } from '../domain/read-domain.ts';
import type { Finding } from '../findings/finding.ts';
import { withHintBudget } from '../findings/suggest.ts';
import { readFlow } from '../flow/read-flow.ts';
import { readNav } from '../nav/read-nav.ts';
import { readNeeds } from '../needs/read-needs.ts';
import type { Unit } from '../read/discover.ts';
import type { Project } from '../read/project.ts';
import { Reader } from '../read/reader.ts';
import { readRunbook } from '../runbook/read-runbook.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { readKit } from '../screens/kit/read-kit.ts';
import { withFilledProse } from '../screens/placeholders.ts';
import { readUi } from '../screens/read-ui.ts';
import { readTour } from '../tour/read-tour.ts';
import { readWorkflow } from '../workflow/read-workflow.ts';
import type { FlowGraph, Graph } from './graphs.ts';

/** The outcome of reading one graph or kit. It depends on nothing but the files in `stamps`. */
export interface Loaded<Value> {
  /** Absent when it did not load. */
  value?: Value;
  id?: string;
  findings: Finding[];
  stamps: Map<string, string>;
}

function load<Value>(project: Project, read: (reader: Reader) => Value | undefined): Loaded<Value> {
  const reader = new Reader(project);
  const value = withHintBudget(() => read(reader));
  const { findings, stamps, graphId } = reader;
  return { value: reader.failed ? undefined : value, id: graphId, findings, stamps };
}

export function loadUnit(project: Project, unit: Unit): Loaded<Graph> {
  return load<Graph>(project, (reader) => {
    switch (unit.kind) {
      case 'flow':
        return loadFlow(reader, unit);
      case 'nav':
        return readNav(reader, unit.files[0]);
      case 'domain':
        return readDomain(reader, unit.files);
      case 'workflow':
        return readWorkflow(reader, unit.files[0]);
      case 'runbook':
        return readRunbook(reader, unit.files[0]);
    }
  });
}

export const loadKit = (project: Project, path: string): Loaded<Kit> =>
  load(project, (reader) => readKit(reader, path));

function loadFlow(reader: Reader, unit: Unit): FlowGraph | undefined {
  const { ui: uiPath, tutorial } = unit.companions;
  const flow = readFlow(reader, unit.files[0]);
  if (!flow) return undefined;
  const ui = uiPath === undefined ? undefined : readUi(reader, uiPath, flow);
  if (reader.failed) {
    // There will be no search to tell which of these are reached, and the author should see them now.
    for (const { place, message, element } of flow.faults) reader.report('load', place, message, { element });
    return undefined;
  }
  const space = explore(flow);
  const analysis = analyseFlow(flow, space, ui, reader.report);
  if (reader.failed) return undefined;
  const needs = readNeeds(reader, unit, flow, ui);
  return {
    ...(ui ? withFilledProse(flow, ui) : flow),
    anchors: [...flow.anchors, ...(ui?.anchors ?? [])],
    citations: [...flow.citations, ...(ui?.citations ?? []), ...(needs?.citations ?? [])],
    analysis,
    ui,
    needs,
    tour: tutorial === undefined ? undefined : readTour(reader, tutorial, flow, ui, space),
  };
}
