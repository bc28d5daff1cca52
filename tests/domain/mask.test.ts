import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { MASK } from '../../src/domain/model.ts';
import { read } from './support.ts';

const secret = { sensitivity: 'credential' };
const user = (fields, examples) => ({ entities: { User: { fields, examples } } });
const taking = (body) => ({ actions: { a: { body } } });
const both = { pin: 'HIDDEN', city: 'SHOWN' };
const holder = { properties: { pin: secret } };

it.each([
  ['a record', user({ pin: { sensitivity: 'personal' }, city: { sensitivity: 'internal' } }, [both])],
  ['a record, marked in a later part', user({ pin: {} }, [both]), user({ pin: secret })],
  ['a record, marked in an earlier part', user({ pin: secret }), user(undefined, both)],
  [
    'a field that two parts mark differently',
    user({ pin: { sensitivity: 'internal' } }, [both]),
    user({ pin: secret }),
  ],
  [
    'a value that two parts give',
    user({ pin: { ...secret, default: 'HIDDEN' } }, [both]),
    user({ pin: { default: 'HIDDEN' } }, [both]),
  ],
  ['a constant', user({ pin: { ...secret, const: 'HIDDEN' }, city: { const: 'SHOWN' } })],
  [
    'a mark under a misspelt keyword',
    taking({ title: 'SHOWN', propertys: { pin: secret }, examples: [both] }),
  ],
  [
    'a mark under "properties" in place of "fields"',
    { entities: { User: { note: 'SHOWN', ...holder, examples: [both] } } },
  ],
  [
    'fields written as a list',
    { entities: { User: { note: 'SHOWN', fields: [{ name: 'pin', ...secret }], examples: [both] } } },
  ],
  ['a misspelt value', user({ pin: { sensitivity: 'secret' } }, [both])],
  ['a misspelt keyword', user({ pin: { sensitivty: 'credential' } }, [both])],
  ['a whole object, keys too', user({ pin: secret }, [{ ...both, pin: { HIDDEN: 1 } }])],
  ['lists of objects', user({ cards: { items: holder } }, [{ cards: [both] }])],
  ['one item given for a list', taking({ type: 'array', items: holder, examples: [both] })],
  ['one sample given for a list of them', taking({ title: 'SHOWN', ...holder, examples: both })],
  ['a default', taking({ ...holder, default: both })],
  [
    'samples below a secret',
    taking({ title: 'SHOWN', ...secret, properties: { a: { items: { examples: ['HIDDEN'] } } } }),
  ],
  [
    'a sibling branch',
    taking({ allOf: [holder, { properties: { pin: { default: 'HIDDEN' }, city: { default: 'SHOWN' } } }] }),
  ],
  ['other properties', taking({ properties: { city: {} }, additionalProperties: secret, examples: [both] })],
  [
    'a recursive $ref',
    taking({ properties: { pin: secret, next: { $ref: '#' } }, examples: [{ next: { next: both } }] }),
  ],
  [
    'what a secret refers to',
    taking({
      title: 'SHOWN',
      $defs: { p: { default: 'HIDDEN' } },
      properties: { pin: { ...secret, $ref: '#/$defs/p' } },
    }),
  ],
  [
    'a $ref that cannot be followed',
    taking({ properties: { pin: { $ref: 'other.json' } }, examples: [both] }),
  ],
  [
    'a result that returns the entity',
    user({ pin: secret }),
    { actions: { a: { result: { returns: 'User', examples: [[both]] } } } },
  ],
  [
    'a reference to a secret key',
    user({ id: secret }),
    taking({ properties: { pin: { references: 'User' } }, examples: [both] }),
  ],
  [
    'a query and a refusal',
    {
      actions: {
        a: { query: { ...holder, default: both }, refusals: { NO: { body: { ...holder, default: both } } } },
      },
    },
  ],
  ['a record that is no map', user({ pin: secret }, ['HIDDEN', both])],
  [
    'the rest of a value cut at a comma',
    'entities:\n  User:\n    fields: { pin: { sensitivity: personal, default: a, HIDDEN } }\n    examples: [{ pin: a, HIDDEN, city: SHOWN }]',
  ],
  ['a value that looks like a citation', user({ pin: { ...secret, default: 'src/HIDDEN.ts:1' } }, [both])],
])('masks %s', async (_, ...parts) => {
  const book = JSON.stringify((await read(...parts)).book);
  expect(book).not.toContain('HIDDEN');
  expect(book).toContain('SHOWN');
});

it('masks exactly the marked leaves of any nesting', async () => {
  const leaf = fc.constantFrom('credential', 'personal', 'internal', undefined).map((sensitivity) => ({
    schema: { sensitivity },
    sample: 'value',
    expected: sensitivity === 'credential' || sensitivity === 'personal' ? MASK : 'value',
  }));
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 5 },
      leaf,
      tie('node').map(({ schema, sample, expected }) => ({
        schema: { items: schema },
        sample: [sample],
        expected: [expected],
      })),
      tie('node').map((inner) => ({ ...inner, schema: { anyOf: [{ type: 'null' }, inner.schema] } })),
      fc.tuple(tie('node'), tie('node')).map(([a, b]) => ({
        schema: { properties: { a: a.schema, b: b.schema } },
        sample: { a: a.sample, b: b.sample },
        expected: { a: a.expected, b: b.expected },
      })),
    ),
  }));
  await fc.assert(
    fc.property(node, async ({ schema, sample, expected }) => {
      const { domain } = await read(user(undefined, [{ field: sample }]), user({ field: schema }));
      expect(domain.entities[0].examples).toEqual([[['field', expected]]]);
    }),
    { seed: 1, numRuns: 60 },
  );
});
