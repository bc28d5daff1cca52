import type { Story } from '../checker/analysis.ts';
import { positionsOf } from '../flow/machine.ts';
import { transitionElement, type Ending, type Flow, type FlowState } from '../flow/model.ts';
import { controlFor, type Ui } from '../screens/ui.ts';
import type { Translate } from '../words/index.ts';
import type { Change, Diagram, DiagramEdge, DiagramLine, DiagramNode, Mark, Shape, Tone } from './diagram.ts';

export interface FlowFacts {
  story?: Story;
  ui?: Ui;
  unreachable?: readonly string[];
  /** The states that are not built yet. */
  planned?: readonly string[];
  /** By state id and by `transitionElement`. What changed is never hidden behind "and 6 more". */
  changes?: { states?: ReadonlyMap<string, Change>; transitions?: ReadonlyMap<string, Change> };
  /** Exits to draw as nodes although they would fold. */
  unfolded?: readonly string[];
  /** Where a state links to. `#state-<id>` unless given. */
  hrefOf?: (state: string) => string | undefined;
  /** Laid over a state's node, for kinds with shapes, captions or tones of their own. */
  nodeOf?: (state: FlowState) => Partial<DiagramNode>;
  /** Replaces the few words on a transition. */
  labelOf?: (state: FlowState, transition: number) => string | undefined;
}

/** One transition, as the diagram tells it. */
interface Way {
  element: string;
  label?: string;
  sentence: string;
  spine: boolean;
  change?: Change;
}

const SHOWN_LINES = 4;
const FEW_WORDS = 32;
const TONES: Record<Ending, Tone> = {
  success: 'success',
  refused: 'danger',
  returned: 'danger',
  left: 'neutral',
  plain: 'neutral',
};

/** `FAIL.notFound` gives "fail not found". */
const inWords = (name: string): string =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_.]+/g, ' ')
    .replaceAll('İ', 'i')
    .toLowerCase();

function labelOf(flow: Flow, state: FlowState, index: number, ui: Ui | undefined): string | undefined {
  const { event, guardText, say } = state.transitions[index]!;
  const control = event === null ? undefined : controlFor(ui, state.id, event)?.label;
  if (control) return control;
  if (guardText && Object.hasOwn(flow.guards, guardText)) return inWords(guardText);
  if (event === null) return guardText && (say ?? guardText);
  // An invoke's outcomes have stock names, so the author's own few words say more.
  const isOutcome = event === 'DONE' || event.startsWith('FAIL.');
  return isOutcome && say && say.length <= FEW_WORDS ? say : inWords(event);
}

function shapeOf(state: FlowState, screens: ReadonlySet<string>): Shape {
  if (state.final) return 'exit';
  if (state.invoke?.kind === 'flow') return 'subflow';
  return screens.has(state.id) ? 'screen' : 'step';
}

/** What several transitions say when they share an edge or a line. The story's one speaks first. */
function together(ways: Way[]): Pick<DiagramEdge, 'label' | 'tooltip' | 'transitions' | 'change'> {
  const told = [...ways.filter(({ spine }) => spine), ...ways];
  const labels = [...new Set(told.flatMap(({ label }) => label || []))];
  const changes = new Set(ways.map(({ change }) => change));
  return {
    label: labels.length > 2 ? `${labels[0]} +${labels.length - 1}` : labels.join(' / ') || undefined,
    tooltip: [...new Set(ways.map(({ sentence }) => sentence))].filter(Boolean).join('\n'),
    transitions: ways.map(({ element }) => element),
    change: changes.size > 1 ? 'changed' : ways[0]!.change,
  };
}

function capped(lines: DiagramLine[], href: string | undefined, t: Translate): DiagramLine[] {
  const isShown = (line: DiagramLine, index: number): boolean => index < SHOWN_LINES || !!line.change;
  const rest = lines.filter((line, index) => !isShown(line, index));
  if (rest.length === 0) return lines;
  const more: DiagramLine = {
    text: t('diagram.more', { count: rest.length }),
    icon: 'more',
    href,
    tooltip: rest.map(({ tooltip }) => tooltip).join('\n'),
    transitions: rest.flatMap(({ transitions }) => transitions ?? []),
    states: rest.flatMap(({ states }) => states ?? []),
    marks: [...new Set(rest.flatMap(({ marks }) => marks ?? []))],
  };
  return [...lines.filter(isShown), more];
}

