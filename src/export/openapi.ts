import { STATUS_CODES } from 'node:http';
import { propertiesOf, type Action, type Domain, type Refusal } from '../domain/model.ts';
import { claimName, SchemaWriter, type Json } from './openapi-schemas.ts';

const PROBLEM = {
  type: 'object',
  description: 'A problem, as RFC 9457 defines it.',
  properties: {
    type: { type: 'string', format: 'uri-reference', default: 'about:blank' },
    title: { type: 'string' },
    status: { type: 'integer', minimum: 100, maximum: 599 },
    detail: { type: 'string' },
    instance: { type: 'string', format: 'uri-reference' },
    code: { type: 'string', description: 'Which refusal this is.' },
  },
};

const CREDENTIAL = {
  type: 'apiKey',
  in: 'header',
  name: 'Authorization',
  description: 'A stand-in. The domain says what each operation needs, but not how that credential is sent.',
};

const NEEDS_NOTHING = /^(none|nothing|no (token|session|credentials?|auth\w*))\b/i;
const PARAMETER = /\{([^{}]+)\}/g;

interface Writing {
  schemas: SchemaWriter;
  problem: string;
  operationIds: Set<string>;
}

/** The domain's routes as an OpenAPI 3.1 document. Server functions and internal steps are not public. */
export function domainAsOpenApi(domain: Domain): Json {
  const schemas = new SchemaWriter(domain);
  const writing = { schemas, problem: schemas.add('Problem', PROBLEM), operationIds: new Set<string>() };
  const routed = domain.actions.filter(({ route, serverFn }) => route && !serverFn);
  // Paths that differ only in their parameters' names are one path to OpenAPI.
  const byShape = Map.groupBy(routed, (action) => templateOf(action).replace(PARAMETER, '{}'));
  const paths = Array.from(byShape.values(), (actions) => {
    const template = templateOf(actions[0]!);
    const byMethod = Map.groupBy(actions, ({ route }) => route!.method.toLowerCase());
    return [
      template,
      Object.fromEntries(
        Array.from(byMethod, ([method, alike]) => [method, operationOf(writing, template, alike)]),
      ),
    ];
  });
  const document = {
    openapi: '3.1.0',
    info: {
      title: domain.title,
      version: domain.status ?? 'unversioned',
      description: schemas.prose(domain.summary),
    },
    paths: Object.fromEntries(paths),
    components: {
      schemas: schemas.components,
      securitySchemes: routed.some(needsCredential) ? { credential: CREDENTIAL } : undefined,
    },
  };
  // This leaves out every key whose value is undefined.
  return JSON.parse(JSON.stringify(document)) as Json;
}

const needsCredential = ({ needs }: Action): boolean => needs !== undefined && !NEEDS_NOTHING.test(needs);
const orNothing = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);

function templateOf({ route }: Action): string {
  const names = new Set<string>();
  return route!.path
    .replace(/[?#].*/, '')
    .replace(/(?<=[/.-]):(\w+)/g, '{$1}')
    .replace(PARAMETER, (_, name: string) => `{${claimName(names, name)}}`);
}

function anyOf(schemas: unknown[]): unknown {
  const distinct = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()];
  return distinct.length > 1 ? { anyOf: distinct } : distinct[0];
}

const content = (type: string, schemas: unknown[]): Json | undefined =>
  schemas.length > 0 ? { [type]: { schema: anyOf(schemas) } } : undefined;

/** A route has one operation, so actions that share it are told as alternatives. */
function operationOf(writing: Writing, template: string, actions: Action[]): Json {
  const { schemas, operationIds } = writing;
  const first = actions[0]!;
  const isShared = actions.length > 1;
  const bodies = actions.flatMap(({ body }) => (body ? [schemas.write(body)] : []));
  const told = ({ name, summary, description, needs }: Action): (string | undefined)[] => [
    isShared ? [`**${name}**`, summary].filter(Boolean).join(': ') : undefined,
    description,
    needs && `Needs: ${needs}`,
  ];
  const security = actions.map((action) =>
    needsCredential(action) ? { credential: [schemas.prose(action.needs)] } : {},
  );
  return {
    operationId: claimName(operationIds, first.operationId ?? first.name),
    summary: schemas.prose(first.summary),
    description: schemas.prose(...actions.flatMap(told)),
    parameters: orNothing([
      ...Array.from(template.matchAll(PARAMETER), ([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...queryParameters(schemas, actions),
    ]),
    requestBody: orNothing(bodies) && {
      required: bodies.length === actions.length,
      content: content('application/json', bodies),
    },
    responses: responsesOf(writing, actions),
    security: actions.some(needsCredential)
      ? [...new Map(security.map((each) => [JSON.stringify(each), each])).values()]
      : undefined,
    'x-actions': isShared ? actions.map(({ name }) => name) : undefined,
    'x-planned': actions.every(({ planned }) => planned) ? schemas.prose(first.planned) : undefined,
  };
}

function queryParameters(schemas: SchemaWriter, actions: Action[]): Json[] {
  const given = actions.flatMap(({ query }) => {
    if (!query) return [];
    const fields = propertiesOf(query);
    // In the default style, an object's keys become the parameters, and its own name is not sent.
    if (fields.length === 0) return [{ name: 'query', required: false, schema: schemas.write(query) }];
    const required = new Set(query.keywords.required);
    return fields.map(({ name, schema }) => ({
      name,
      required: required.has(name),
      schema: schemas.write(schema, query),
    }));
  });
  return Array.from(
    Map.groupBy(given, ({ name }) => name),
    ([name, alike]) => ({
      name,
      in: 'query',
      required: alike.filter(({ required }) => required).length === actions.length,
      schema: anyOf(alike.map(({ schema }) => schema)),
    }),
  );
}

interface Reply {
  status: string;
  description?: string;
  result?: Json;
  problem?: Json;
}

function responsesOf(writing: Writing, actions: Action[]): Json {
  const { schemas } = writing;
  const replies = actions.flatMap(({ result, refusals }): Reply[] => {
    const redirect = result?.redirect === 'never' ? undefined : result?.redirect;
    const status = String(result?.status ?? (redirect ? '3XX' : 200));
    return [
      {
        status,
        description: redirect ? `Redirect: ${redirect}` : (STATUS_CODES[status] ?? 'Success'),
        result: result && schemas.result(result),
      },
      ...refusals.map((refusal) => refusalReply(writing, refusal)),
    ];
  });
  return Object.fromEntries(
    Array.from(
      Map.groupBy(replies, ({ status }) => status),
      ([status, alike]) => {
        const contents = {
          ...content(
            'application/json',
            alike.flatMap(({ result }) => result ?? []),
          ),
          ...content(
            'application/problem+json',
            alike.flatMap(({ problem }) => problem ?? []),
          ),
        };
        const description = schemas.prose(...new Set(alike.map((reply) => reply.description)));
        return [status, { description, content: Object.keys(contents).length > 0 ? contents : undefined }];
      },
    ),
  );
}

function refusalReply({ schemas, problem }: Writing, { code, status, redirect, note, body }: Refusal): Reply {
  const own = { properties: { code: { const: code }, status: status && { const: status } } };
  return {
    status: String(status ?? 'default'),
    description: [`\`${code}\``, redirect && ` (redirect: ${redirect})`, note && `: ${note}`]
      .filter(Boolean)
      .join(''),
    problem: { title: code, allOf: [{ $ref: problem }, own, ...(body ? [schemas.write(body)] : [])] },
  };
}
