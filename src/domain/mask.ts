// Masking runs before the data is held to its schema, so that no message about a misfit can quote a secret.
// It therefore trusts no shape, and where it cannot tell whether a value is secret, it masks it.
import { likelyName } from '../findings/suggest.ts';
import { LIMITS } from '../read/limits.ts';
import { APPLICATORS } from '../read/schemas/domain.ts';
import { isMap, type Tree } from '../read/tree.ts';
import type { Merged } from './merge-parts.ts';
import { MASK } from './model.ts';
import { childrenOf, entityNamedBy, pointerKeys, type RawChild, type RawSchema } from './raw-schema.ts';
import { openSlot, SECRET, type Slot } from './slot.ts';

/**
 * The keywords whose schemas describe the same value as the schema that holds them. A list counts as one with
 * its items, since samples often give one item for a list, and a list for one `returns`.
 */
const IN_PLACE = new Set([
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependentSchemas',
  'contentSchema',
  'propertyNames',
  'items',
  'prefixItems',
  'contains',
  'unevaluatedItems',
]);

const mapsIn = (value: unknown): RawSchema[] => (isMap(value) ? Object.values(value).filter(isMap) : []);
const valueAt = (holder: unknown, key: string): unknown =>
  typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
    ? (holder as RawSchema)[key]
    : undefined;

const SAMPLES = new Set(['examples', 'default', 'const', 'enum']);

/** A misspelt keyword or value still shows what the author meant. */
const isMark = ([key, value]: [string, unknown]): boolean =>
  value !== 'internal' && value !== null && likelyName(key, ['sensitivity']) !== undefined;

const holdsMark = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  Object.entries(value).some((entry) => isMark(entry) || holdsMark(entry[1]));

/** The schema of an entity's records. A mark under another key than `fields` could be meant for any of them. */
function recordOf(entity: RawSchema): RawSchema {
  const { fields } = entity;
  const elsewhere = Object.entries(entity).filter(
    ([key]) => key !== 'examples' && !(key === 'fields' && isMap(fields)),
  );
  return holdsMark(Object.fromEntries(elsewhere)) ? { sensitivity: 'unknown' } : { properties: fields };
}

/** Replaces, in place, every sample of a `credential` or `personal` field. */
export function maskSamples({ tree, contested }: Merged): void {
  const { entities, actions } = tree.data;
  const roots = [
    ...mapsIn(entities).flatMap(({ fields }) => mapsIn(fields)),
    ...mapsIn(actions).flatMap(({ query, body, result, refusals }) =>
      [query, body, result, ...mapsIn(refusals).map((refusal) => refusal.body)].filter(isMap),
    ),
  ];
  const masker = new Masker(tree, contested);
  for (const root of roots) masker.resolveRefs(root, root);
  for (const root of roots) masker.maskSchema(root, masker.slotOf([root]));
  for (const entity of mapsIn(entities)) {
    if (!entity.examples) continue;
    const slot = masker.slotOf([recordOf(entity)]);
    const maskRecord = (record: unknown): unknown => masker.masked(record, isMap(record) ? slot : SECRET);
    if (!Array.isArray(entity.examples)) entity.examples = maskRecord(entity.examples);
    else entity.examples.forEach((record, index, list) => (list[index] = maskRecord(record)));
  }
}

class Masker {
  readonly #tree: Tree<RawSchema>;
  readonly #contested: Set<object>;
  readonly #refTargets = new Map<RawSchema, unknown>();
  readonly #hidden = new Set<RawSchema>();

  constructor(tree: Tree<RawSchema>, contested: Set<object>) {
    this.#tree = tree;
    this.#contested = contested;
  }

