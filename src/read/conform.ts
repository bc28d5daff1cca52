import type { z } from 'zod';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean, likelyName } from '../findings/suggest.ts';
import { fallbacks } from './schemas/common.ts';
import { isMap, type Container, type Key, type Spot, type Tree } from './tree.ts';

/** Something left out of the data because it did not fit the schema. */
export interface Dropped {
  path: Key[];
  value: unknown;
  place: Place;
  /** Set for an unknown key. `likely` is the known key it resembles. */
  unknown?: { likely?: string };
}

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes['_zod']['def'];
type ObjectDefinition = z.core.$ZodObjectDef;
type Shape = 'map' | 'list' | 'scalar';

const definitionOf = (schema: Schema): Definition => (schema as z.core.$ZodTypes)._zod.def;
const issuesOf = (schema: Schema, value: unknown): z.core.$ZodIssue[] =>
  (schema as z.ZodType).safeParse(value).error?.issues ?? [];
const fits = (schema: Schema, value: unknown): boolean => (schema as z.ZodType).safeParse(value).success;

/** zod passes over this key, so a map that holds it is walked here instead. */
const holdsProtoKey = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (Object.hasOwn(value, '__proto__') || Object.values(value).some(holdsProtoKey));

/** The schemas that `schema` is a choice of, without wrappers. */
function choicesOf(schema: Schema): Schema[] {
  const definition = definitionOf(schema);
  if (definition.type === 'optional' || definition.type === 'nullable')
    return choicesOf(definition.innerType);
  if (definition.type === 'lazy') return choicesOf(definition.getter());
  return definition.type === 'union' ? definition.options.flatMap(choicesOf) : [schema];
}

const isOpen = (schema: Schema): boolean =>
  choicesOf(schema).some((choice) => ['unknown', 'any'].includes(definitionOf(choice).type));

function shapeOfSchema(schema: Schema): Shape {
  const { type } = definitionOf(schema);
  if (type === 'object' || type === 'record') return 'map';
  return type === 'array' || type === 'tuple' ? 'list' : 'scalar';
}

const shapeOf = (value: unknown): Shape => (Array.isArray(value) ? 'list' : isMap(value) ? 'map' : 'scalar');

function literalsOf(schema: Schema): string[] {
  const definition = definitionOf(schema);
  if (definition.type === 'enum') return Object.values(definition.entries).map(String);
  return definition.type === 'literal' ? definition.values.map(String) : [];
}

const TYPE_NAMES: Partial<Record<Definition['type'], string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  null: 'null',
};

function describeExpected(choices: Schema[]): string {
  const names = choices.map(
    (choice) =>
      TYPE_NAMES[definitionOf(choice).type] ??
      (literalsOf(choice)
        .map((literal) => `"${literal}"`)
        .join(', ') ||
        `a ${shapeOfSchema(choice)}`),
  );
  return [...new Set(names)].join(' or ');
}

function describeFound(value: unknown): string {
  if (value === null) return 'empty';
  return shapeOf(value) === 'scalar' ? JSON.stringify(value).slice(0, 60) : `a ${shapeOf(value)}`;
}

const nameOf = (path: Key[]): string =>
  path.length === 0
    ? 'The file'
    : `"${path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index ? `.${key}` : key)).join('')}"`;

/**
 * Makes `tree.data` fit `schema`, in place, and reports every misfit. Plain slips are mended in silence: an
 * empty optional key, one value for a list of one, a number where text is meant and the reverse. Text that
 * misses its pattern is reported and kept. Anything else is reported and dropped, so the rest still loads.
 * Only the root may be left lacking a required key.
 */
