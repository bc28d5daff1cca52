import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { readLink, writeLink } from '../../src/player/link.ts';
import { dataOf, sessionOn, unlockFiles, unlockFlow } from './fixtures.ts';

let data;
beforeAll(async () => {
  data = await dataOf(unlockFiles);
});

async function open(text, flow) {
  const flows = flow
    ? await dataOf({ ...unlockFiles, 'graphs/unlock/flow.yaml': { ...unlockFlow, ...flow } })
    : data;
  const session = sessionOn(flows, 'unlock');
  await session.open(readLink(text));
  return session;
}

const TO_SWAP = '#play=1&path=;pass:day/PICK;model:City/UNLOCK/DONE;battery:low&at=swap';

// People keep these. Add to the list, and never change it.
describe('links of version 1', () => {
  it.each([
    [TO_SWAP, 'swap', { battery: 'low', model: 'City' }],
    ['#play=1&path=;pass:expired&at=pass_expired', 'pass_expired', { pass: 'expired' }],
    ['#play=1&path=;pass:day;@pause:gate&at=gate', 'gate', {}],
    ['#play=1&path=;pass:day;@pause:gate/@hop/UNLOCK/FAIL.dock&at=atDock&locale=tr', 'atDock', {}],
    ['#play=1&path=;pass:day/PAY/@enter/DONE&at=paid', 'paid', {}],
    ['#play=1&path=;pass:day/PAY/@enter/DONE/@leave/DONE&at=atDock', 'atDock', {}],
    ['https://example.org/flows/unlock/#play=1&to=checking', 'checking', {}],
    ['play=1&tour=3', 'releasing', {}],
  ])('%s opens at %s', async (text, state, context) => {
    const session = await open(text);
    expect(session.step.at).toMatchObject({ state, context });
    expect(session.notice).toBeUndefined();
  });

  it('are still what is written', async () => {
    expect(`#${writeLink((await open(TO_SWAP)).link)}`).toBe(TO_SWAP);
  });
});

describe('a link', () => {
  it('survives new states, hops and variables, and another order of values', async () => {
    const session = await open(TO_SWAP, {
      context: {
        extra: { values: [1, 2], initial: 'any' },
        ...unlockFlow.context,
        pass: { values: ['expired', 'day'], initial: 'any' },
      },
      initial: 'welcome',
      states: { welcome: { always: [{ target: 'gate' }] }, ...unlockFlow.states },
    });
    expect([session.step.at.state, session.notice]).toEqual(['swap', undefined]);
  });

  it.each([
    ['an event is gone', TO_SWAP.replace('DONE', 'FINISHED'), 'Releasing'],
    ['a value is gone', TO_SWAP.replace('low', 'empty'), 'Releasing'],
    ['it ends elsewhere', TO_SWAP.replace('low', 'full'), 'Riding'],
    ['there is no flow to enter', '#play=1&path=;pass:day/@enter/DONE', 'At dock'],
  ])('plays as far as it can when %s', async (_why, text, name) => {
    expect((await open(text)).notice).toEqual({ word: 'staleLink', name });
  });

  it.each([
    '#play=2&to=swap',
    '#play=1&path=;pass:%E0%A4',
    '#play=1&to=gone',
    '#play=1&tour=99',
    '#play=1&to=__proto__',
  ])('%s opens at the start, and says so', async (text) => {
    const session = await open(text);
    expect(session.step.at.state).toBe('atDock');
    expect(session.notice).toBeDefined();
  });

  it('is followed by Next again after Back', async () => {
    const session = await open(TO_SWAP);
    while (session.back());
    while (session.next());
    expect(session.step.at.state).toBe('swap');
  });

  it('carries any names through a URL', async () => {
    const name = fc.oneof(
      fc.string({ minLength: 1, unit: 'grapheme' }),
      fc.constantFrom('@hop', '@pause', '__proto__', 'a/b;c:d&e=#%'),
    );
    const property = fc.property(name, name, name, (event, variable, value) => {
      const link = {
        path: [
          { kind: 'start', picks: {} },
          { kind: 'send', event, picks: { [variable]: value }, pause: value },
        ],
        at: value,
      };
      expect(readLink(new URL(`https://example.org/#${writeLink(link)}`).href)).toEqual(link);
    });
    await fc.assert(property, { seed: 7 });
  });
});