  resolveRefs(schema: RawSchema, root: RawSchema): void {
    const ref = schema.$ref ?? schema.$dynamicRef;
    if (typeof ref === 'string') {
      const target = this.#recordOf(entityNamedBy(ref)) ?? pointerKeys(ref)?.reduce(valueAt, root);
      this.#refTargets.set(schema, target ?? { sensitivity: 'unknown' });
    }
    for (const { value } of childrenOf(this.#tree, schema)) if (isMap(value)) this.resolveRefs(value, root);
  }

  maskSchema(schema: RawSchema, slot: Slot): void {
    if (slot.secret) return this.#hide(schema);
    this.#maskOwnSamples(schema, slot);
    for (const { keyword, name, value } of childrenOf(this.#tree, schema)) {
      if (!isMap(value)) continue;
      if (IN_PLACE.has(keyword)) this.maskSchema(value, slot);
      else this.maskSchema(value, keyword === 'properties' ? slot.inner(String(name)) : this.slotOf([value]));
    }
  }

  masked(value: unknown, slot: Slot): unknown {
    if (slot.secret && !Array.isArray(value)) return value === null ? null : MASK;
    if (Array.isArray(value)) value.forEach((item, index) => (value[index] = this.masked(item, slot)));
    if (!isMap(value)) return value;
    let followsSecret = false;
    for (const [name, inner] of this.#tree.entries(value)) {
      // `{ name: Doe, Jane }` makes a key of the rest of the secret.
      if (followsSecret && inner === null && !slot.declares(name)) this.#remove(value, name);
      else followsSecret = (value[name] = this.masked(inner, slot.inner(name))) === MASK;
    }
    return value;
  }

  slotOf(start: unknown[]): Slot {
    const schemas = new Set(start.filter(isMap));
    const children: RawChild[] = [];
    let references = 0;
    for (const schema of schemas) {
      if (schema.references) references++;
      // Every field would otherwise walk the whole of a long chain of keys.
      if (this.#isMarked(schema) || references > LIMITS.nesting) return SECRET;
      const alike = [
        this.#refTargets.get(schema),
        this.#recordOf(schema.returns),
        ...this.#keyOf(schema.references),
      ];
      for (const child of childrenOf(this.#tree, schema)) {
        if (IN_PLACE.has(child.keyword)) alike.push(child.value);
        else children.push(child);
      }
      for (const other of alike) if (isMap(other)) schemas.add(other);
    }
    return openSlot(children, (inner) => this.slotOf(inner));
  }

  /** A mark under a key that is not followed, such as a misspelt `properties`, counts for the whole. */
  #isMarked(schema: RawSchema): boolean {
    const marks = ([key, value]: [string, unknown]): boolean =>
      isMark([key, value]) || (!APPLICATORS.has(key) && !SAMPLES.has(key) && holdsMark(value));
    return this.#contested.has(schema) || Object.entries(schema).some(marks);
  }

  #entity(name: unknown): unknown {
    return typeof name === 'string' ? valueAt(this.#tree.data.entities, name) : undefined;
  }

  #recordOf(name: unknown): RawSchema | undefined {
    const entity = this.#entity(name);
    return isMap(entity) ? recordOf(entity) : undefined;
  }

  /** A reference holds the other entity's key, which is as secret here as there. */
  #keyOf(name: unknown): unknown[] {
    const entity = this.#entity(name);
    return isMap(entity)
      ? [entity.key ?? 'id'].flat().map((field) => typeof field === 'string' && valueAt(entity.fields, field))
      : [];
  }

  #hide(secret: RawSchema): void {
    const pending: unknown[] = [secret];
    for (const schema of pending) {
      if (!isMap(schema) || this.#hidden.has(schema)) continue;
      this.#hidden.add(schema);
      this.#maskOwnSamples(schema, SECRET);
      for (const { value } of childrenOf(this.#tree, schema)) pending.push(value);
      pending.push(this.#refTargets.get(schema));
    }
  }

  #maskOwnSamples(schema: RawSchema, slot: Slot): void {
    let followsSecret = false;
    for (const [keyword, value] of this.#tree.entries(schema)) {
      if (keyword === 'examples' && Array.isArray(value)) {
        value.forEach((sample, index) => (value[index] = this.masked(sample, slot)));
      } else if (keyword === 'examples' || keyword === 'default' || keyword === 'const') {
        schema[keyword] = this.masked(value, slot);
      }
      if (followsSecret && value === null && keyword !== 'default') this.#remove(schema, keyword);
      else followsSecret = schema[keyword] === MASK;
    }
  }

  #remove(map: RawSchema, key: string): void {
    delete map[key];
    this.#tree.spots.get(map)!.entries.delete(key);
  }
}
