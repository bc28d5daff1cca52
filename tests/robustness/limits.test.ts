import { describe, expect, it } from 'vitest';
import { MOST_LISTED } from '../../src/findings/finding.ts';
import { LIMITS } from '../../src/read/limits.ts';
import { bookOf, flowFile, header, writeFiles } from '../support/project.ts';
import { flowbook } from '../support/site.ts';

const NEARLY_5_MB = 4_900_000;
const many = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const named = (count, value) => Object.fromEntries(many(count, (index) => [`n${index}`, value(index)]));
const flow = (content) => ({
  'graphs/a/flow.yaml': typeof content === 'string' ? content : JSON.stringify(flowFile(content)),
});
const screens = (ui, more) => ({
  ...flow({}),
  'graphs/a/ui.yaml': JSON.stringify({ ...header('ui', 'demo'), catalog: 'en.json', nodes: {}, ...ui }),
  'graphs/a/en.json': '{}',
  ...more,
});
const kit = (more, css = '') =>
  screens(
    { kit: '../kit' },
    {
      'graphs/kit/kit.yaml': JSON.stringify({
        ...header('kit', 'a'),
        components: { Text: { template: '<p></p>' } },
        ...more,
      }),
      'graphs/kit/a.css': css,
    },
  );

describe('under a 512 MB heap, check exits 1 and names the file and the limit', () => {
  it.each([
    ['size', () => flow('#'.repeat(LIMITS.fileBytes + 1)), /flow.yaml.*limit of 5 MB/],
    ['brackets', () => flow(`a: ${'['.repeat(NEARLY_5_MB)}`), /flow.yaml.*limit of 500000/],
    ['nesting', () => flow('- '.repeat(200_000)), /flow.yaml.*limit of 64/],
    ['tiny values', () => flow(`a: [${'a,'.repeat(NEARLY_5_MB / 2)}]`), /flow.yaml.*limit of 500000/],
    [
      'aliases',
      () =>
        flow(`l0: &l0 [x]\n${many(12, (n) => `l${n + 1}: &l${n + 1} [${`*l${n},`.repeat(9)}]\n`).join('')}`),
      /flow.yaml.*limit of 5 MB or 100000/,
    ],
    ['states', () => flow({ states: named(2001, () => ({})) }), /flow.yaml.*limit of 2000/],
    [
      'variables',
      () => flow({ context: named(201, () => ({ values: [1], initial: 1 })) }),
      /flow.yaml.*limit of 200\b/,
    ],
    [
      'a sample used very often',
      () =>
        screens(
          {
            samples: { x: 'y'.repeat(100_000) },
            nodes: { a: { type: 'text', component: 'Text', text: { key: 'a' }, in: ['start'] } },
          },
          { 'graphs/a/en.json': { a: '{x}'.repeat(10_000) } },
        ),
      /ui.yaml.*limit of 5000000/,
    ],
    [
      'a stylesheet named very often',
      () => kit({ css: many(2000, () => 'a.css') }, 'a{b:c}'.repeat(100_000)),
      /kit.yaml.*limit of 1 MB/,
    ],
    [
      'templates',
      () => kit({ components: { Text: { template: '<b></b>'.repeat(40_000) } } }),
      /kit.yaml.*limit of 250000/,
    ],
  ])('%s', async (_, files, message) => {
    const env = { NODE_OPTIONS: '--max-old-space-size=512' };
    const { code, stdout } = await flowbook(writeFiles(files()), ['check', '--no-app', '--no-cache'], env);
    expect([code, stdout]).toEqual([1, expect.stringMatching(message)]);
  });
});

it('reads what is just within the limits', async () => {
  const nested = JSON.parse('['.repeat(LIMITS.nesting - 4) + ']'.repeat(LIMITS.nesting - 4));
  const states = {
    ...named(LIMITS.states - 1, () => ({ type: 'final' })),
    start: { response: { body: nested } },
  };
  const context = named(LIMITS.variables, () => ({ values: [1], initial: 1 }));
  expect((await bookOf(flow({ states, context }))).graphs).toHaveLength(1);
});

it('counts the findings past the cap, and lets them hide no other rule', async () => {
  const { findings } = await bookOf(flow({ ...named(MOST_LISTED + 5, () => 1), initial: 'nowhere' }));
  expect(findings.filter(({ rule }) => rule === 'schema')).toHaveLength(MOST_LISTED + 1);
  expect(findings.at(-1).message).toContain(`has ${MOST_LISTED + 5} findings`);
  expect(findings.map(({ rule }) => rule)).toContain('load');
});

it('gives hints for the first faults of each graph only', async () => {
  const states = named(1000, (index) => ({ on: { GO: `m${index}` } }));
  const { findings } = await bookOf({
    ...flow({ initial: 'n0', states }),
    'graphs/b/flow.yaml': flowFile({ id: 'b', initial: 'strat' }),
  });
  const isHinted = findings.map(({ message }) => message.includes('Did you mean'));
  expect([isHinted[0], isHinted[999], isHinted[1000]]).toEqual([true, false, true]);
});

it('cuts a message that quotes a very long name', async () => {
  const { findings } = await bookOf(flow({ initial: 'x'.repeat(100_000) }));
  expect(findings[0].message).toMatch(/^"initial" names.{1,2000}which this flow lacks\.$/);
});
