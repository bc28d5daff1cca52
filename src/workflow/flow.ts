import type { Flow, FlowTransition } from '../flow/model.ts';
import { asFlow, eventNamer, type PlainState } from '../process/playable.ts';
import { indexBy } from '../process/index-by.ts';
import { workflowWords } from '../words/workflow.ts';
import type { WorkflowState, WorkflowTransition, WrittenWorkflow } from './model.ts';

type Say = (key: keyof typeof workflowWords) => string;

const PAUSED_IN = 'pausedIn';
/** No state can have this name. */
const NOT_PAUSED = '*';

/** The workflow as a flow. Only its texts depend on `say`, so one analysis fits every language. */
export function workflowFlow(workflow: WrittenWorkflow, say: Say = (key) => workflowWords[key].en): Flow {
  const { states, transitions, start, story, place } = workflow;
  const byId = new Map(states.map((state) => [state.id, state]));
  const isPause = ({ from, to }: WorkflowTransition): boolean => from !== to && byId.get(to)!.pauses;
  const exits = indexBy(transitions, ({ from }) => from);
  const pausing = transitions.filter(isPause);
  const pausesIn = indexBy(pausing, ({ to }) => to);
  const titleOf = (id: string): string => byId.get(id)!.title;

  function movesFrom({ id, pauses }: WorkflowState): FlowTransition[] {
    const nameEvent = eventNamer();
    const leaving = pauses && pausing.length > 0 ? { [PAUSED_IN]: NOT_PAUSED } : undefined;
    const written = exits(id).map((transition) => ({
      event: nameEvent(`to ${transition.to}`),
      target: transition.to,
      set: isPause(transition) ? { [PAUSED_IN]: id } : leaving,
      say: sayMove(transition, titleOf(transition.to), say),
      effects: [],
      place: transition.place,
    }));
    const targets = new Set(written.map(({ target }) => target));
    const origins = new Set(pausesIn(id).map(({ from }) => from));
    const resumed = [...origins].filter((from) => !targets.has(from));
    return [
      ...written,
      ...resumed.map((target): FlowTransition => ({
        event: 'RESUME',
        target,
        guard: ['==', ['name', PAUSED_IN], ['value', target]],
        set: leaving,
        say: `${say('workflow.resume')}: ${titleOf(target)}`,
        effects: [],
        place,
      })),
    ];
  }

  const origins = [...new Set(pausing.map(({ from }) => from))];
  const pausedIn = {
    name: PAUSED_IN,
    values: [NOT_PAUSED, ...origins],
    initial: NOT_PAUSED,
    say: Object.fromEntries([
      [NOT_PAUSED, say('workflow.notPaused')],
      ...origins.map((id) => [id, `${say('workflow.pausedIn')}: ${titleOf(id)}`]),
    ]),
    place,
  };
  return asFlow(workflow, {
    initial: start,
    story,
    variables: origins.length > 0 ? [pausedIn] : [],
    states: states.map((state): PlainState => {
      const moves = movesFrom(state);
      return {
        id: state.id,
        title: state.title,
        description: describe(state, say),
        transitions: moves,
        final: moves.length === 0,
        ending: moves.length === 0 ? state.ending : undefined,
        place: state.place,
      };
    }),
  });
}

function sayMove({ gates }: WorkflowTransition, target: string, say: Say): string {
  const skills = gates.map(({ skill }) => skill).join(', ');
  return skills ? `${target} (${say('workflow.gatedBy')}: ${skills})` : target;
}

function describe({ performing, agent, skills, pauses }: WorkflowState, say: Say): string | undefined {
  const lines = [
    performing && `${say('workflow.performedBy')}: ${agent}`,
    skills.length > 0 && `${say('workflow.follows')}: ${skills.map(({ skill }) => skill).join(', ')}`,
    pauses && say('workflow.pauses'),
  ];
  return lines.filter(Boolean).join('\n') || undefined;
}
