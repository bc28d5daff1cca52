import { MASK, type Action, type Domain, type Entity, type Schema } from '../../domain/model.ts';
import { graphPart, literal, ordered, part, prose, unordered, type Part, type Value } from './part.ts';

export function domainParts(domain: Domain): Part[] {
  const { entities, actions, policies, invariants, parts: _files, ...own } = domain;
  return [
    graphPart(own),
    ...entities.map(entityPart),
    ...actions.map(actionPart),
    ...policies.map(({ actor, read, write, do: may, ...others }) =>
      part('policy', actor, {
        ...others,
        read: unordered(read),
        write: unordered(write),
        do: unordered(may),
      }),
    ),
    ...invariants.map(({ id, ...others }) => part('invariant', id, others, { title: others.rule })),
  ];
}

/** A change may be the one that marks a field as secret, and the old side's sample of it is not masked. */
const sample = (data: unknown): Value =>
  Object.assign(literal(data), {
    sample: typeof data === 'object' || data === MASK ? 'closed' : 'open',
  } as const);

function keywordValue(keyword: string, data: unknown): Value {
  if (keyword === 'default' || keyword === 'examples') return sample(data);
  if (typeof data === 'string' && ['description', 'title', 'note'].includes(keyword)) return prose(data);
  const isSet = Array.isArray(data) && ['type', 'required', 'enum'].includes(keyword);
  return (isSet && unordered(data)) || literal(data);
}

/** A schema as flat properties, such as `address.city.maxLength`. */
function schemaProperties(schema: Schema | undefined): Record<string, unknown> | undefined {
  if (!schema) return undefined;
  const { keywords, annotations, children, element: _element, ...own } = schema;
  const said = Object.entries({ ...annotations, ...keywords }).flatMap(([keyword, data]) =>
    data === undefined ? [] : [[keyword, keywordValue(keyword, data)]],
  );
  const inner = children.map(({ keyword, name, schema: child }) => {
    const properties = schemaProperties(child)!;
    const isBlank = Object.values(properties).every((value) => value === undefined);
    return [name === undefined ? keyword : `${keyword}.${name}`, isBlank ? literal({}) : properties];
  });
  return { ...Object.fromEntries([...said, ...inner]), ...own };
}

function entityPart({ name, fields = [], required, key, lifecycle, examples, ...own }: Entity): Part {
  const properties = {
    ...own,
    required: unordered(required),
    key: ordered(key),
    lifecycle: unordered(lifecycle, 'prose'),
    examples: examples.length > 0 && sample(examples.map((record) => Object.fromEntries(record))),
  };
  const parts = fields.map((field) => part('field', field.name, schemaProperties(field.schema)!));
  return part('entity', name, properties, { parts });
}

function actionPart(action: Action): Part {
  const { name, route, query, body, result, refusals, sideEffects, unwritten: _unwritten, ...own } = action;
  const properties = {
    ...own,
    route: route && `${route.method} ${route.path}`,
    query: schemaProperties(query),
    body: schemaProperties(body),
    result: result && { ...result, schema: undefined, ...schemaProperties(result.schema) },
    sideEffects: unordered(sideEffects, 'prose'),
  };
  const parts = refusals.map(({ code, ...others }) =>
    part('refusal', code, { ...others, body: schemaProperties(others.body) }),
  );
  return part('action', name, properties, { parts });
}