export function conform(tree: Tree, schema: Schema, report: Report, rule: 'schema' | 'load'): Dropped[] {
  const dropped: Dropped[] = [];
  const complain = (place: Place, path: Key[], message: string): void =>
    report(rule, place, message, { element: path.join('/') });
  const entriesOf = (container: object): Map<Key, Spot> => tree.spots.get(container)!.entries;

  /** Whether `holder[key]` can stay, once mended. */
  function mend(expected: Schema, holder: Container, key: Key, path: Key[]): boolean {
    const slots = holder as Record<Key, unknown>;
    const value = slots[key];
    // Trying zod first costs the size of the value at every level, which deep nesting would multiply.
    const onlyShape = path.length > TRIED_DEPTH ? onlyChoiceFor(expected, value) : undefined;
    if (onlyShape) return mendContainer(onlyShape, value as Container, path, tree.placeOf(holder, key));
    if (fits(expected, value) && (isOpen(expected) || !holdsProtoKey(value))) return true;
    const spot = entriesOf(holder).get(key)!;
    const place = tree.placeOf(holder, key);
    const choices = choicesOf(expected);
    const ofType = (type: string): Schema | undefined =>
      choices.find((choice) => definitionOf(choice).type === type);

    const alike = choices.filter((choice) => shapeOfSchema(choice) === shapeOf(value));
    if (shapeOf(value) !== 'scalar' && alike.length > 0) {
      return mendContainer(closestChoice(alike, value as Container), value as Container, path, place);
    }
    const textual = ofType('string');
    if (textual && shapeOf(value) === 'scalar' && value !== null) {
      slots[key] = spot.typed ?? String(value);
      for (const { message } of issuesOf(textual, slots[key])) {
        complain(place, path, `${nameOf(path)} is ${describeFound(slots[key])}. ${asSentence(message)}`);
      }
      return true;
    }
    const unquoted: unknown =
      typeof value === 'string' && QUOTED_SCALAR.test(value) ? JSON.parse(value) : undefined;
    if (unquoted !== undefined && fits(expected, unquoted)) {
      slots[key] = unquoted;
      return true;
    }
    const list = ofType('array');
    if (list && value !== null && alike.length === 0 && canHold(list, value)) {
      const wrapped = [value];
      tree.spots.set(wrapped, { start: spot.value, entries: new Map([[0, spot]]) });
      slots[key] = wrapped;
      return mendContainer(list, wrapped, path, place) && wrapped.length > 0;
    }
    const numeric = typeof value === 'number' && ofType('number');
    const wanted = numeric
      ? asSentence(issuesOf(numeric, value)[0]!.message)
      : `It must be ${describeExpected(choices)}.${hintFor(value, choices)}`;
    complain(place, path, `${nameOf(path)} is ${describeFound(value)}. ${wanted}`);
    return false;
  }

  function mendContainer(expected: Schema, container: Container, path: Key[], place: Place): boolean {
    const definition = definitionOf(expected);
    const map = container as Record<string, unknown>;
    let whole = true;
    if (definition.type === 'object') whole = mendObject(definition, map, path, place);
    else if (definition.type === 'record') mendRecord(definition, map, path);
    else if (definition.type === 'array') mendList(definition.element, container as unknown[], path);
    else {
      complain(place, path, `${nameOf(path)}: ${asSentence(issuesOf(expected, container)[0]!.message)}`);
      return false;
    }
    for (const issue of definition.checks?.length ? issuesOf(expected, container) : []) {
      const isOwn = issue.path.length === 0 && ['custom', 'too_small', 'too_big'].includes(issue.code);
      if (isOwn && whole) complain(place, path, `${nameOf(path)}: ${asSentence(issue.message)}`);
    }
    return whole;
  }

  function remove(map: Record<string, unknown>, key: string, why?: Pick<Dropped, 'path' | 'unknown'>): void {
    if (why) dropped.push({ ...why, value: map[key], place: tree.placeOfKey(map, key) });
    delete map[key];
    entriesOf(map).delete(key);
  }

  function mendObject(
    { shape, catchall }: ObjectDefinition,
    map: Record<string, unknown>,
    path: Key[],
    place: Place,
  ): boolean {
    const known = Object.keys(shape);
    const faulted = new Set<string>();
    for (const [key, value] of tree.entries(map)) {
      const inner = [...path, key];
      const expected = Object.hasOwn(shape, key) ? shape[key] : catchall;
      if (!expected) continue;
      if (definitionOf(expected).type === 'never') {
        const hint = didYouMean(key, known) || (value === null ? COMMA_HINT : '');
        const where = path.length > 0 ? ` in ${nameOf(path)}` : '';
        complain(tree.placeOfKey(map, key), inner, `Unknown key "${key}"${where}.${hint}`);
        remove(map, key, { path: inner, unknown: { likely: likelyName(key, known) } });
      } else if (value === null && !fits(expected, null)) {
        remove(map, key);
      } else if (!mend(expected, map, key, inner)) {
        remove(map, key, { path: inner });
        faulted.add(key);
      }
    }
    let whole = true;
    for (const key of known) {
      const expected = shape[key]!;
      if (key in map || fits(expected, undefined)) continue;
      if (!faulted.has(key)) complain(place, [...path, key], `${nameOf(path)} lacks the key "${key}".`);
      if (fallbacks.has(expected)) map[key] = structuredClone(fallbacks.get(expected));
      else whole = false;
    }
    return whole;
  }

  function mendRecord(definition: z.core.$ZodRecordDef, map: Record<string, unknown>, path: Key[]): void {
    for (const [key] of tree.entries(map)) {
      const inner = [...path, key];
      const [issue] = issuesOf(definition.keyType, key);
      if (issue) {
        const hint = didYouMean(key, literalsOf(definition.keyType));
        const message = `The name "${key}" does not fit ${nameOf(path)}. ${asSentence(issue.message)}${hint}`;
        complain(tree.placeOfKey(map, key), inner, message);
      }
      const isUnknown = issue?.code === 'invalid_value';
      if (isUnknown || !mend(definition.valueType, map, key, inner)) remove(map, key, { path: inner });
    }
  }

  function mendList(expected: Schema, list: unknown[], path: Key[]): void {
    const spots = entriesOf(list);
    let kept = 0;
    for (let index = 0; index < list.length; index++) {
      if (mend(expected, list, index, [...path, index])) {
        spots.set(kept, spots.get(index)!);
        list[kept++] = list[index];
      } else {
        dropped.push({ path: [...path, index], value: list[index], place: tree.placeOf(list, index) });
      }
    }
    list.length = kept;
  }

  if (!fits(schema, tree.data) || holdsProtoKey(tree.data)) {
    const root = tree.data as Container;
    mendContainer(closestChoice(choicesOf(schema), root), root, [], tree.placeOf(root));
  }
  return dropped;
}

