import { childOf, type Schema } from '../../domain/model.ts';
import type { Translate } from '../../words/index.ts';

export interface SchemaRow {
  name: string;
  /** Whether `name` is our word for it, such as "Option 2", and not a key in the data. */
  isLabel?: boolean;
  schema: Schema;
  required?: boolean;
  isKey?: boolean;
  /** Its element id, for an entity's own fields. */
  id?: string;
}

export interface Fact {
  label: string;
  values: string[];
}

/** A schema as a reader is told it. A list and its items are told as one. */
export interface SchemaView extends Pick<Schema, 'references' | 'unique' | 'sensitivity'> {
  type: string;
  prose: string[];
  facts: Fact[];
  sources: string[];
  rows: SchemaRow[];
}

const PROSE = ['title', 'description', 'note'];
const UNTOLD = new Set(['type', 'format', 'required', '$schema', '$id', '$comment', '$vocabulary']);
const WORDED = [
  'enum',
  'const',
  'default',
  'examples',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'pattern',
] as const;

export const asText = (value: unknown): string =>
  typeof value === 'string' && value !== '' ? value : JSON.stringify(value);

function typeOf(schema: Schema, t: Translate): string {
  if (schema.never) return t('domain.type.never');
  const { type = [], format, enum: choices } = schema.keywords;
  const items = childOf(schema, 'items');
  const item = items && typeOf(items, t);
  const implied = items ? ['array'] : childOf(schema, 'properties') ? ['object'] : choices ? ['enum'] : [];
  const names = (type.length > 0 ? type : implied).map((name) => {
    if (name === 'array') return item ? t('domain.type.listOf', { item }) : t('domain.type.list');
    return typeof format === 'string' && name !== 'null' ? `${name} (${format})` : name;
  });
  return names.join(' | ') || (typeof format === 'string' ? format : '');
}

function factsOf({ keywords, annotations }: Schema, t: Translate): Fact[] {
  return Object.entries({ ...keywords, ...annotations })
    .filter(
      ([keyword, value]) => !UNTOLD.has(keyword) && !(PROSE.includes(keyword) && typeof value === 'string'),
    )
    .map(([keyword, value]) => {
      const worded = WORDED.find((each) => each === keyword);
      const values = Array.isArray(value) && keyword !== 'default' && keyword !== 'const' ? value : [value];
      return {
        label: worded ? t(`domain.keyword.${worded}`) : keyword,
        values: value === true && !worded ? [] : values.map(asText),
      };
    });
}

const isClosing = ({ keyword, schema }: Schema['children'][number]): boolean =>
  keyword === 'additionalProperties' && schema.never === true;

function rowsOf({ keywords, children }: Schema, t: Translate): SchemaRow[] {
  const required = new Set(keywords.required);
  const rows = children
    .filter((child) => child.keyword !== 'items' && !isClosing(child))
    .map(({ keyword, name, schema }): SchemaRow => {
      if (keyword === 'properties')
        return { name: String(name), schema, required: required.delete(String(name)) };
      if (keyword === 'additionalProperties') return { name: t('domain.otherKeys'), isLabel: true, schema };
      const position = typeof name === 'number' ? name + 1 : name;
      const isChoice = keyword === 'oneOf' || keyword === 'anyOf';
      return {
        name: isChoice ? t('domain.option', { number: position! }) : `${keyword} ${position ?? ''}`,
        isLabel: true,
        schema,
      };
    });
  const undescribed: Schema = { element: '', keywords: {}, children: [], annotations: {} };
  return [...rows, ...Array.from(required, (name) => ({ name, schema: undescribed, required: true }))];
}

export function viewOf(schema: Schema, t: Translate): SchemaView {
  const layers = [schema];
  for (let items = childOf(schema, 'items'); items; items = childOf(items, 'items')) layers.push(items);
  const first = <Key extends keyof Schema>(key: Key): Schema[Key] | undefined =>
    layers.find((layer) => layer[key])?.[key];
  const isClosed = layers.some(({ children }) => children.some(isClosing));
  return {
    type: typeOf(schema, t),
    references: first('references'),
    unique: first('unique'),
    sensitivity: first('sensitivity'),
    prose: layers.flatMap(({ keywords, annotations }) =>
      PROSE.map((key) => keywords[key] ?? annotations[key]).filter((text) => typeof text === 'string'),
    ),
    facts: [
      ...layers.flatMap((layer) => factsOf(layer, t)),
      ...(isClosed ? [{ label: t('domain.closed'), values: [] }] : []),
    ],
    sources: layers.flatMap(({ source }) => source ?? []),
    rows: layers.flatMap((layer) => rowsOf(layer, t)),
  };
}
