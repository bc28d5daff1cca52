import type { Analysis } from '../checker/analysis.ts';
import type { Domain } from '../domain/model.ts';
import type { Flow } from '../flow/model.ts';
import type { Nav } from '../nav/model.ts';
import type { Needs } from '../needs/model.ts';
import type { Kind } from '../read/graph.ts';
import type { Runbook } from '../runbook/model.ts';
import type { Ui } from '../screens/ui.ts';
import type { Tour } from '../tour/model.ts';
import type { Workflow } from '../workflow/model.ts';

/** A flow with everything in its folder. Its `anchors` and `citations` include those of its other files. */
export interface FlowGraph extends Flow {
  analysis: Analysis;
  ui?: Ui;
  needs?: Needs;
  tour?: Tour;
}

/** Graphs are shared between builds, so nothing may change one after it has loaded. */
export type Graph = FlowGraph | Nav | Domain | Workflow | Runbook;
export type GraphOf<K extends Kind> = Extract<Graph, { kind: K }>;

export const ofKind = <K extends Kind>(graphs: readonly Graph[], kind: K): GraphOf<K>[] =>
  graphs.filter((graph): graph is GraphOf<K> => graph.kind === kind);
