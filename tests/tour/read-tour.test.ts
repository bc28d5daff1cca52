/* oxlint-disable unicorn/no-thenable -- the format has a key named "then" */
import { describe, expect, it } from 'vitest';
import { positionsOf } from '../../src/flow/machine.ts';
import { unlockFiles, unlockFlow, unlockTour, unlockUi } from '../player/fixtures.ts';
import { bookOf } from '../support/project.ts';

async function read(tutorial, files = {}) {
  const content = typeof tutorial === 'string' ? tutorial : { ...unlockTour, ...tutorial };
  const book = await bookOf({ ...unlockFiles, 'graphs/unlock/tutorial.yaml': content, ...files });
  const { tour } = book.graphs.find(({ id }) => id === 'unlock');
  const findings = book.findings.filter(({ place }) => place.file.endsWith('tutorial.yaml'));
  const positions = tour?.steps.map(({ path, moves }) => positionsOf(tour.paths[path])[moves]);
  return { tour, findings, positions, states: positions?.map(({ state }) => state) };
}

/** The flow with `releasing` as a step that has no screen. */
const screenless = {
  'graphs/unlock/ui.yaml': {
    ...unlockUi,
    nodes: Object.fromEntries(
      Object.entries(unlockUi.nodes).map(([id, node]) => [id, { ...node, unless: ['releasing'] }]),
    ),
  },
};

describe('a tour that fits', () => {
  it('is played on the flow, with its words filled in', async () => {
    const { tour, findings, states } = await read({});
    expect(findings).toEqual([]);
    expect(states).toEqual(['atDock', 'atDock', 'releasing', 'riding', 'helping']);
    expect(tour.title).toBe('A bike at Harbour Gate');
    expect(tour.steps[1]).toMatchObject({ say: 'Press Unlock.', reveal: ['flat', 'unlock'] });
  });

  it('takes words from its own samples and its locale, and lets unknown keys pass', async () => {
    const { tour } = await read({ locale: 'tr-TR', samples: { station: 'Kadıköy' }, voice: 'calm' });
    expect([tour.title, tour.steps[1].say]).toEqual(['A bike at Kadıköy', 'Press Kilidi aç.']);
  });

  it('chooses a havoc outcome by "then" and by the pressed row', async () => {
    const { positions } = await read({
      steps: [
        { press: 'pick', row: 2 },
        { press: 'unlock', after: 'DONE', then: { battery: 'low' } },
        { end: true },
      ],
    });
    expect(positions.at(-1)).toEqual({
      state: 'swap',
      context: { pass: 'day', battery: 'low', model: 'City' },
    });
  });

  it('cuts to a situation in which the revealed nodes show', async () => {
    const { positions } = await read({
      steps: [{ cut: 'releasing', reveal: 'flat' }, { cut: { state: 'atDock', given: { model: 'Cargo' } } }],
    });
    expect(positions.map(({ context }) => context.model)).toEqual(['City', 'Cargo']);
  });

  it('passes the DONE of a step with no screen, unless a failure is asked of it', async () => {
    expect((await read({ steps: [{ press: 'unlock' }, { end: true }] }, screenless)).states[1]).toBe(
      'riding',
    );
    const { tour, states } = await read(
      { steps: [{ press: 'unlock', after: 'FAIL.dock' }, { show: 'atDock' }] },
      screenless,
    );
    expect(states).toEqual(['atDock', 'atDock']);
    expect(tour.paths[0].moves.map(({ event }) => event)).toEqual([null, 'UNLOCK', 'FAIL.dock']);
  });

  it('takes the detour that arrives where the next step expects', async () => {
    const riding = { on: { 'FAIL.dock': 'pass_expired' } };
    const flow = { 'graphs/unlock/flow.yaml': { ...unlockFlow, states: { ...unlockFlow.states, riding } } };
    const endingIn = async (last) =>
      (await read({ steps: [{ press: 'unlock', after: 'FAIL.dock' }, last] }, { ...screenless, ...flow }))
        .states[1];
    expect(await endingIn({ show: 'atDock' })).toBe('atDock');
    expect(await endingIn({ end: true })).toBe('pass_expired');
  });

  it('advances to each state on the diagram', async () => {
    const steps = [
      { show: 'gate' },
      { show: 'atDock', after: 'UNLOCK' },
      { show: 'checking' },
      { end: true },
    ];
    expect((await read({ stage: 'diagram', steps })).states).toEqual([
      'gate',
      'atDock',
      'checking',
      'riding',
    ]);
  });
});

describe('a tour that does not fit', () => {
  it.each([
    [{ flow: 'other' }, 'the flow in this folder is "unlock"'],
    [{ scenario: {} }, '"scenario" lacks "pass"'],
    [{ scenario: { pass: 'day', battery: 'low' } }, 'starts with it as "full"'],
    [{ steps: [{ show: 'atDok' }] }, 'Did you mean "atDock"?'],
    [{ steps: [{ say: 'Press {unlok}' }] }, 'Did you mean "unlock"?'],
    [
      { steps: [{ show: 'atDock' }, { show: 'releasing' }] },
      'Step 2: It expects "releasing", but the tour is in "atDock"',
    ],
    [{ steps: [{ end: true }] }, 'It expects an exit'],
    [{ steps: [{ focus: 'close' }] }, '"close" is not on the screen of "atDock"'],
    [{ steps: [{ focus: 'flat' }] }, 'must also "reveal" it'],
    [{ steps: [{ press: 'heading' }] }, 'emits no event'],
    [{ steps: [{ press: 'unlock' }, { press: 'unlock' }] }, '"unlock" is disabled in "releasing"'],
    [{ steps: [{ press: 'pick', row: 3 }] }, 'has no sample row 3'],
    [{ steps: [{ after: 'DONE' }] }, '"DONE" cannot happen in "atDock"'],
    [{ steps: [{ then: { battery: 'low' } }] }, 'expects "battery" to be "low", but it is "full"'],
    [{ steps: [{ cut: 'riding' }] }, '"riding" has no screen'],
    [{ steps: [{ cut: { state: 'atDock', given: { pass: 'expired' } } }] }, 'No situation reaches "atDock"'],
    [{ stage: 'diagram', steps: [{ press: 'unlock' }] }, '"press" needs a screen'],
    [{ steps: [{ row: 'two' }] }, '"steps[0].row" is "two"'],
    ['steps: [', ''],
  ])('%j is reported and left out, and its flow still loads', async (tutorial, message) => {
    const { tour, findings } = await read(tutorial);
    expect(findings.map(({ rule }) => rule)).toEqual(['tutorial-mismatch']);
    expect(findings[0].message).toContain(message);
    expect(tour).toBeUndefined();
  });

  it('is reported at the line of its first bad step', async () => {
    const text =
      'flow: unlock\nscenario: { pass: day }\nsteps:\n  - show: atDock\n  - show: riding\n  - show: swap\n';
    expect((await read(text)).findings.map(({ place }) => place.line)).toEqual([5]);
  });

  it('does not hang on a loop of hops', async () => {
    const states = { ...unlockFlow.states, checking: { always: [{ target: 'checking' }] } };
    const { findings } = await read({}, { 'graphs/unlock/flow.yaml': { ...unlockFlow, states } });
    expect(findings[0].message).toContain('still moving by itself');
  });
});
