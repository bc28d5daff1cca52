// What it takes to draw a flow's screens, and nothing else. It is JSON, and the player reads it in the browser.
import type { Expression } from '../expression/expression.ts';
import type { Context, Value } from '../flow/machine.ts';

export type Row = Record<string, Value | null>;

export type Flag = 'disabled' | 'named' | 'conditional' | 'checked';

/** `mount` and `tab` are attributes that drawing adds; `value` and `type` go into a field's control. */
export type Slot =
  'text' | 'name' | 'id' | 'intent' | 'tone' | 'children' | 'value' | 'type' | 'mount' | 'tab';

/** Markup that was checked, a slot, or a section that is kept when its flag is as given. */
export type Part = string | [Slot] | [Flag, boolean, Template];
export type Template = Part[];

/** A node's filled messages. */
export interface Words {
  /** Several for `oneOf`. */
  texts: string[];
  /** The accessible name, where it differs from the text. */
  name?: string;
  value?: string;
}

/** Where a node goes on the screen. Nodes with none stand on a line of their own. */
export type Placing = 'page' | 'dialog' | 'list' | 'table' | 'item' | 'button';

/** A node as ui.yaml and its catalogs give it, before a kit has a say. */
export interface BareNode {
  id: string;
  placing?: Placing;
  role?: string;
  /** The `type` of a native input. */
  input?: string;
  /** `in` without `unless`. */
  listedIn: string[];
  /** Whether every state that lists it lists a dialog too. */
  withDialog?: boolean;
  when?: Expression;
  disabledIn?: string[];
  disabledWhen?: Expression;
  checked?: Expression;
  /** The first whose condition holds is the node's tone. */
  tones?: [tone: string, when?: Expression][];
  intent?: string;
  emits?: string;
  duringStep?: boolean;
  repeat?: string;
  /** The sample rows of `repeat`, if it has any. */
  rows?: Row[];
  initialFocus?: string;
  /** By locale, then by row. */
  words: Words[][];
}

/** `intent` and `tones` hold what the kit maps them to. */
export interface ScreenNode extends BareNode {
  /** An index into `templates`. Pages have none. */
  template?: number;
  /** The `{tone}` of a node that has no tone at the moment. */
  plainTone?: string;
  /** Whether its template already says that it is a table cell. */
  isCell?: boolean;
}

export interface FocusRules {
  focus: [state: string, node: string][];
  /** No targets stands for `opener`. */
  returnsFocus: [dialog: string, targets: string[]][];
}

export interface ScreenData extends FocusRules {
  /** The default comes first. */
  locales: { tag: string; dir: 'ltr' | 'rtl' }[];
  /** The id of the kit, if there is one. */
  kit?: string;
  nodes: ScreenNode[];
  templates: Template[];
}

/** With no context, every listed node shows and only what needs no variable takes effect. */
export interface ScreenAt {
  state: string;
  context?: Context;
}

export interface View {
  locale?: string;
  /** Shows listed nodes whatever their `when` says, as a tour does. */
  reveal?: boolean;
}

/** Rows count from 0. With no row, the first is meant. */
export interface Mark {
  node: string;
  row?: number;
}
