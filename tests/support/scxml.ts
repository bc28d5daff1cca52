// Runs an SCXML export in SCION, an independent interpreter, and holds it to our own `step`.
import assert from 'node:assert/strict';
import { promisify } from 'node:util';
import scion from '@scion-scxml/scxml';
import { variableId, PICKS_ID } from '../../src/export/scxml-script.ts';
import { flowAsScxml, scxmlEventName, scxmlStateId } from '../../src/export/scxml.ts';
import { isAutomatic, startAt, stateOf, step } from '../../src/flow/step.ts';
import { seededRandom } from '../../bench/workload/random.ts';

async function compile(flow) {
  const model = await promisify(scion.documentStringToModel)('flow.scxml', flowAsScxml(flow));
  return promisify(model.prepare.bind(model))();
}

/** The start and each event with the `always` hops after it: what SCXML calls macrosteps. */
function macrostepsOf(flow, { start, moves }) {
  const macrosteps = [{ event: null, entered: [start.state], picks: Object.create(null), end: start }];
  for (const { event, transition, to, refused } of moves) {
    const from = macrosteps.at(-1).end;
    if (event !== null) macrosteps.push({ event, entered: [], picks: Object.create(null), end: from });
    if (refused) continue;
    const current = macrosteps.at(-1);
    for (const name of stateOf(flow, from.state).transitions[transition].havoc ?? []) {
      (current.picks[name] ??= []).push(to.context[name]);
    }
    current.entered.push(to.state);
    current.end = to;
  }
  // The interpreter cannot stop in the middle of its hops.
  return macrosteps.filter(({ end }) => !isAutomatic(stateOf(flow, end.state)));
}

function follow(flow, chart, path) {
  const macrosteps = macrostepsOf(flow, path);
  const given = flow.variables
    .filter(({ initial }) => initial === undefined)
    .map(({ name }) => [variableId(name), path.start.context[name]]);
  const params = { ...Object.fromEntries(given), [PICKS_ID]: macrosteps[0]?.picks };
  const interpreter = new scion.core.Statechart(chart, { params });
  const entered = [];
  const errors = [];
  // SCION enters a root state of its own making first.
  const onEntry = (id) => id.startsWith('$generated') || entered.push(id);
  interpreter.registerListener({ onEntry, onError: (error) => errors.push(error) });

  for (const { event, picks, end, entered: expected } of macrosteps) {
    if (event === null) interpreter.start();
    else interpreter.gen({ name: scxmlEventName(event), data: picks });
    const data = interpreter.getSnapshot()[3];
    assert.deepEqual(
      {
        flow: flow.id,
        event,
        errors,
        entered: entered.splice(0),
        values: flow.variables.map(({ name }) => data[variableId(name)]),
      },
      {
        flow: flow.id,
        event,
        errors: [],
        entered: expected.map(scxmlStateId),
        values: flow.variables.map(({ name }) => end.context[name]),
      },
    );
  }
  return macrosteps.length;
}

/** Throws unless the export enters the states of the flow's story, in order and with the same values. */
export async function assertScxmlFollowsStory(flow) {
  assert.ok(flow.analysis.story, `${flow.id} has no story to follow`);
  assert.ok(
    follow(flow, await compile(flow), flow.analysis.story.path) > 0,
    `${flow.id} never comes to rest`,
  );
}

/** Sends the events of any state too, which must do nothing where they are not available. */
function randomPath(flow, random) {
  const events = flow.states.flatMap(({ transitions }) => transitions.flatMap(({ event }) => event ?? []));
  const anyValues = () =>
    Object.fromEntries(flow.variables.map(({ name, values }) => [name, random.pick(values)]));
  const path = { start: startAt(flow, anyValues()), moves: [] };
  for (let at = path.start; path.moves.length < 60 && !stateOf(flow, at.state).final;) {
    const state = stateOf(flow, at.state);
    const own = state.transitions.map(({ event }) => event);
    const event = isAutomatic(state)
      ? null
      : random.pick(own.length > 0 && random.chance(0.7) ? own : events);
    if (event === undefined) break;
    const move = step(flow, at, event, anyValues());
    path.moves.push(move ?? { event, refused: true });
    at = move?.to ?? at;
  }
  return path;
}

/** Throws unless the export agrees with `step` on seeded random walks. Gives the number of macrosteps compared. */
export async function assertScxmlFollowsWalks(flow, walks = 20, seed = 1) {
  const chart = await compile(flow);
  const random = seededRandom(seed);
  let compared = 0;
  for (let walk = 0; walk < walks; walk++) compared += follow(flow, chart, randomPath(flow, random));
  return compared;
}
