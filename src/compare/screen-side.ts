import type { FlowGraph } from '../book/graphs.ts';
import { wayTo } from '../checker/analysis.ts';
import type { Expression } from '../expression/expression.ts';
import { endOf } from '../flow/machine.ts';
import type { ScreenAt, ScreenData, ScreenNode } from '../screens/data.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { screenData } from '../screens/screen-data.ts';
import { localeIndex, shownAt } from '../screens/shown.ts';
import { deepSpelling } from './expressions.ts';
import { spellTemplate } from './parts/kit.ts';
import { canonical } from './parts/part.ts';

const NO_SCREENS: ScreenData = { locales: [], nodes: [], templates: [], focus: [], returnsFocus: [] };

/** For each node in drawing order, a text that differs when its drawing does. */
export type Prints = Map<string, string>;

export const conditionsOf = ({ disabledWhen, checked, tones = [] }: ScreenNode): Expression[] =>
  [disabledWhen, checked, ...tones.map(([, when]) => when)].filter((each) => each !== undefined);

/** The screens of one version of a flow. */
export class ScreenSide {
  readonly flow: FlowGraph | undefined;
  readonly locales: string[];
  readonly nodes: Map<string, ScreenNode>;
  readonly #data: ScreenData;
  readonly #listed = new Map<string, ScreenNode[]>();
  readonly #shapes = new Map<ScreenNode, string>();
  readonly #rules = new Map<ScreenNode, string>();

  constructor(flow: FlowGraph | undefined, kit: Kit | undefined) {
    this.flow = flow;
    const data = (this.#data = flow?.ui ? screenData(flow.ui, kit) : NO_SCREENS);
    this.locales = data.locales.map(({ tag }) => tag);
    this.nodes = new Map(data.nodes.map((node) => [node.id, node]));
    const templates = data.templates.map((template) => spellTemplate(template, kit));
    for (const node of data.nodes) {
      const { placing, role, input, withDialog, intent, repeat, template = -1, when, tones, rows } = node;
      this.#shapes.set(
        node,
        canonical([placing, role, input, withDialog, intent, repeat, templates[template]]),
      );
      const conditions = [when, ...conditionsOf(node)].map((each) => deepSpelling(each, flow!.guards));
      this.#rules.set(node, canonical([conditions, tones?.map(([tone]) => tone), node.plainTone, rows]));
      for (const state of node.listedIn) {
        this.#listed.getOrInsert(state, []).push(node);
      }
    }
  }

  has(state: string): boolean {
    return this.#listed.has(state);
  }

  /** The state as first reached. */
  firstSight(state: string): ScreenAt {
    const way = wayTo(this.flow!.analysis, state);
    return way ? endOf(way) : { state };
  }

  /** All that decides how a state's nodes are drawn, in any context. */
  possibleAt(state: string, locales: string[]): Prints {
    const indexes = locales.map((locale) => localeIndex(this.#data, locale));
    return new Map(
      this.#listed.get(state)!.map((node) => {
        const own = [node.disabledIn?.includes(state) ?? false, indexes.map((index) => node.words[index])];
        return [node.id, this.#shapes.get(node)! + this.#rules.get(node)! + JSON.stringify(own)];
      }),
    );
  }

  drawnAt(at: ScreenAt, locale: string): Prints {
    return new Map(
      shownAt(this.#data, this.flow!, at, { locale }).map((instances) => {
        const { node } = instances[0]!;
        const rows = instances.map((instance) => ({ ...instance, node: undefined }));
        return [node.id, this.#shapes.get(node)! + JSON.stringify(rows)];
      }),
    );
  }
}
