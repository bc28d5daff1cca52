import { z } from 'zod';
import { anchor, header, text, texts } from './common.ts';

export type SchemaData = boolean | null | { [keyword: string]: unknown; source?: string };

const subschema: z.ZodType<SchemaData, SchemaData> = z.lazy(() => jsonSchema);
const subschemas = z.array(subschema);
const namedSubschemas = z.record(z.string(), subschema);
const count = z.number().int().min(0);
const httpStatus = z.number().int().min(100).max(599);
// An unquoted `null` in a list of types can mean only "null".
const typeName = z.enum(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']).nullable();

/** The keywords whose value is a schema, a list of schemas or a map of them. */
const applicators = {
  properties: namedSubschemas,
  patternProperties: namedSubschemas,
  dependentSchemas: namedSubschemas,
  $defs: namedSubschemas,
  prefixItems: subschemas,
  allOf: subschemas,
  anyOf: subschemas,
  oneOf: subschemas,
  items: subschema,
  contains: subschema,
  additionalProperties: subschema,
  unevaluatedItems: subschema,
  unevaluatedProperties: subschema,
  propertyNames: subschema,
  contentSchema: subschema,
  not: subschema,
  if: subschema,
  // oxlint-disable-next-line unicorn/no-thenable -- JSON Schema names this keyword
  then: subschema,
  else: subschema,
};

export const APPLICATORS = new Map(
  Object.entries(applicators).map(([keyword, holds]) => [
    keyword,
    holds === namedSubschemas ? 'map' : holds === subschemas ? 'list' : 'one',
  ]),
);

const plainKeywords = {
  $schema: z.string(),
  $id: z.string(),
  $ref: z.string(),
  $anchor: z.string(),
  $dynamicRef: z.string(),
  $dynamicAnchor: z.string(),
  $vocabulary: z.record(z.string(), z.boolean()),
  $comment: z.string(),
  type: z.union([typeName, z.array(typeName)]),
  enum: z.array(z.unknown()),
  const: z.unknown(),
  format: z.string(),
  multipleOf: z.number().positive(),
  minimum: z.number(),
  exclusiveMinimum: z.number(),
  maximum: z.number(),
  exclusiveMaximum: z.number(),
  minLength: count,
  maxLength: count,
  pattern: z.string(),
  minItems: count,
  maxItems: count,
  uniqueItems: z.boolean(),
  minContains: count,
  maxContains: count,
  minProperties: count,
  maxProperties: count,
  required: z.array(z.string()),
  dependentRequired: z.record(z.string(), z.array(z.string())),
  contentEncoding: z.string(),
  contentMediaType: z.string(),
  title: z.string(),
  description: z.string(),
  default: z.unknown(),
  examples: z.array(z.unknown()),
  deprecated: z.boolean(),
  readOnly: z.boolean(),
  writeOnly: z.boolean(),
};

export const PLAIN_KEYWORDS = new Set(Object.keys(plainKeywords));
export const ANNOTATIONS = new Set(['owner', 'note', 'editableBy', 'matching', 'opaque']);

const schemaObject = z
  .strictObject({
    ...applicators,
    ...plainKeywords,
    ...Object.fromEntries(Array.from(ANNOTATIONS, (name) => [name, z.unknown()])),
    references: text('The entity of this domain that the value identifies.'),
    unique: z.union([z.literal(true), z.literal('case-insensitive')]),
    sensitivity: z
      .enum(['credential', 'personal', 'internal'])
      .describe('credential: a secret. personal: about a person. Samples of both are masked. internal: hidden from users.'),
    source: anchor,
  })
  .partial();

const jsonSchema = z.union([schemaObject, z.boolean(), z.null()]).describe('A JSON Schema (2020-12).');

const remarks = {
  planned: text('Why there is no code for this yet. It excludes "source".'),
  note: z.string(),
  source: anchor,
};

const entity = z
  .strictObject({
    fields: namedSubschemas,
    required: texts('The fields that every record has.'),
    key: texts('The fields that identify a record. Without it, "id".'),
    lifecycle: texts('Sentences shaped "from -> to: reason".'),
    examples: z.array(z.record(z.string(), z.unknown())).describe('Sample records.'),
    ...remarks,
  })
  .partial();

const refusal = z
  .strictObject({
    status: httpStatus,
    redirect: text('Whether the caller is redirected, such as "never".'),
    body: subschema,
    note: z.string(),
    source: anchor,
  })
  .partial();

export const ROUTE = /^(GET|HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE) (\/\S*)$/;

const action = z
  .strictObject({
    route: z.string().regex(ROUTE, 'A route is a method in capitals and a path, as in "POST /bikes/{serial}"'),
    serverFn: z.enum(['GET', 'POST']).describe("A call that only the app's own pages make."),
    operationId: text("The operation's name in OpenAPI. Without it, the action's name."),
    summary: text('What it does, in one line.'),
    description: z.string(),
    needs: text('The credential that a caller must have.'),
    query: subschema,
    body: subschema,
    result: schemaObject.extend({
      returns: text('The entity in the reply.').optional(),
      redirect: text('Where the caller is sent.').optional(),
      status: httpStatus.optional(),
    }),
    refusals: z.record(z.string(), refusal.nullable()).describe('The ways it can say no, by code.'),
    sideEffects: texts('What else happens, in prose or as "audit:<event>".'),
    ...remarks,
  })
  .partial();

const policy = z.strictObject({
  actor: text('Who this is about.'),
  needs: text('The credential that the actor must have.').optional(),
  where: text('The condition, in prose.').optional(),
  read: texts('Entities.').optional(),
  write: texts('Entities.').optional(),
  do: texts('Actions.').optional(),
  source: anchor.optional(),
});

const invariant = z
  .strictObject({
    id: z.string(),
    rule: text('What must always be true, in prose. It is not evaluated.'),
    spec: text('The standard that asks for it.').optional(),
    holds: z.boolean().describe('false: the code is known to break it.').optional(),
    finding: text('The report that tells how it is broken.').optional(),
    note: z.string().optional(),
    source: anchor.optional(),
  })
  .refine(
    ({ holds, finding }) => holds !== false || finding !== undefined,
    'With "holds: false", name the report about it in "finding"',
  );

export const domainSchema = z.strictObject({
  ...header('domain'),
  source: anchor.optional(),
  openapi: text("The path of the app's own OpenAPI file. It is not read.").optional(),
  entities: z.record(z.string(), entity.nullable()).optional(),
  actions: z.record(z.string(), action.nullable()).optional(),
  policies: z.array(policy).describe('Who may do what.').optional(),
  invariants: z.array(invariant).optional(),
});

export type DomainData = z.input<typeof domainSchema>;
export type EntityData = z.input<typeof entity>;
export type ActionData = z.input<typeof action>;