/** The transitions of a state, by the state that they lead to. */
function waysFrom(
  flow: Flow,
  state: FlowState,
  facts: FlowFacts,
  told: ReadonlySet<string>,
): Map<string, Way[]> {
  const byTarget = new Map<string, Way[]>();
  state.transitions.forEach(({ target, event, guardText, say }, index) => {
    const element = transitionElement(state, index);
    byTarget.getOrInsert(target, []).push({
      element,
      label: facts.labelOf ? facts.labelOf(state, index) : labelOf(flow, state, index, facts.ui),
      sentence: say ?? [event, guardText && `[${guardText}]`].filter(Boolean).join(' '),
      spine: told.has(`${index} ${state.id}`),
      change: facts.changes?.transitions?.get(element),
    });
  });
  return byTarget;
}

function marker(flow: Flow, { unreachable, planned }: FlowFacts): (state: string) => Mark[] {
  const marked: [Mark, Set<string>][] = [
    ['decision', new Set(flow.decisions.flatMap(({ affects }) => affects))],
    ['unreachable', new Set(unreachable)],
    ['planned', new Set(planned)],
  ];
  return (state) => marked.filter(([, states]) => states.has(state)).map(([mark]) => mark);
}

/** A flow, folded: self-transitions and lesser ways out become lines inside the state that they leave. */
export function flowDiagram(flow: Flow, facts: FlowFacts, t: Translate): Diagram {
  const { story, changes, hrefOf = (id) => `#state-${id}` } = facts;
  const visited = story ? positionsOf(story.path).map(({ state }) => state) : [];
  const told = new Set(story?.path.moves.map(({ transition }, step) => `${transition} ${visited[step]}`));
  const onStory = new Set(visited);
  const screens = new Set(facts.ui?.screenStates);
  const marksOf = marker(flow, facts);

  const entered = new Set(flow.states.flatMap(({ transitions }) => transitions.map(({ target }) => target)));
  const kept = new Set([flow.initial, ...visited, ...(facts.unfolded ?? []), ...(facts.unreachable ?? [])]);
  const folds = ({ id, final, ending, transitions }: FlowState): boolean =>
    !!final && ending !== 'success' && transitions.length === 0 && entered.has(id) && !kept.has(id);
  const folded = new Map(flow.states.filter(folds).map((state) => [state.id, state]));

  const edges: DiagramEdge[] = [];
  const nodes = flow.states
    .filter(({ id }) => !folded.has(id))
    .map((state): DiagramNode => {
      const lines: DiagramLine[] = [];
      const targets = waysFrom(flow, state, facts, told);
      const drawn = [...targets].filter(([target]) => target !== state.id && !folded.has(target));
      // Beside an edge that has a condition, a bare one would leave the reader to guess.
      const isFork = !facts.labelOf && drawn.some(([, ways]) => ways.some(({ label }) => label));
      for (const [target, ways] of targets) {
        const { label = isFork ? t('diagram.otherwise') : undefined, ...shared } = together(ways);
        const exit = folded.get(target);
        if (exit)
          lines.push({
            ...shared,
            text: exit.title,
            icon: 'out',
            tone: TONES[exit.ending ?? 'plain'],
            href: hrefOf(target),
            tooltip: [shared.tooltip, `→ ${exit.title}`].join(' ').trim(),
            states: [target],
            marks: marksOf(target),
            change: shared.change ?? changes?.states?.get(target),
          });
        else if (target === state.id)
          lines.push({ ...shared, text: label ?? t('diagram.loop'), icon: 'loop', href: hrefOf(target) });
        else
          edges.push({
            ...shared,
            from: state.id,
            to: target,
            label,
            spine: ways.some(({ spine }) => spine),
          });
      }
      return {
        id: state.id,
        title: state.title,
        shape: shapeOf(state, screens),
        caption: state.invoke?.kind === 'flow' ? state.invoke.name : undefined,
        href: hrefOf(state.id),
        tone: state.ending && TONES[state.ending],
        start: state.id === flow.initial,
        spine: onStory.has(state.id),
        marks: marksOf(state.id),
        change: changes?.states?.get(state.id),
        lines: capped(lines, hrefOf(state.id), t),
        ...facts.nodeOf?.(state),
      };
    });
  return { title: flow.title, follows: flow.id, nodes, edges };
}
