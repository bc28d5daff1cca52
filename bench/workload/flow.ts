// A flow shaped like a real one: people act on screens, the app calls its API, and rules decide in between.
import { stringify } from 'yaml';
import type { GeneratedDomain } from './domain.ts';
import type { Files } from './plain-files.ts';
import { ACTORS, ADJECTIVES, AREAS, EVENTS, NOUNS, OUTCOMES, RESULTS, VERBS } from './plain-flows.ts';
import { capital, seededRandom, type Random } from './random.ts';
import { screenFiles, type Screen } from './screens.ts';

type Data = Record<string, unknown>;

export interface FlowWorkload {
  index: number;
  seed: number;
  domain: GeneratedDomain;
  /** Asked once, with the number of states. Gives a maker of anchors, or nothing for a flow with no code yet. */
  anchorsFor(states: number): (() => string) | undefined;
}

export const flowId = (index: number): string => `${AREAS[index % AREAS.length]}.flow${index + 1}`;

export const flowFolder = (index: number): string => `graphs/${flowId(index).replace('.', '/')}`;

function sentence({ pick, between }: Random): string {
  const thing = (): string => `the ${pick(ADJECTIVES)} ${pick(NOUNS)}`;
  return pick([
    () => `${pick(ACTORS)} has to ${pick(VERBS)} ${thing()} before ${thing()} can be ${pick(EVENTS)}.`,
    () => `${pick(RESULTS)}, unless ${thing()} was ${pick(EVENTS)} in the last ${between(2, 90)} days.`,
    () =>
      `If ${thing()} is ${pick(EVENTS)}, \`${pick(VERBS)}${capital(pick(NOUNS))}\` answers with ${thing()}.`,
    () => `Nobody may ${pick(VERBS)} ${thing()} twice (ADR-${between(1, 400)}).`,
  ])();
}

/** Distinct names, each with the words that it is made of. */
function namesOf({ pick }: Random, count: number, firsts: string[], seconds: string[]): [string, string][] {
  const names = new Map<string, string>();
  while (names.size < count) {
    const [first, second] = [pick(firsts), pick(seconds)];
    names.set(first + capital(second), `${first} the ${second}`);
  }
  return [...names];
}

/** flow.yaml, ui.yaml and the catalog of one flow of 15 to 60 states. */
export function flowFiles({ index, seed, domain, anchorsFor }: FlowWorkload): Files {
  const random = seededRandom(seed + index * 104_729);
  const { between, pick, chance } = random;
  const prose = (least: number, most: number): string =>
    Array.from({ length: between(least, most) }, () => sentence(random)).join(' ');
  const size = between(15, 60);
  const anchor = anchorsFor(size);
  const steps = namesOf(random, size - OUTCOMES.length, VERBS, NOUNS);
  const unusedExits = OUTCOMES.slice(1);
  const exit = (): string => unusedExits.pop() ?? pick(OUTCOMES.slice(1));

  const context: Data = { attempt: { values: ['first', 'repeated'], initial: 'first' } };
  const guards: Data = {};
  const failures: Data = {};
  const assertions: Data[] = [];
  const screens: Screen[] = [];
  const states: Data = {};
  const facts = namesOf(random, steps.length, NOUNS, EVENTS);

  function person(id: string, step: number, next: string): Data {
    const on: Data = {
      CONTINUE: next,
      CANCEL: { target: exit(), say: `the ${pick(NOUNS)} is left as it was` },
    };
    if (step > 0) on.BACK = { target: pick(screens.slice(-2)).state, effect: ['repeat'] };
    screens.push({ state: id, events: Object.keys(on) });
    return { by: 'human', on };
  }

  function call(id: string, next: string): Data {
    const { name, refusals } = pick(domain.actions);
    failures[id] = { from: name, refused: refusals, unavailable: ['network', 'timeout', '5xx'] };
    return {
      invoke: { action: name },
      on: {
        DONE: { target: next, say: `the ${pick(NOUNS)} is ${pick(EVENTS)}` },
        'FAIL.refused': { target: exit(), say: `the ${pick(NOUNS)} is refused` },
        'FAIL.unavailable': { target: screens.at(-1)!.state, effect: ['repeat'], say: 'nothing answers' },
      },
    };
  }

  function rule(step: number, next: string): Data {
    const [fact] = facts[step]!;
    const values = ['absent', pick(EVENTS.slice(0, 5)), pick(EVENTS.slice(5))];
    const say = Object.fromEntries(values.map((value) => [value, `the ${pick(NOUNS)} is ${value}`]));
    const guard = `no${capital(fact)}`;
    context[fact] = { values, initial: 'any', say };
    guards[guard] = `${fact} == 'absent'`;
    assertions.push({
      id: `needs-${fact.toLowerCase()}`,
      say: sentence(random),
      never: `state == '${next}' and ${guard}`,
    });
    const further = steps[step + 2]?.[0];
    const shortCut = { target: further, guard: `${fact} == '${values[2]}' and attempt == 'repeated'` };
    return {
      always: [{ target: exit(), guard }, ...(further && chance(0.4) ? [shortCut] : []), { target: next }],
    };
  }

  steps.forEach(([id, title], step) => {
    const next = steps[step + 1]?.[0] ?? OUTCOMES[0]!;
    const isScreen = step % Math.ceil(steps.length / 7) === 0;
    states[id] = {
      title: capital(title),
      description: prose(2, 9),
      source: anchor?.(),
      ...(isScreen ? person(id, step, next) : chance(0.5) ? call(id, next) : rule(step, next)),
    };
  });
  for (const id of OUTCOMES)
    states[id] = {
      title: `The ${pick(NOUNS)} is ${id}`,
      description: prose(1, 4),
      type: 'final',
      source: anchor?.(),
    };

  const flow = {
    schema: 'delurio-graph/0',
    kind: 'flow',
    id: flowId(index),
    title: `${capital(pick(VERBS))} the ${pick(ADJECTIVES)} ${pick(NOUNS)} ${index + 1}`,
    summary: prose(3, 8),
    status: anchor ? undefined : 'proposed',
    domain: domain.id,
    scope: {
      shows: prose(1, 2),
      world: 'open',
      outOfView: Array.from({ length: between(3, 9) }, () => prose(2, 3)),
    },
    context,
    guards,
    effects: { repeat: { set: { attempt: 'repeated' } } },
    failures,
    initial: steps[0]![0],
    states,
    assertions,
  };
  const folder = flowFolder(index);
  return {
    [`${folder}/flow.yaml`]: stringify(flow, { aliasDuplicateObjects: false, lineWidth: 120 }),
    ...screenFiles(flow.id, folder, screens, random, () => sentence(random).replaceAll('`', '')),
  };
}
