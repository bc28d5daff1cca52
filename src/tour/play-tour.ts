import type { StateSpace } from '../checker/state-space.ts';
import { holds, type Expression } from '../expression/expression.ts';
import type { Context, Path, Value } from '../flow/machine.ts';
import { enabledAt, scopeAt, startAt, stateOf } from '../flow/step.ts';
import type { StepData } from '../read/schemas/tutorial.ts';
import type { UiNode } from '../screens/ui.ts';
import { Cursor } from './cursor.ts';
import type { Scene, Tour, TourStep } from './model.ts';
import { cutOf, expectedBy, listOf, type Script } from './script.ts';

/** Ends the playing: `key` is the key of the step that does not fit. */
class Mismatch extends Error {
  readonly key: string;

  constructor(key: string, message: string) {
    super(message);
    this.key = key;
  }
}

interface Playing extends Script {
  space: StateSpace | undefined;
  screens: ReadonlySet<string>;
  cursor: Cursor;
  paths: Path[];
}

/** Plays the steps on the flow, up to the first that does not fit. Its names must have been checked. */
export function playTour(
  script: Script,
  space: StateSpace | undefined,
  scenes: Scene[],
): Pick<Tour, 'paths' | 'steps'> | undefined {
  const { flow, ui, file, onScreens } = script;
  const written = file.data.steps ?? [];
  const screens = new Set(ui?.screenStates);
  const cursor = new Cursor(flow, screens, { start: startAt(flow, file.data.scenario), moves: [] });
  const playing: Playing = { ...script, space, screens, cursor, paths: [cursor.path] };
  const steps: TourStep[] = [];
  if (onScreens) cursor.settle(written[0]?.then ?? {});
  try {
    for (const [index, step] of written.entries()) {
      if (index > 0 || !step.intro) playing.cursor.forgetPassed();
      steps.push(playStep(playing, step, scenes[index]!, expectedBy(written[index + 1] ?? {})));
    }
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    script.complain(steps.length, error.key, error.message);
    return undefined;
  }
  return { paths: playing.paths, steps };
}

function playStep(playing: Playing, step: StepData, scene: Scene, goal: string | undefined): TourStep {
  const here = (): Pick<TourStep, 'path' | 'moves'> => ({
    path: playing.paths.length - 1,
    moves: playing.cursor.path.moves.length,
  });
  if (step.intro) {
    if (playing.onScreens) sendEvents(playing, { ...step, press: undefined }, goal);
    return { ...scene, ...here() };
  }
  const isCard = arrive(playing, step, scene);
  checkNodes(playing, scene);
  const shown = { ...scene, card: isCard ? (scene.card ?? {}) : undefined, ...here() };
  sendEvents(playing, step, goal);
  return shown;
}

/** Takes the tour to what the step shows, and tells whether that is a card. */
function arrive(playing: Playing, step: StepData, scene: Scene): boolean {
  const { flow, onScreens, screens } = playing;
  const key = (['cut', 'end', 'show', 'card'] as const).find((each) => each in step);
  const isExit = (id: string): boolean => Boolean(stateOf(flow, id).final);
  if (key === 'cut') cutTo(playing, step, scene);
  const { cursor } = playing;
  if (key === 'end' || key === 'show') {
    const expected = step[key];
    const isExpected = (id: string): boolean => (expected === true ? isExit(id) : id === expected);
    const from = cursor.at.state;
    if (!(onScreens ? isExpected(from) : cursor.advanceTo(isExpected, step.then ?? {}))) {
      const wanted = expected === true ? 'an exit' : `"${expected}"`;
      throw new Mismatch(key, `It expects ${wanted}, but the tour is in "${from}".`);
    }
  }
  const { state } = cursor.at;
  if (key === 'end' && !onScreens && !isExit(state)) throw new Mismatch(key, `"${state}" is not an exit.`);
  const isCard = key === 'card' || (key === 'end' && (isExit(state) || 'card' in step));
  if (onScreens && !isCard && !screens.has(state)) {
    const hint = screens.size > 0 ? 'Give the step a "card".' : 'Use "stage: diagram" for such a flow.';
    throw new Mismatch(key ?? 'say', `"${state}" has no screen to show. ${hint}`);
  }
  return isCard;
}

