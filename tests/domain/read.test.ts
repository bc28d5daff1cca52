import { describe, expect, it } from 'vitest';
import { domainFacts } from '../../src/domain/model.ts';
import { bookOf, header, rulesOf } from '../support/project.ts';
import { domainFiles, read } from './support.ts';

const Bike = { fields: { id: { type: 'string' } } };
const rule = (id) => ({ id, rule: 'A rule.' });

describe('rules', () => {
  it.each([
    [
      'server-fn-http',
      { actions: { a: { serverFn: 'GET', route: 'GET /a' } } },
      { actions: { a: { serverFn: 'GET', body: {} } } },
    ],
    [
      'server-fn-http',
      { actions: { a: { serverFn: 'GET', query: {} } } },
      { actions: { a: { route: 'GET /a', query: {} } } },
    ],
    [
      'server-fn-http',
      { actions: { a: { serverFn: 'GET', operationId: 'a' } } },
      { actions: { a: { operationId: 'a' } } },
    ],
    [
      'entity-unknown',
      { actions: { a: { result: { returns: 'constructor' } } } },
      { entities: { Bike }, actions: { a: { result: { returns: 'Bike' } } } },
    ],
    [
      'entity-unknown',
      { actions: { a: { body: { items: { oneOf: [{ references: 'Bike' }] } } } } },
      { actions: { a: { body: { properties: { references: { type: 'string' } } } } } },
    ],
    [
      'field-unknown',
      { entities: { Bike: { ...Bike, key: ['serial'] } } },
      { entities: { Bike: { key: ['serial'] } } },
    ],
    [
      'field-unknown',
      { entities: { Bike: { ...Bike, required: ['serial'] } } },
      { entities: { Bike: { fields: { serial: {} } } } },
    ],
    [
      'policy-unknown',
      { policies: [{ actor: 'x', do: ['a'] }] },
      { actions: { a: null }, policies: [{ actor: 'x', do: ['a'] }] },
    ],
    [
      'policy-unknown',
      { policies: [{ actor: 'x', read: ['Bike'] }] },
      { entities: { Bike }, policies: [{ actor: 'x', read: 'Bike' }] },
    ],
    [
      'policy-unknown',
      { actions: { a: null }, policies: [{ actor: 'x', write: ['a'] }] },
      { policies: [{ actor: 'x', write: [] }] },
    ],
    [
      'planned-built',
      { entities: { Bike: { planned: 'soon', source: 'a.ts' } } },
      { entities: { Bike: { planned: 'soon' } } },
    ],
    [
      'planned-built',
      { actions: { a: { planned: 'soon', source: 'a.ts' } } },
      { actions: { a: { source: 'a.ts' } } },
    ],
    [
      'schema',
      { entities: { Bike: { fields: { id: { kind: 'text' } } } } },
      { entities: { Bike: { fields: { id: { owner: { team: 1 } } } } } },
    ],
    [
      'schema',
      { invariants: [{ ...rule('a'), holds: false }] },
      { invariants: [{ ...rule('a'), holds: false, finding: 'B-1' }] },
    ],
    ['schema', { invariants: [rule('a'), rule('a')] }, { invariants: [rule('a'), rule('b')] }],
    ['schema', { actions: { a: { route: 'FETCH /a' } } }, { actions: { a: { route: 'TRACE /a' } } }],
  ])('%s, case %#', async (id, faulty, nearMiss) => {
    expect((await read(faulty)).rules).toEqual([id]);
    expect((await read(nearMiss)).rules).toEqual([]);
  });

  it('names the likely entity, where it was mistyped', async () => {
    const { book } = await read({ entities: { Bike } }, 'actions:\n  a:\n    result: { returns: Bkie }');
    expect(book.findings).toMatchObject([
      {
        message: expect.stringContaining('Did you mean "Bike"?'),
        place: { file: 'graphs/api/b.yaml', line: 6, column: 24 },
      },
    ]);
  });
});

