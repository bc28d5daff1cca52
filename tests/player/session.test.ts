import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { enabledAt, startAt, stateOf, step } from '../../src/flow/step.ts';
import { actsOf } from '../../src/player/run.ts';
import { historyOf, stepAfter } from '../../src/player/steps.ts';
import { pictureOf } from '../../src/player/view/picture.ts';
import { tellingOf } from '../../src/player/view/telling.ts';
import { flowFile } from '../support/project.ts';
import { dataOf, sessionOn, unlockFiles } from './fixtures.ts';

let data;
beforeAll(async () => {
  data = await dataOf(unlockFiles);
});

const unlock = () => sessionOn(data, 'unlock');
const playing = async (flow) => sessionOn(await dataOf({ 'graphs/demo/flow.yaml': flowFile(flow) }), 'demo');
const send = (session, event) => session.do({ kind: 'send', event });
const telling = (session, locale) => tellingOf(session, { locale, unfolded: new Set() });
const picture = (session, locale) => pictureOf(telling(session, locale));
const press = (session, id, row) =>
  session.press(telling(session).controls.find((each) => each.node === id && each.row === row));
function onward(session) {
  const states = [session.step.at.state];
  while (session.next()) states.push(session.step.at.state);
  return states;
}

describe('playing', () => {
  it('follows the main story with Next, past its hops, and goes back the same way', () => {
    const session = unlock();
    expect(onward(session)).toEqual(['atDock', 'releasing', 'riding']);
    expect(session.hasEnded).toBe(true);
    expect(picture(session).regions.side).toMatch(/class="hop"[^>]*>Checking/);
    expect([session.back(), session.back(), session.back()]).toEqual([true, true, false]);
  });

  it('tells when the reader has left the story, and rejoins it', () => {
    const session = unlock();
    send(session, 'HELP');
    expect(picture(session).regions.where).toContain('Off the main story');
    expect(onward(session)).toEqual(['helping', 'atDock', 'releasing', 'riding']);
  });

  it('follows a story that passes one position twice', async () => {
    const states = { start: { on: { WAIT: 'start', GO: 'done' } }, done: { type: 'final' } };
    expect(onward(await playing({ states, main: ['WAIT', 'WAIT', 'GO'] }))).toEqual([
      'start',
      'start',
      'start',
      'done',
    ]);
  });

  it('lets the reader choose a havoc outcome, and a pressed row decide one', () => {
    const session = unlock();
    press(session, 'pick', 1);
    session.next();
    session.choose({ battery: 'low' });
    session.next();
    expect(session.step.at).toEqual({
      state: 'swap',
      context: { pass: 'day', battery: 'low', model: 'City' },
    });
  });

  it('offers a havoc of 30 variables as 30 choices', async () => {
    const names = Array.from({ length: 30 }, (_, index) => `v${index}`);
    const session = await playing({
      context: Object.fromEntries(names.map((name) => [name, { values: [1, 2, 3], initial: 1 }])),
      effects: { shake: { havoc: names } },
      states: { start: { on: { GO: { target: 'done', effect: ['shake'] } } }, done: { type: 'final' } },
    });
    expect(picture(session).regions.side.match(/data-do="fold"/g)).toHaveLength(30);
  });

  it('replays the path in a changed situation, as far as it goes', () => {
    const session = unlock();
    session.next();
    session.changeSituation({ pass: 'expired' });
    expect(historyOf(session.step).map(({ at }) => at.state)).toEqual(['pass_expired']);
    session.restart();
    expect(session.step.at.state).toBe('atDock');
  });

  it('holds a duringStep press until the step has ended', () => {
    const session = unlock();
    session.next();
    press(session, 'help');
    expect([session.step.at.state, session.notice.word]).toEqual(['releasing', 'held']);
    send(session, 'FAIL.dock');
    expect(session.step.at.state).toBe('helping');
  });

  it('stops at a loop of hops, and says so', async () => {
    const session = await playing({
      states: {
        start: { on: { GO: 'ping' } },
        ping: { always: [{ target: 'pong' }] },
        pong: { always: [{ target: 'ping' }] },
      },
    });
    send(session, 'GO');
    expect(picture(session).regions.notes).toContain('goes round in a circle');
  });

  it('enters an invoked flow, and answers its caller as it ended', async () => {
    const session = unlock();
    send(session, 'PAY');
    await session.enter();
    expect(picture(session).regions.where).toContain('Inside “Pay for a pass”');
    send(session, 'FAIL');
    expect(session.hasEnded).toBe(false);
    expect(onward(session)).toEqual(['declined', 'paying', 'pass_expired']);
  });

  it('does not offer to enter a flow that is not published', async () => {
    const { 'graphs/pay/flow.yaml': _pay, ...files } = unlockFiles;
    const session = sessionOn(await dataOf(files), 'unlock');
    send(session, 'PAY');
    expect(picture(session).regions.side).not.toContain('"enter"');
  });

  it('turns any path into acts that play exactly it', async () => {
    const { root } = await playing({
      context: { coin: { values: [true, false], initial: 'any' }, die: { values: [1, 2, 3], initial: 1 } },
      effects: { toss: { havoc: ['coin'] }, roll: { havoc: ['die', 'coin'] } },
      states: {
        start: {
          always: [
            { guard: 'coin', target: 'start', effect: ['toss'] },
            { target: 'mid', effect: ['roll'] },
          ],
        },
        mid: { always: [{ guard: 'die == 3', target: 'start' }, { target: 'rest' }] },
        rest: { on: { TOSS: { target: 'start', effect: ['toss'] }, STAY: 'mid' } },
      },
    });
    const draw = fc.record({ coin: fc.boolean(), die: fc.integer({ min: 1, max: 3 }), which: fc.nat() });
    const property = fc.property(draw, fc.array(draw, { maxLength: 25, size: 'max' }), (first, draws) => {
      const path = { start: startAt(root, first), moves: [] };
      for (const picks of draws) {
        const at = path.moves.at(-1)?.to ?? path.start;
        const enabled = enabledAt(root, at);
        const { event } = stateOf(root, at.state).transitions[enabled[picks.which % enabled.length]];
        path.moves.push(step(root, at, event, picks));
      }
      const end = actsOf(root, path).reduce((previous, act) => stepAfter(previous, act, root), undefined);
      expect(historyOf(end).flatMap(({ moves }) => moves)).toEqual(path.moves);
    });
    await fc.assert(property, { seed: 4, numRuns: 300 });
  });
});