function cutTo(playing: Playing, step: StepData, { reveal }: Scene): void {
  const { flow, space, nodes, screens } = playing;
  const { state, given = {} } = cutOf(step)!;
  if (!space)
    throw new Mismatch('cut', "The flow is past the checker's budget, so no way to cut to is known.");
  const conditions: Expression[] = [
    ...reveal.flatMap((id) => (nodes.get(id)!.when ? [nodes.get(id)!.when!] : [])),
    ...Object.entries(given).map(([name, value]): Expression => ['==', ['name', name], ['value', value]]),
  ];
  const way = space.earliest(state, conditions.length > 0 ? ['and', ...conditions] : undefined);
  if (!way) {
    const how = conditions.length > 0 ? ' as this step needs it' : '';
    throw new Mismatch('cut', `No situation reaches "${state}"${how}.`);
  }
  playing.cursor = new Cursor(flow, screens, { start: way.start, moves: [...way.moves] });
  playing.paths.push(playing.cursor.path);
}

function checkNodes({ nodes, cursor }: Playing, scene: Scene): void {
  const { state } = cursor.at;
  for (const key of ['press', 'reveal', 'focus'] as const) {
    for (const id of listOf(scene[key])) {
      const { listedIn, when } = nodes.get(id)!;
      if (!listedIn.includes(state)) throw new Mismatch(key, `"${id}" is not on the screen of "${state}".`);
      if (when && !scene.reveal.includes(id)) {
        throw new Mismatch(key, `"${id}" has a "when", so the step must also "reveal" it.`);
      }
    }
  }
}

function sendEvents(playing: Playing, step: StepData, goal: string | undefined): void {
  const { flow, cursor, onScreens } = playing;
  const wanted = step.then ?? {};
  if (step.press !== undefined) press(playing, playing.nodes.get(step.press)!, step);
  const events = listOf(step.after);
  const refused = onScreens
    ? cursor.sendAndSettle(events, wanted, goal)
    : events.find((event) => !cursor.send(event, wanted));
  if (refused !== undefined) throw new Mismatch('after', unavailable(playing, refused));
  const fault = onScreens ? cursor.fault : undefined;
  if (fault) throw new Mismatch(step.press === undefined ? 'after' : 'press', fault);
  for (const { name } of flow.variables.filter((variable) => Object.hasOwn(wanted, variable.name))) {
    const [expected, found] = [wanted[name], cursor.at.context[name]].map((value) => JSON.stringify(value));
    if (expected !== found)
      throw new Mismatch('then', `It expects "${name}" to be ${expected}, but it is ${found}.`);
  }
}

function press(playing: Playing, node: UiNode, { row, then: wanted = {} }: StepData): void {
  const { flow, cursor } = playing;
  const { id, emits, rows = [] } = node;
  if (emits === undefined) throw new Mismatch('press', `"${id}" emits no event.`);
  if (row !== undefined && row > rows.length) throw new Mismatch('row', `"${id}" has no sample row ${row}.`);
  const index = row ?? 1;
  const place = new Map<string, Value>([
    ['repeat.index', index],
    ['repeat.first', index === 1],
    ['repeat.last', index >= rows.length],
  ]);
  const scope = scopeAt(flow, cursor.at, (name) => place.get(name));
  if (node.disabledIn.includes(cursor.at.state) || (node.disabledWhen && holds(node.disabledWhen, scope))) {
    throw new Mismatch('press', `"${id}" is disabled in "${cursor.at.state}".`);
  }
  const { transitions } = stateOf(flow, cursor.at.state);
  const taken = enabledAt(flow, cursor.at).find((each) => transitions[each]!.event === emits);
  if (taken === undefined) throw new Mismatch('press', unavailable(playing, emits));
  const fields = row === undefined ? [] : Object.entries(transitions[taken]!.fromRow ?? {});
  const fromRow = Object.fromEntries(
    fields.map(([name, field]) => [name, rows[index - 1]![field]]),
  ) as Context;
  cursor.send(emits, { ...wanted, ...fromRow });
  for (const [name, field] of fields) {
    if (cursor.at.context[name] === fromRow[name]) continue;
    throw new Mismatch('row', `The "${field}" of row ${row} is not among the values of "${name}".`);
  }
  cursor.settle(wanted);
}

function unavailable({ flow, cursor }: Playing, event: string): string {
  const { id, transitions } = stateOf(flow, cursor.at.state);
  const events = enabledAt(flow, cursor.at).map((index) => transitions[index]!.event ?? 'always');
  const others = events.length > 0 ? `What can happen there: ${events.join(', ')}.` : 'Nothing can.';
  return `"${event}" cannot happen in "${id}". ${others}`;
}
