import { hasShape, MASK, type Domain, type Entity, type Result, type Schema } from '../domain/model.ts';
import { entityNamedBy, pointerKeys } from '../domain/raw-schema.ts';

export type Json = Record<string, unknown>;

/** These would give a schema an identity or dialect of its own, which breaks pointers inside one document. */
const LEFT_OUT = new Set([
  '$schema',
  '$id',
  '$anchor',
  '$dynamicAnchor',
  '$dynamicRef',
  '$vocabulary',
  '$comment',
  '$ref',
]);

/** `wanted`, or the first numbered form of it that is not yet in `taken`, where it is added. */
export function claimName(taken: Set<string>, wanted: string): string {
  let name = wanted;
  for (let count = 2; taken.has(name); count++) name = `${wanted}_${count}`;
  taken.add(name);
  return name;
}

/** Turns a domain's schemas into plain JSON Schema, and collects the document's `components.schemas`. */
export class SchemaWriter {
  readonly #components = new Map<string, unknown>();
  readonly #names = new Set<string>();
  readonly #entityRefs = new Map<string, string>();
  readonly #hoisted = new Map<Schema, string>();
  readonly #cited: Set<string>;

  constructor(domain: Domain) {
    this.#cited = new Set(domain.citations.map(({ source }) => source));
    const names = domain.entities.map(({ name }) => this.#claim(name));
    domain.entities.forEach(({ name }, index) => this.#entityRefs.set(name, refTo(names[index]!)));
    domain.entities.forEach((entity, index) => this.#components.set(names[index]!, this.#entity(entity)));
  }

  get components(): Json {
    return Object.fromEntries(this.#components);
  }

  /** Adds a component, and returns the pointer to it. */
  add(wanted: string, schema: Json): string {
    const name = this.#claim(wanted);
    this.#components.set(name, schema);
    return refTo(name);
  }

  /** Joins paragraphs, without the places in the app's code that they cite. */
  prose(...paragraphs: (string | undefined)[]): string | undefined {
    const text = paragraphs.filter(Boolean).join('\n\n');
    const withoutCitation = (word: string): string => (this.#cited.has(word) ? '…' : word);
    return text.replace(/[\w.@[\]$+-][\w.@[\]()$+/-]*(?::\d+(?:-\d+)?)?/g, withoutCitation) || undefined;
  }

  /** `root` is the field, body or result that a `$ref` such as `#/$defs/x` starts from. */
  write(schema: Schema, root = schema): Json | false {
    if (schema.never) return false;
    const { keywords, annotations } = schema;
    const { type, required, description, $ref } = keywords;
    const json: Json = Object.fromEntries(
      Object.entries(keywords).filter(([keyword]) => !LEFT_OUT.has(keyword)),
    );
    // A masked value would be taken for the real one.
    for (const keyword of ['default', 'const'])
      if (JSON.stringify(json[keyword])?.includes(MASK)) delete json[keyword];
    for (const { keyword, name, schema: inner } of schema.children) {
      const written = this.write(inner, root);
      if (name === undefined) json[keyword] = written;
      else ((json[keyword] ??= typeof name === 'number' ? [] : Object.create(null)) as Json)[name] = written;
    }
    const note = typeof annotations.note === 'string' ? annotations.note : undefined;
    return {
      ...json,
      ...(typeof $ref === 'string' && this.#reference($ref, root)),
      type: type?.length === 1 ? type[0] : type,
      required: required && [...new Set(required)],
      description: this.prose(description as string | undefined, note),
      'x-references': schema.references,
      'x-unique': schema.unique,
      'x-sensitivity': schema.sensitivity,
    };
  }

  /** Absent when nothing is said of the reply's body. */
  result({ returns, schema }: Result): Json | undefined {
    const $ref = returns === undefined ? undefined : this.#entityRefs.get(returns);
    const own = { ...this.write(schema) };
    if ($ref === undefined) return hasShape(schema) ? own : undefined;
    const { type = [] } = schema.keywords;
    if (type.includes('array')) return { ...own, items: own.items ?? { $ref } };
    return type.includes('null')
      ? { ...own, anyOf: own.anyOf ?? [{ $ref }, { type: 'null' }] }
      : { ...own, $ref };
  }

  #claim(wanted: string): string {
    return claimName(this.#names, wanted.replace(/[^\w.-]/g, '_') || '_');
  }

  #entity({ fields, required, key, examples, note, planned }: Entity): Json {
    return {
      type: 'object',
      description: this.prose(note),
      properties: fields && Object.fromEntries(fields.map(({ name, schema }) => [name, this.write(schema)])),
      required: required.length > 0 ? required : undefined,
      examples: examples.length > 0 ? examples.map((record) => Object.fromEntries(record)) : undefined,
      'x-key': key.length > 0 ? key : undefined,
      'x-planned': this.prose(planned),
    };
  }

  /** A pointer that leads nowhere would make the whole document invalid, so it is left out. */
  #reference(ref: string, root: Schema): Json {
    const entity = this.#entityRefs.get(entityNamedBy(ref));
    if (entity) return { $ref: entity };
    const keys = pointerKeys(ref);
    if (!keys || !leadsToSchema(root, keys)) return {};
    if (!this.#hoisted.has(root)) {
      const name = this.#claim(root.element.split('/').slice(1).join('.'));
      this.#hoisted.set(root, name);
      this.#components.set(name, this.write(root));
    }
    return { $ref: refTo(this.#hoisted.get(root)!) + encodeURI(ref.slice(1)) };
  }
}

const refTo = (name: string): string => `#/components/schemas/${name}`;

function leadsToSchema(schema: Schema, [keyword, ...rest]: string[]): boolean {
  if (keyword === undefined) return true;
  const child = schema.children.find(
    (each) => each.keyword === keyword && (each.name === undefined || String(each.name) === rest[0]),
  );
  return child !== undefined && leadsToSchema(child.schema, child.name === undefined ? rest : rest.slice(1));
}