describe('parts', () => {
  it('merges maps, appends lists and checks names on the whole', async () => {
    const { domain, rules } = await read(
      {
        entities: { Bike: { key: ['serial'], fields: { serial: { unique: true } } } },
        policies: { actor: 'a', do: ['ride'] },
        actions: { ride: null },
      },
      {
        title: 'Bikes',
        entities: { Bike: { fields: { serial: { type: 'integer' } } } },
        invariants: [rule('x')],
      },
      { actions: { ride: { route: 'POST /ride' } }, policies: [{ actor: 'b' }], invariants: [rule('y')] },
    );
    expect(rules).toEqual([]);
    expect(domain.title).toBe('Bikes');
    expect(domain.entities[0].fields[0].schema).toMatchObject({
      unique: true,
      keywords: { type: ['integer'] },
    });
    expect(domain.policies.map(({ actor }) => actor)).toEqual(['a', 'b']);
    expect(domain.invariants.map(({ place }) => place.file)).toEqual([
      'graphs/api/b.yaml',
      'graphs/api/c.yaml',
    ]);
    expect(domainFacts(domain)).toMatchObject({ entities: 1, actions: 1 });
  });

  it('reports a value given twice, even an equal one, and keeps the first', async () => {
    const { book, domain } = await read('title: One\nstatus: proposed', 'status: proposed\ntitle: Two');
    expect(domain.title).toBe('One');
    expect(book.findings).toMatchObject([
      {
        rule: 'domain-twice',
        place: { file: 'graphs/api/b.yaml', line: 4 },
        notes: [{ place: { file: 'graphs/api/domain.yaml', line: 5 } }],
      },
      { rule: 'domain-twice', element: 'title' },
    ]);
    expect((await read({ invariants: [rule('a')] }, { invariants: [rule('a')] })).rules).toEqual([
      'domain-twice',
    ]);
  });

  it('drops a part with another id, and refuses one id in two folders', async () => {
    const { domain, rules } = await read({}, { id: 'other', entities: { Bike } });
    expect([rules, domain.entities]).toEqual([['domain-place'], []]);
    const beside = (id) => bookOf({ ...domainFiles({}), 'graphs/more/domain.yaml': header('domain', id) });
    expect(rulesOf(await beside('api'))).toEqual(['load']);
    expect(rulesOf(await beside('more'))).toEqual([]);
  });

  it('does not load when one part cannot be read, and keeps its id', async () => {
    const { book, rules } = await read({ entities: { Bike } }, 'entities: [');
    expect([rules, book.graphs]).toEqual([['load'], []]);
    expect(book.broken).toMatchObject([{ id: 'api' }]);
  });

  it('places each anchor and citation in the part it is written in', async () => {
    const { domain } = await read(
      {
        source: 'src/main.ts',
        entities: {
          Bike: {
            fields: { source: { items: { source: 'src/a.ts:1' } } },
            examples: [{ source: 'src/no.ts:1' }],
          },
        },
      },
      {
        entities: { Bike: { source: 'src/b.ts:2' } },
        actions: { a: { note: 'See src/c.ts:3.', refusals: { NO: { source: 'src/d.ts:4' } } } },
      },
    );
    const brief = (anchors) =>
      anchors.map(({ element, source, place }) => `${element} ${source} ${place.file.slice(11)}`);
    expect(brief(domain.anchors)).toEqual([
      'domain src/main.ts domain.yaml',
      'entities/Bike src/b.ts:2 b.yaml',
      'entities/Bike/fields/source/items src/a.ts:1 domain.yaml',
      'actions/a/refusals/NO src/d.ts:4 b.yaml',
    ]);
    expect(brief(domain.citations)).toEqual(['actions/a/note src/c.ts:3 b.yaml']);
  });
});

it('keeps odd names, in written order, as data that can be cloned', async () => {
  const { domain, rules } = await read(
    'entities:\n  __proto__: { fields: { b: { type: [string, null] }, 2: {}, 1: {} } }\nactions:\n  a: { refusals: { 500: {}, 404: } }',
    'entities:\n  constructor:',
  );
  expect(rules).toEqual([]);
  const { entities, actions } = structuredClone(domain);
  expect(entities.map(({ name }) => name)).toEqual(['__proto__', 'constructor']);
  expect(entities[0].fields.map(({ name }) => name)).toEqual(['b', '2', '1']);
  expect(entities[0].fields[0].schema.keywords.type).toEqual(['string', 'null']);
  expect(actions[0].refusals.map(({ code }) => code)).toEqual(['500', '404']);
});

it.each([
  [{ route: 'GET /a' }, false, false],
  [{ route: 'HEAD /a' }, true, true],
  [{ serverFn: 'POST' }, true, true],
  [{ serverFn: 'GET', result: { returns: 'Bike' }, sideEffects: ['audit:read'] }, false, false],
  [{ route: 'GET /a', sideEffects: ['marks it read'] }, false, true],
  [{ result: { returns: 'Bike' } }, true, true],
  [null, false, true],
])('%j writes: %s alone, %s when given to a writer', async (a, alone, given) => {
  const writes = async (write) =>
    (await read({ entities: { Bike }, actions: { a }, policies: [{ actor: 'x', write, do: ['a'] }] })).domain
      .actions[0].writes;
  expect([await writes([]), await writes(['Bike'])]).toEqual([alone, given]);
});
