import type { FlowGraph } from '../../book/graphs.ts';
import { wayTo } from '../../checker/analysis.ts';
import { endOf, type Move, type Path, type Position } from '../../flow/machine.ts';
import type { Ending, FlowState, FlowTransition } from '../../flow/model.ts';
import { stateOf } from '../../flow/step.ts';
import { humanize } from '../../read/graph.ts';
import type { ScreenAt } from '../../screens/data.ts';
import { controlTaking } from '../../screens/pressed.ts';
import { screenData } from '../../screens/screen-data.ts';
import { controlsAt, type Control } from '../../screens/shown.ts';
import type { Site } from '../site.ts';
import { sectionId } from '../urls.ts';

export const stateHash = (state: string): string => `#${sectionId('state', state)}`;

export const ENDING_TONES: Record<Ending, string> = {
  success: 'success',
  refused: 'danger',
  returned: 'danger',
  left: 'neutral',
  plain: 'neutral',
};

/** One position of a path, and how the path goes on from it. */
export interface ToldStep {
  position: Position;
  state: FlowState;
  transition?: FlowTransition;
  /** The control that is pressed, as shown in this step's context. */
  control?: Control;
}

export const hasScreen = ({ ui }: FlowGraph, state: string): boolean =>
  ui?.screenStates.includes(state) ?? false;

function pressedControl({ book }: Site, flow: FlowGraph, from: Position, move: Move): Control | undefined {
  const { ui } = flow;
  if (!ui || move.event === null) return undefined;
  const data = screenData(ui, ui.kit && book.kits.get(ui.kit.path));
  const transition = stateOf(flow, from.state).transitions[move.transition]!;
  return controlTaking(controlsAt(data, flow, from), transition, move.to.context);
}

/** The last `most` steps of a path. */
export function stepsOf(site: Site, flow: FlowGraph, path: Path, most = Infinity): ToldStep[] {
  const count = Math.min(path.moves.length + 1, most);
  return Array.from({ length: count }, (_, offset) => {
    const index = path.moves.length + 1 - count + offset;
    const position = path.moves[index - 1]?.to ?? path.start;
    const state = stateOf(flow, position.state);
    const move = path.moves[index];
    const transition = move && state.transitions[move.transition];
    return { position, state, transition, control: move && pressedControl(site, flow, position, move) };
  });
}

/** What happens next, in plain words, or nothing where the next step's title says it all. */
export function outcomeOf({ t }: Site, { transition, control }: ToldStep): string | undefined {
  if (!transition) return undefined;
  const { say, event } = transition;
  if (control?.label) return t('story.press', { control: control.label });
  if (say) return say;
  if (event === 'DONE') return t('story.done');
  if (event?.startsWith('FAIL.')) return t('story.fails', { reason: humanize(event.slice(5)).toLowerCase() });
  return event === null ? undefined : humanize(event);
}

/** A state as first reached. One that is never reached has no context to be drawn in. */
export function firstSightOf(flow: FlowGraph, state: string): ScreenAt {
  const way = wayTo(flow.analysis, state);
  return way ? endOf(way) : { state };
}