describe('what is shown', () => {
  it('marks the control that Next would press', () => {
    expect(picture(unlock()).screen.match(/data-node="(\w+)"[^>]* data-mark/g)).toEqual([
      expect.stringContaining('"unlock"'),
    ]);
  });

  it('gives the changes note before the writing step only, in the locale', () => {
    const session = unlock();
    expect(picture(session, 'tr').regions.notes).toContain('Sürüş ücretlendirilir.');
    expect(picture(session, 'tr').regions.buttons).toContain('İleri');
    session.next();
    expect(picture(session).regions.notes).toBe('');
  });

  it('tells what a step with no screen answers', async () => {
    const session = unlock();
    await session.open({ to: 'swap' });
    expect(picture(session).regions.card).toMatch(/Take another one\..*status.*409.*why.*flat/);
  });

  it('plays the tour, reveals only what it names, and can be left and returned to', () => {
    const session = unlock();
    session.restart(true);
    expect(picture(session).regions.card).toContain('A bike at Harbour Gate');
    session.next();
    expect(picture(session).screen).toContain('A light bike');
    press(session, 'help');
    expect([session.sceneIndex, session.step.at.state]).toEqual([undefined, 'helping']);
    session.back();
    press(session, 'unlock');
    expect(session.sceneIndex).toBe(2);
    expect(picture(session).screen).not.toContain('A light bike');
  });

  it('keeps source paths and assertions out of the data', () => {
    expect(JSON.stringify(data.get('unlock'))).not.toMatch(
      /secret-path|flow\.yaml|ui\.yaml|never-flat|"place"/,
    );
  });

  it('keeps the data of a long flow in proportion to it', async () => {
    const sizeOf = async (length) => {
      const chain = Array.from({ length }, (_, index) => [
        `s${index}`,
        { on: { GO: `s${(index + 1) % length}` } },
      ]);
      return JSON.stringify((await playing({ initial: 's0', states: Object.fromEntries(chain) })).root)
        .length;
    };
    expect(await sizeOf(400)).toBeLessThan(10 * (await sizeOf(40)));
  });
});
