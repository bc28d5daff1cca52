import { expect, it } from 'vitest';
import { generateDomain } from '../../bench/workload/domain.ts';
import { domainAsOpenApi } from '../../src/export/openapi.ts';
import { read } from '../domain/support.ts';
import { openApiFaults } from '../support/openapi.ts';
import { bookOf } from '../support/project.ts';

async function exported(part) {
  const document = domainAsOpenApi((await read(part)).domain);
  expect(await openApiFaults(document)).toEqual([]);
  return document;
}

const bike = { $ref: '#/components/schemas/Bike' };
const jsonOf = ({ content }) => content['application/json'].schema;

it('makes an operation of a route, and of nothing else', async () => {
  const { paths, components } = await exported({
    entities: { Bike: { required: ['serial'], fields: { serial: { type: 'integer' } } } },
    actions: {
      move: {
        route: 'POST /docks/:dock/bikes/{serial}:move',
        needs: 'session',
        query: { required: ['to'], properties: { to: { type: 'string' }, dry: { type: 'boolean' } } },
        body: { type: 'object' },
        result: { status: 201, returns: 'Bike' },
      },
      list: {
        route: 'GET /bikes?all',
        needs: 'no token',
        operationId: 'listBikes',
        result: { type: 'array', returns: 'Bike' },
      },
      rpc: { serverFn: 'POST' },
      step: null,
    },
  });
  expect(Object.keys(paths)).toEqual(['/docks/{dock}/bikes/{serial}:move', '/bikes']);
  const [{ post }, { get }] = Object.values(paths);
  expect(post.parameters.map((each) => `${each.in} ${each.name} ${each.required}`)).toEqual([
    'path dock true',
    'path serial true',
    'query to true',
    'query dry false',
  ]);
  expect([jsonOf(post.requestBody), jsonOf(post.responses[201])]).toEqual([{ type: 'object' }, bike]);
  expect([post.security, get.security]).toEqual([[{ credential: ['session'] }], undefined]);
  expect([get.operationId, jsonOf(get.responses[200])]).toEqual([
    'listBikes',
    { type: 'array', items: bike },
  ]);
  expect(components.schemas.Bike).toEqual({
    type: 'object',
    required: ['serial'],
    properties: { serial: { type: 'integer' } },
  });
});

it('keeps every refusal when several share a status and actions share a route', async () => {
  const { paths } = await exported({
    actions: {
      a: {
        route: 'POST /x/{id}',
        body: { type: 'object' },
        refusals: { JAMMED: { status: 409 }, TAKEN: { status: 409 } },
      },
      b: {
        route: 'POST /x/:other',
        refusals: { FLAT: { status: 409, body: { required: ['tyre'] } }, ODD: { redirect: 'never' } },
      },
    },
  });
  expect(Object.keys(paths)).toEqual(['/x/{id}']);
  const { post } = paths['/x/{id}'];
  expect([post['x-actions'], post.requestBody.required]).toEqual([['a', 'b'], false]);
  const { anyOf } = post.responses[409].content['application/problem+json'].schema;
  expect(anyOf.map(({ title }) => title)).toEqual(['JAMMED', 'TAKEN', 'FLAT']);
  expect(anyOf[2].allOf).toEqual([
    { $ref: '#/components/schemas/Problem' },
    { properties: { code: { const: 'FLAT' }, status: { const: 409 } } },
    { required: ['tyre'] },
  ]);
  expect(post.responses.default.description).toContain('ODD');
});

it('stays valid with odd names and pointers', async () => {
  const body = {
    $id: 'a',
    $defs: { a: { type: 'string' } },
    properties: { a: { $ref: '#/$defs/a' }, b: { $ref: '#/no' }, c: { $ref: 'Köşk' } },
  };
  const { paths, components } = await exported({
    entities: { Problem: {}, Köşk: {}, Küçk: {} },
    actions: {
      a: { route: 'PUT /{id}/{id}', body },
      b: { route: 'GET /b', operationId: 'a', result: { returns: 'Missing' } },
    },
  });
  expect(Object.keys(components.schemas)).toEqual(['Problem', 'K__k', 'K__k_2', 'Problem_2', 'a.body']);
  expect(jsonOf(paths['/{id}/{id_2}'].put.requestBody).properties).toEqual({
    a: { $ref: '#/components/schemas/a.body/$defs/a' },
    b: {},
    c: { $ref: '#/components/schemas/K__k' },
  });
});

it('holds no source path and no secret', async () => {
  const pin = {
    sensitivity: 'credential',
    default: 'HIDDEN',
    source: 'src/a.ts:1',
    note: 'Hashed (src/hash.ts:4-9).',
  };
  const { components } = await exported({ entities: { Bike: { source: 'src/b.ts', fields: { pin } } } });
  expect(components.schemas.Bike).toEqual({
    type: 'object',
    properties: { pin: { description: 'Hashed (…).', 'x-sensitivity': 'credential' } },
  });
});

it('exports the generated domain, and the validator refuses it once damaged', async () => {
  const { files } = generateDomain({ files: 3, entities: 6, actions: 60, invariants: 0 });
  const document = domainAsOpenApi((await bookOf(files)).graphs[0]);
  expect(await openApiFaults(document)).toEqual([]);
  expect(Object.values(document.paths).flatMap(Object.keys)).toHaveLength(60);
  document.components.schemas.Problem.type = 'text';
  expect(await openApiFaults(document)).toHaveLength(1);
  delete document.components.schemas.Problem;
  expect(await openApiFaults(document)).toHaveLength(1);
});
