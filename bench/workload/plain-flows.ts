// The workload that flowbook and its peers share: flows of 28 states, 6 of them exits, and 70 labelled transitions.
import { capital, seededRandom, words } from './random.ts';

export interface PlainState {
  id: string;
  title: string;
  description: string;
  final?: boolean;
  out: { to: string; say: string; event: string }[];
}

export interface PlainFlow {
  area: string;
  name: string;
  title: string;
  summary: string;
  states: PlainState[];
  /** The events of the main story. */
  main: string[];
}

const STATES = 28;
const STEPS = 22;
const TRANSITIONS = 70;
const BACK_EDGES = 10;

export const AREAS = words(
  'account billing catalog checkout learning messaging reports shipping support team',
);
export const VERBS = words(
  'review confirm choose enter verify upload approve send prepare check update assign compare sign schedule collect',
);
export const NOUNS = words(
  'invoice address payment profile order request document plan invitation receipt contract booking refund message report quote',
);
export const ADJECTIVES = words('new pending saved monthly shared missing final draft signed updated');
export const ACTORS = ['The customer', 'An administrator', 'The reviewer', 'The service', 'A team member'];
export const RESULTS = [
  'Nothing is saved until this step succeeds',
  'A failed attempt can be repeated without losing data',
  'The owner is told by email when it is done',
  'The change is written to the audit log',
  'The page explains what is still missing',
];
/** One for each exit, success first. */
export const OUTCOMES = words('completed cancelled declined expired blocked abandoned');
export const EVENTS = words(
  'accepted rejected skipped changed missing saved found verified delayed selected',
);
const BACK_EVENTS = words('retried reopened corrected');
const TAILS = ['again', 'with support', 'before sending', 'for the team', 'from the list', 'on this device'];

function plainFlow(index: number, seed: number): PlainFlow {
  const { between, pick, chance } = seededRandom(seed + index * 7919);
  const [subject, verb] = [pick(NOUNS), pick(VERBS)];
  const number = String(index + 1).padStart(3, '0');

  const states: PlainState[] = [];
  while (states.length < STEPS) {
    const [act, thing] = [pick(VERBS), pick(NOUNS)];
    const id = act + capital(thing);
    if (states.some((state) => state.id === id)) continue;
    const title = [capital(act), 'the', chance(0.6) && pick(ADJECTIVES), thing, chance(0.6) && pick(TAILS)];
    const description = `${pick(ACTORS)} has to ${act} the ${pick(ADJECTIVES)} ${thing} before the ${subject} can move on. ${pick(RESULTS)}.`;
    states.push({ id, title: title.filter(Boolean).join(' '), description, out: [] });
  }
  for (const id of OUTCOMES) {
    const description = `The flow ends here with the ${subject} ${id}. ${pick(RESULTS)}.`;
    states.push({ id, title: `The ${subject} is ${id}`, description, final: true, out: [] });
  }

  let count = 0;
  function link(from: number, to: number): void {
    const { out } = states[from]!;
    const { id } = states[to]!;
    if (out.some((edge) => edge.to === id)) return;
    let say: string;
    do say = `${pick(NOUNS)} ${pick(to < from ? BACK_EVENTS : EVENTS)}`;
    while (out.some((edge) => edge.say === say));
    out.push({ to: id, say, event: say.toUpperCase().replace(' ', '_') });
    count++;
  }
  const ahead = (step: number): number => Math.min(step + between(1, 3), STEPS);
  const isEntered = ({ id }: PlainState): boolean =>
    states.some(({ out }) => out.some(({ to }) => to === id));

  // Every step is entered from an earlier one and leads to a later one, so all are reachable and all can end.
  for (let step = 0; step < STEPS;) link(step, (step = ahead(step)));
  for (let step = 1; step < STEPS; step++) if (states[step]!.out.length === 0) link(step, ahead(step));
  for (let step = 1; step < STEPS; step++)
    if (!isEntered(states[step]!)) link(Math.max(0, step - between(1, 3)), step);
  for (let exit = STEPS + 1; exit < STATES; exit++) link(between(2, STEPS - 1), exit);
  for (const goal = count + BACK_EDGES; count < goal;) {
    const from = between(2, STEPS - 1);
    link(from, Math.max(0, from - between(1, 5)));
  }
  while (count < TRANSITIONS) {
    const from = between(0, STEPS - 2);
    link(from, chance(0.25) ? between(STEPS + 1, STATES - 1) : Math.min(from + between(1, 5), STEPS - 1));
  }

  const main: string[] = [];
  for (let [edge] = states[0]!.out; edge; [edge] = states.find(({ id }) => id === edge!.to)!.out)
    main.push(edge.event);
  const area = AREAS[index % AREAS.length]!;
  return {
    area,
    name: `flow${number}`,
    title: `${capital(verb)} the ${subject} ${number}`,
    summary: `How people ${verb} the ${subject} in ${area}, and every way it can end.`,
    states,
    main,
  };
}

/** A flow depends only on its index and the seed, so a larger workload starts with a smaller one. */
export const plainFlows = (count: number, seed: number): PlainFlow[] =>
  Array.from({ length: count }, (_, index) => plainFlow(index, seed));