const QUOTED_SCALAR = /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/;
const TRIED_DEPTH = 8;

/** The one map or list schema among the choices that `value` can be meant for. */
function onlyChoiceFor(expected: Schema, value: unknown): Schema | undefined {
  const alike = choicesOf(expected).filter((choice) => shapeOfSchema(choice) === shapeOf(value));
  const isWalked = alike.length === 1 && ['object', 'record', 'array'].includes(definitionOf(alike[0]!).type);
  return isWalked ? alike[0] : undefined;
}

const COMMA_HINT = ' If it is the rest of a text that holds a comma, put that text in quotes.';

const asSentence = (message: string): string => (message.endsWith('.') ? message : `${message}.`);

function canHold(list: Schema, value: unknown): boolean {
  const { element } = definitionOf(list) as z.core.$ZodArrayDef;
  return choicesOf(element).some((choice) => shapeOfSchema(choice) === shapeOf(value));
}

function hintFor(value: unknown, choices: Schema[]): string {
  if (typeof value === 'string') return didYouMean(value, choices.flatMap(literalsOf));
  const takesText = choices.some((choice) => definitionOf(choice).type === 'string');
  return isMap(value) && takesText
    ? ' If this is text that holds ": " or starts with "{", put it in quotes.'
    : '';
}

/** Of several map schemas, the one that knows most of the value's keys. */
function closestChoice(choices: Schema[], value: Container): Schema {
  const score = (choice: Schema): number => {
    const definition = definitionOf(choice);
    if (definition.type !== 'object') return 0.5;
    return Object.keys(value).filter((key) => Object.hasOwn(definition.shape, key)).length;
  };
  return choices.reduce((best, choice) => (score(choice) > score(best) ? choice : best));
}
