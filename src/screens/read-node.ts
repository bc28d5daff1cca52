import type { Expression } from '../expression/expression.ts';
import { resolveExpression } from '../expression/resolve.ts';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { takeAnchor, type Anchor } from '../read/graph.ts';
import type { Conformed } from '../read/reader.ts';
import { isDialog, type NodeData, type UiData } from '../read/schemas/ui.ts';
import type { BareNode, Placing } from './data.ts';
import type { WordReader } from './read-words.ts';
import type { UiNode } from './ui.ts';

/** What every part of one ui.yaml is read against. */
export interface UiReading {
  file: Conformed<UiData>;
  report: Report;
  states: ReadonlySet<string>;
  /** What an expression may name. */
  names: ReadonlySet<string>;
  words: WordReader;
  anchors: Anchor[];
}

const POSITION_NAMES = ['repeat.first', 'repeat.last', 'repeat.index'];

export function checkState(
  { states, report }: UiReading,
  state: string,
  place: Place,
  element: string,
): void {
  if (states.has(state)) return;
  report('load', place, `This flow has no state "${state}".${didYouMean(state, states)}`, { element });
}

function placingOf(node: NodeData): Placing | undefined {
  switch (node.component) {
    case 'Page':
      return isDialog(node) ? 'dialog' : 'page';
    case 'List':
      return node.role === 'table' || node.role === 'grid' ? 'table' : 'list';
    case 'ListItem':
      return 'item';
    case 'Button':
    case 'LinkButton':
      return 'button';
    case undefined:
      return node.type === 'page' ? placingOf({ ...node, component: 'Page' }) : undefined;
    default:
      return undefined;
  }
}

type Conditions = Pick<BareNode, 'when' | 'disabledWhen' | 'checked' | 'tones'>;

function readConditions({ file, names, report }: UiReading, node: NodeData, element: string): Conditions {
  const read = (holder: object, key: string, rowNames: string[] = []): Expression | undefined => {
    const source = (holder as Record<string, string | boolean | undefined>)[key];
    if (typeof source !== 'string') return source ? ['value', true] : undefined;
    const known = node.repeat && rowNames.length > 0 ? new Set([...names, ...rowNames]) : names;
    return resolveExpression(source, known, (message) => {
      const hint = /^The name "(row|repeat)\./.test(message)
        ? `${message.split(' is not')[0]} cannot be used here. With "repeat", row.<field> works in "checked" and "params", and ${POSITION_NAMES.join(', ')} in "disabledWhen".`
        : message;
      report('load', file.placeOf(holder, key), hint, { element: `${element}/${key}` });
      return ['value', null];
    });
  };
  const { tone } = node;
  return {
    when: read(node, 'when'),
    disabledWhen: read(node, 'disabledWhen', POSITION_NAMES),
    checked: read(node, 'checked', String(node.checked).match(/\brow\.[\w.]+/g) ?? []),
    tones:
      typeof tone === 'string'
        ? [[tone]]
        : tone && file.entries(tone).map(([name]) => [name, read(tone, name)]),
  };
}

export function readNode(reading: UiReading, id: string, node: NodeData): UiNode {
  const { file, words } = reading;
  const element = `nodes/${id}`;
  const statesUnder = (key: 'in' | 'unless' | 'disabledIn'): Set<string> => {
    const states = node[key] ?? [];
    states.forEach((state, index) =>
      checkState(reading, state, file.placeOf(states, index), `${element}/${key}/${state}`),
    );
    return new Set(states);
  };
  const unless = statesUnder('unless');
  const listedIn = [...statesUnder('in')].filter((state) => !unless.has(state));
  const disabledIn = [...statesUnder('disabledIn')];
  const conditions = readConditions(reading, node, element);
  const { when, disabledWhen, checked, tones = [] } = conditions;
  const { type, component, role, native, intent, emits, duringStep, repeat, initialFocus, holds, route } =
    node;
  const placing = placingOf(node);
  const isDrawn = listedIn.length > 0 && placing !== 'page' && placing !== 'dialog';
  const shared = { id, role, listedIn, emits, duringStep, repeat, rows: words.rowsOf(node) };
  const bare: BareNode = {
    ...shared,
    ...conditions,
    placing,
    intent,
    initialFocus,
    disabledIn: disabledIn.length > 0 ? disabledIn : undefined,
    words: words.wordsOf(id, node, isDrawn),
  };
  const first = bare.words[0]?.[0];
  // A native input shows a value only in its own format, so any other is drawn in a text field.
  if (native && (!first?.value || /^(\d{4}-|\d\d:\d\d|#)/.test(first.value))) bare.input = native;
  const [entity = '', ...field] = holds?.split('.') ?? [];

  return {
    ...shared,
    type,
    component,
    when,
    disabledIn,
    disabledWhen,
    expressions: [when, disabledWhen, checked, ...tones.map(([, condition]) => condition)].filter(
      (expression) => expression !== undefined,
    ),
    label: first?.texts[0] ?? first?.name,
    holds:
      field.length > 0 ? { entity, field: field.join('.'), place: file.placeOf(node, 'holds') } : undefined,
    route: route === undefined ? undefined : { path: route, place: file.placeOf(node, 'route') },
    source: takeAnchor(reading.anchors, file, node, element),
    place: file.placeOfKey(file.data.nodes, id),
    bare,
  };
}
