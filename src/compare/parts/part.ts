// A graph is taken apart into parts with named values. A property that no kind names is still compared.
import type { Expression } from '../../expression/expression.ts';
import { parseExpression } from '../../expression/parse.ts';
import { compareText } from '../../findings/finding.ts';
import type { GraphHeader } from '../../read/graph.ts';
import { isMap } from '../../read/tree.ts';
import { spell } from '../expressions.ts';
import type { PartType, TextStyle } from '../model.ts';

export class Value {
  readonly text: string;
  readonly style: TextStyle;
  /** Equal for two values that differ only in how they are written. */
  readonly meaning: string;
  /** Set for a list, whose change is told by the items that came and went. */
  items?: string[];
  /** Set for a domain's sample. The old one is shown only if both are `open`. */
  sample?: 'open' | 'closed';

  constructor(text: string, style: TextStyle, meaning = text) {
    this.text = text;
    this.style = style;
    this.meaning = meaning;
  }
}

export interface Part {
  type: PartType;
  /** Several may share one, as the alternatives of an event do. */
  id: string;
  title?: string;
  values: Map<string, Value>;
  parts: Part[];
  /** Its order matters among the parts that share this. */
  rankedIn?: string;
  drawnAs?: string;
}

const PROSE = new Set(
  `title summary description say note question recommend rule need missing planned goal shows label text name
  needs where spec finding refusal expect audience menu`.split(/\s+/),
);

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const prose = (text: string): Value => new Value(oneLine(text), 'prose');

export const block = (text: string | undefined): Value | undefined =>
  text ? new Value(text.trimEnd(), 'block') : undefined;

/** JSON whose keys are sorted. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) =>
    isMap(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => compareText(a, b)))
      : value,
  );

export const literal = (data: unknown): Value =>
  new Value(typeof data === 'string' && data ? data : canonical(data), 'code', canonical(data));

export function condition(given: string | Expression | undefined): Value | undefined {
  if (given === undefined) return undefined;
  if (typeof given !== 'string') return new Value(spell(given), 'code');
  const { expression } = parseExpression(given);
  return new Value(oneLine(given), 'code', expression && spell(expression));
}

export function unordered(list: readonly unknown[] = [], style: TextStyle = 'code'): Value | undefined {
  if (list.length === 0) return undefined;
  const values = list.map((item) => (style === 'prose' ? prose(String(item)) : literal(item)));
  const meaning = canonical([...new Set(values.map((value) => value.meaning))].toSorted());
  const items = values.map(({ text }) => text);
  return Object.assign(new Value(items.join(', '), style, meaning), { items });
}

export const ordered = (list: readonly string[] = []): Value | undefined =>
  list.length > 0 ? new Value(list.join(', '), 'code', canonical(list)) : undefined;

function collect(values: Map<string, Value>, name: string, data: unknown): void {
  if (data === undefined) return;
  if (data instanceof Value) values.set(name, data);
  else if (isMap(data))
    for (const [key, inner] of Object.entries(data)) collect(values, `${name}.${key}`, inner);
  else
    values.set(
      name,
      typeof data === 'string' && PROSE.has(name.split('.')[0]!) ? prose(data) : literal(data),
    );
}

/** Where a thing is written is not part of it, and neither is a flag that is off or a list that is empty. */
export function part(
  type: PartType,
  id: string,
  properties: object,
  more: Partial<Omit<Part, 'type' | 'id' | 'values'>> = {},
): Part {
  const values = new Map<string, Value>();
  for (const [name, data] of Object.entries(properties)) {
    const isBlank = data === false || (Array.isArray(data) && data.length === 0);
    if (name !== 'place' && name !== 'element' && !isBlank) collect(values, name, data);
  }
  return { type, id, values, title: values.get('title')?.text, parts: [], ...more };
}

/** `properties` holds what is left of a graph once its other parts are taken out. */
export function graphPart(properties: Omit<GraphHeader, 'place'> & Record<string, unknown>): Part {
  const { kind: _kind, id: _id, anchors: _anchors, citations: _citations, ...own } = properties;
  return part('graph', '', own, { title: undefined });
}

export const byName = <Item>(
  items: readonly Item[],
  entryOf: (item: Item) => readonly [string, unknown],
): Record<string, unknown> => Object.fromEntries(items.map(entryOf));
