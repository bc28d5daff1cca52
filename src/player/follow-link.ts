import type { Value } from '../flow/machine.ts';
import { findState } from '../flow/step.ts';
import type { PlayerData } from './data.ts';
import type { Link } from './link.ts';
import type { Act } from './run.ts';
import { stateAt, stepAfter, stepOnRoute, type Step } from './steps.ts';
import { storyOf } from './story.ts';

/** Gets the flow that `caller` names by `src`, or nothing if it cannot be had. */
export type FetchFlow = (src: string, caller: PlayerData) => Promise<PlayerData | undefined>;

interface Arrival {
  step: Step;
  /** Whether the link could be played to the end that it had when it was made. */
  fits: boolean;
}

/** Plays a link's path, or its way to a state, as far as the flow now allows. */
export async function followLink(root: PlayerData, link: Link, fetchFlow: FetchFlow): Promise<Arrival> {
  if (!link.path) {
    const way = link.to === undefined ? undefined : findState(root, link.to)?.way;
    const step = way === undefined ? storyOf(root)[0]! : stepOnRoute(root, way);
    return { step, fits: way !== undefined || (link.to === undefined && link.tour === undefined) };
  }
  let step: Step | undefined;
  for (const written of link.path) {
    let flow: PlayerData | undefined = (written.kind === 'leave' ? step?.caller : step)?.flow ?? root;
    if (step && written.kind === 'enter') {
      const src = stateAt(step).invoke?.src;
      flow = src === undefined ? undefined : await fetchFlow(src, flow);
    }
    const { act, whole } = typed(written, flow ?? root);
    const next: Step | undefined = flow && stepAfter(step, act, flow);
    if (!next || !whole) return { step: step ?? next!, fits: false };
    step = next;
  }
  return { step: step!, fits: link.at === undefined || link.at === step!.at.state };
}

/**
 * Gives picks their types. A variable that the flow has lost no longer matters, but a lost value does. One
 * that it has gained starts as in the main story.
 */
function typed(act: Act, flow: PlayerData): { act: Act; whole: boolean } {
  const written = new Map(Object.entries(act.picks ?? {}));
  const picks = flow.variables
    .filter(({ name }) => written.has(name))
    .map(({ name, values }): [string, Value | undefined] => [
      name,
      values.find((value) => String(value) === written.get(name)),
    ]);
  const known = picks.filter((pick): pick is [string, Value] => pick[1] !== undefined);
  const told = act.kind === 'start' || act.kind === 'enter' ? storyOf(flow)[0]!.act.picks : {};
  return {
    act: { ...act, picks: { ...told, ...Object.fromEntries(known) } },
    whole: known.length === picks.length,
  };
}
