import type { Expression } from '../expression/expression.ts';
import type { Place } from '../findings/finding.ts';
import type { Anchor } from '../read/graph.ts';
import type { BareNode, FocusRules, Row } from './data.ts';

export type { Row };

export interface UiNode {
  id: string;
  type: string;
  component?: string;
  role?: string;
  /** `in` without `unless`. */
  listedIn: string[];
  when?: Expression;
  disabledIn: string[];
  /** The `when`, `disabledWhen`, `checked` and `tone` expressions, for finding unused guards. */
  expressions: Expression[];
  disabledWhen?: Expression;
  emits?: string;
  duringStep?: boolean;
  repeat?: string;
  /** The sample rows of `repeat`, if it has any. */
  rows?: Row[];
  /** Its first text in the default locale, else its accessible name. */
  label?: string;
  holds?: { entity: string; field: string; place: Place };
  route?: { path: string; place: Place };
  source?: string;
  place: Place;
  /** What is drawn of it. */
  bare: BareNode;
}

/** A ui.yaml with its catalogs, read. */
export interface Ui extends FocusRules {
  place: Place;
  /** The default locale comes first. */
  locales: string[];
  /** The project path of the kit's file. */
  kit?: { path: string; place: Place };
  nodes: UiNode[];
  /** The states that have a screen. */
  screenStates: string[];
  /** The samples that are single values. */
  samples: Record<string, string>;
  rules: { id: string; rule: string }[];
  /** What the flow changes, by locale, or why that is not said. */
  changes?: { text?: Record<string, string>; missing?: string; place: Place };
  /** The flow's name for its users, by locale. */
  task?: Record<string, string>;
  /** The default catalog, the keys that this file names and, if it lies in the flow's folder, its other keys. */
  catalog: { path: string; used: string[]; unused: { key: string; place: Place }[] };
  anchors: Anchor[];
  citations: Anchor[];
}

/** The control that sends `event` in `state`, if one does. */
export const controlFor = (ui: Ui | undefined, state: string, event: string | null): UiNode | undefined =>
  ui?.nodes.find((node) => node.emits === event && node.listedIn.includes(state));

/** A page only stands for its screen, and a node listed nowhere never shows. */
export const isDrawn = ({ listedIn, bare: { placing } }: UiNode): boolean =>
  listedIn.length > 0 && placing !== 'page' && placing !== 'dialog';
