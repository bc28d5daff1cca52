// What can happen at a step, and which of those things Next does.
import type { Context } from '../flow/machine.ts';
import { enabledAt } from '../flow/step.ts';
import type { PlayerData } from './data.ts';
import { isSamePosition, type Act } from './run.ts';
import { historyOf, stateAt, stepAfter, stepOnRoute, type Step } from './steps.ts';

/** Flows and steps never change, and one picture asks the same of them several times. */
function remembered<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key)!;
  };
}

/** With no story, only the start. */
export const storyOf = remembered((flow: PlayerData): Step[] => historyOf(stepOnRoute(flow, flow.story)));

interface StoryPlace {
  index: number;
  /** Whether the situation is the story's too. */
  exact: boolean;
}

/** A story may pass a state twice. It is then the passage whose past is most like the reader's. */
export const placeInStory = remembered((step: Step): StoryPlace | undefined => {
  if (step.flow.story === undefined) return undefined;
  const story = storyOf(step.flow);
  let best: StoryPlace | undefined;
  let bestScore = 0;
  story.forEach(({ at }, index) => {
    let shared = 0;
    for (
      let past: Step | undefined = step;
      past && past.at.state === story[index - shared]?.at.state;
      shared++
    ) {
      past = past.previous;
    }
    const exact = isSamePosition(at, step.at);
    const score = shared + (exact ? story.length : 0);
    if (score > bestScore) [best, bestScore] = [{ index, exact }, score];
  });
  return best;
});

export function endsStory(step: Step): boolean {
  const place = placeInStory(step);
  return !!place?.exact && place.index === storyOf(step.flow).length - 1;
}

/** For each event that is available, the step that it leads to. */
export function outcomesAt(step: Step, picks: Context): Step[] {
  const { transitions } = stateAt(step);
  return enabledAt(step.flow, step.at).map((index) => {
    const event = transitions[index]!.event ?? undefined;
    return stepAfter(step, { kind: event === undefined ? 'hop' : 'send', event, picks }, step.flow)!;
  });
}

export const isFailure = ({ event }: Act): boolean => !!event?.startsWith('FAIL');

/** On the story, its next act. Off it, the likeliest way onward. */
export const likelyAct = remembered((step: Step): Act | undefined => {
  if (stateAt(step).final || endsStory(step)) return step.caller && { kind: 'leave' };
  const outcomes = outcomesAt(step, {});
  const answer = step.act.kind === 'leave' && answerTo(step.previous!, outcomes);
  if (answer) return answer.act;
  const place = placeInStory(step);
  const told = place && storyOf(step.flow)[place.index + 1]?.act;
  if (told && outcomes.some(({ act }) => act.event === told.event)) return told;

  const seen = new Set(historyOf(step).map(({ at }) => at.state));
  const hopeful = outcomes.filter(({ act }) => !isFailure(act) && act.event !== 'NAVIGATE');
  const onward =
    hopeful.find(({ act }) => act.event === 'DONE') ?? hopeful.find(({ at }) => !seen.has(at.state));
  return (onward ?? hopeful[0] ?? outcomes[0])?.act ?? (step.caller && { kind: 'leave' });
});

/** The format does not tie an invoked flow's exits to its caller's events, so go by name, else by class. */
function answerTo(exit: Step, outcomes: Step[]): Step | undefined {
  const { id, ending } = stateAt(exit);
  if (!ending) return undefined;
  const bare = (name = ''): string => name.replace(/^FAIL\.|[._]/g, '').toLowerCase();
  return (
    outcomes.find(({ act }) => bare(act.event) === bare(id)) ??
    (ending === 'success' || ending === 'plain' ? undefined : outcomes.find(({ act }) => isFailure(act)))
  );
}
