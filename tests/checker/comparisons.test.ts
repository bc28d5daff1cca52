import { expect, it } from 'vitest';
import { bookOf, flowFile } from '../support/project.ts';

async function complaintsOf(never) {
  const flow = flowFile({
    context: { seats: { values: ['free', 'full'], initial: 'any' }, tries: { values: [0, 1], initial: 0 } },
    assertions: [{ id: 'a', never }],
  });
  const { findings } = await bookOf({ 'graphs/a/flow.yaml': flow });
  return findings.filter(({ rule }) => rule === 'value-unknown').map(({ message }) => message);
}

it.each([
  ["state == 'dne'", /"state" is compared with "dne".*Did you mean "done"/],
  ["not ('ful' != seats)", /Did you mean "full"/],
  ["seats in ['free', 'gone']", /compared with "gone"/],
  ["tries == '1'", /Quotes make a value text/],
])('tells of %s', async (never, message) => {
  expect(await complaintsOf(never)).toEqual([expect.stringMatching(message)]);
});

it('accepts declared values, reached or not', async () => {
  expect(await complaintsOf("state == 'done' and tries == 1 and seats not in ['free']")).toEqual([]);
});
