import type { Place } from '../findings/finding.ts';
import type { GraphHeader } from '../read/graph.ts';

/** What stands in for a sample of a `credential` or `personal` field. */
export const MASK = '••••••';

/** Something that can carry an anchor. */
interface Anchored {
  /** How findings and anchors name it, such as `entities/Bike/fields/serial`. */
  element: string;
  source?: string;
}

/** A JSON Schema, with the format's own keywords set apart. */
export interface Schema extends Anchored {
  /** Set for the schema `false`, which nothing fits. */
  never?: true;
  /** The standard keywords that hold no schema. `type` is always a list. Samples are masked. */
  keywords: { type?: string[]; required?: string[]; [keyword: string]: unknown };
  /** The schemas inside it, in written order. `name` is a key for `properties` and an index for `oneOf`. */
  children: { keyword: string; name?: string | number; schema: Schema }[];
  references?: string;
  unique?: true | 'case-insensitive';
  sensitivity?: 'credential' | 'personal' | 'internal';
  /** `note`, `owner` and the other free annotations. */
  annotations: Record<string, unknown>;
}

export interface Field {
  name: string;
  schema: Schema;
}

export interface Entity extends Anchored {
  name: string;
  /** Absent when none are written, in which case any field name is accepted. */
  fields?: Field[];
  required: string[];
  key: string[];
  lifecycle: string[];
  /** Each record's fields in written order, masked. */
  examples: [field: string, value: unknown][][];
  planned?: string;
  note?: string;
  place: Place;
}

export interface Refusal extends Anchored {
  code: string;
  status?: number;
  redirect?: string;
  body?: Schema;
  note?: string;
}

export interface Result {
  returns?: string;
  redirect?: string;
  status?: number;
  schema: Schema;
}

export interface Action extends Anchored {
  name: string;
  /** Named, with nothing said of it. */
  unwritten: boolean;
  route?: { method: string; path: string };
  serverFn?: 'GET' | 'POST';
  operationId?: string;
  summary?: string;
  description?: string;
  needs?: string;
  query?: Schema;
  body?: Schema;
  result?: Result;
  refusals: Refusal[];
  sideEffects: string[];
  writes: boolean;
  planned?: string;
  note?: string;
  place: Place;
}

export interface Policy extends Anchored {
  actor: string;
  needs?: string;
  where?: string;
  read: string[];
  write: string[];
  do: string[];
}

export interface Invariant extends Anchored {
  id: string;
  rule: string;
  spec?: string;
  /** `holds: false`. The others are stated, never proved. */
  knownBroken: boolean;
  finding?: string;
  note?: string;
  place: Place;
}

/** A domain's parts, merged. Each `place.file` is the first part that names the thing. */
export interface Domain extends GraphHeader<'domain'> {
  source?: string;
  /** The files, in merging order. */
  parts: string[];
  entities: Entity[];
  actions: Action[];
  policies: Policy[];
  invariants: Invariant[];
}

/** What graphs.json says of this kind, beside id, kind, title and url. */
export function domainFacts({ entities, actions, invariants }: Domain): Record<string, unknown> {
  return {
    entities: entities.length,
    actions: actions.length,
    invariants: invariants.length,
    knownBroken: invariants.filter(({ knownBroken }) => knownBroken).map(({ id }) => id),
  };
}

export const childOf = (schema: Schema, keyword: string): Schema | undefined =>
  schema.children.find((child) => child.keyword === keyword)?.schema;

export const propertiesOf = (schema: Schema): Field[] =>
  schema.children
    .filter(({ keyword }) => keyword === 'properties')
    .map((child) => ({ name: String(child.name), schema: child.schema }));

/** Whether the schema constrains its value at all. */
export const hasShape = ({ keywords, children }: Schema): boolean =>
  children.length > 0 || Object.keys(keywords).length > 0;
