// Which nodes show at a position, and how. Runs in the browser.
import { holds, type Expression } from '../expression/expression.ts';
import type { Machine } from '../flow/machine.ts';
import { scopeAt } from '../flow/step.ts';
import type { Mark, Row, ScreenAt, ScreenData, ScreenNode, View, Words } from './data.ts';

export type Guards = Pick<Machine, 'guards'>;

/** A visible node in one of its rows. */
export interface Instance extends Words {
  node: ScreenNode;
  /** Set for a `repeat` node. */
  row?: number;
  disabled: boolean;
  checked: boolean;
  tone?: string;
}

export interface Control {
  node: string;
  row?: number;
  event: string;
  label: string;
  duringStep?: boolean;
  /** The row's sample, which decides the variables in a transition's `fromRow`. */
  fields?: Row;
}

export const hasScreen = (data: ScreenData, state: string): boolean =>
  data.nodes.some((node) => node.listedIn.includes(state));

export const isMarked = ({ node, row }: Instance, marks: Mark[] = []): boolean =>
  marks.some((mark) => mark.node === node.id && (row === undefined || row === (mark.row ?? 0)));

/** The full tag, else one of the same language, else the default. */
export function localeIndex({ locales }: ScreenData, locale = ''): number {
  const tags = locales.map(({ tag }) => tag.toLowerCase());
  const wanted = locale.toLowerCase();
  const language = wanted.split('-')[0]!;
  const match = [wanted, language].find((tag) => tags.includes(tag));
  return Math.max(
    tags.findIndex((tag) => (match ? tag === match : tag.startsWith(`${language}-`))),
    0,
  );
}

/** For each visible node in written order, its instances: one, or one for each row. */
export function shownAt(data: ScreenData, machine: Guards, at: ScreenAt, view: View = {}): Instance[][] {
  const { state, context } = at;
  const locale = localeIndex(data, view.locale);
  const scope = context && scopeAt(machine, { state, context });
  const isVisible = (node: ScreenNode): boolean =>
    node.listedIn.includes(state) && (view.reveal || !scope || holds(node.when, scope));

  return data.nodes.filter(isVisible).map((node) =>
    node.words[locale]!.map((words, row, { length }) => {
      const position = new Map<string, number | boolean>([
        ['repeat.first', row === 0],
        ['repeat.last', row === length - 1],
        ['repeat.index', row + 1],
      ]);
      const fields = new Map(Object.entries(node.rows?.[row] ?? {}));
      const isTrue = (expression?: Expression): boolean =>
        !!expression &&
        (!!scope || expression[0] === 'value') &&
        holds(expression, (name) =>
          name.startsWith('row.')
            ? (fields.get(name.slice(4)) ?? null)
            : (position.get(name) ?? scope!(name)),
        );
      return {
        ...words,
        node,
        row: node.repeat === undefined ? undefined : row,
        disabled: !!node.disabledIn?.includes(state) || isTrue(node.disabledWhen),
        checked: isTrue(node.checked),
        tone: node.tones?.find(([, when]) => !when || isTrue(when))?.[0] ?? node.plainTone,
      };
    }),
  );
}

/** The visible, enabled nodes that send an event. */
export const controlsAt = (data: ScreenData, machine: Guards, at: ScreenAt, view?: View): Control[] =>
  shownAt(data, machine, at, view)
    .flat()
    .filter(({ node, disabled }) => node.emits && !disabled)
    .map(({ node, row, texts, name }) => ({
      node: node.id,
      row,
      event: node.emits!,
      label: name ?? texts[0] ?? node.id,
      duringStep: node.duringStep,
      fields: node.rows?.[row!],
    }));
