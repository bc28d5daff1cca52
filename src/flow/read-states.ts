import type { Expression } from '../expression/expression.ts';
import { resolveExpression } from '../expression/resolve.ts';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { humanize, takeAnchor } from '../read/graph.ts';
import type { Conformed } from '../read/reader.ts';
import type { FlowData, StateData, TransitionData } from '../read/schemas/flow.ts';
import type { Ending, Failures, Flow, FlowState, FlowTransition, HandOver, Invoke } from './model.ts';
import { foldEffects } from './read-context.ts';

/** What reading a state needs from the rest of its flow. */
export interface FlowReading {
  file: Conformed<FlowData>;
  flow: Pick<Flow, 'anchors' | 'faults'>;
  report: Report;
  stateIds: ReadonlySet<string>;
  /** The names an expression may use. */
  names: ReadonlySet<string>;
  effects: ReadonlyMap<string, Flow['namedEffects'][number]>;
  /** Parses an expression whose faults count only once reached. */
  lazily: (text: string, place: Place, element: string) => Expression;
}

interface Written {
  event: string | null;
  data: TransitionData;
  place: Place;
  element: string;
}

const EXIT_KEYS = ['redirect', 'code', 'carries', 'leavesPage'] as const;
const STEP_KEYS = ['on', 'always', 'invoke'] as const;

export function readState(reading: FlowReading, id: string, data: StateData): FlowState {
  const { file, flow, report } = reading;
  const element = `states/${id}`;
  const final = data.type === 'final';
  for (const key of final ? STEP_KEYS : EXIT_KEYS) {
    if (data[key] === undefined) continue;
    const message = final
      ? `"${id}" is an exit, so it cannot have "${key}".`
      : `Only an exit can have "${key}". Add "type: final" to "${id}", or remove the key.`;
    report('schema', file.placeOfKey(data, key), message, { element: `${element}/${key}` });
  }
  if (!final && /^[a-z][a-z0-9]*[_.][a-z0-9_.]*$/.test(id)) {
    const message = `Only an exit may be named like "${id}". Write it in camelCase, or add "type: final".`;
    report('schema', file.placeOfKey(file.data.states, id), message, { element });
  }
  return {
    id,
    title: data.title || humanize(id),
    description: data.description,
    by: data.by,
    goal: data.goal,
    includes: data.includes ?? [],
    invoke: readInvoke(reading, data),
    failures: readFailures(reading, id),
    ...(final && { final, ending: endingOf(data), markedSuccess: data.redirect === 'success' }),
    code: data.code,
    carries: data.carries ?? [],
    response: data.response,
    source: takeAnchor(flow.anchors, file, data, element),
    place: file.placeOfKey(file.data.states, id),
    transitions: writtenTransitions(reading, data, element).map((written, index) =>
      readTransition(reading, written, { state: id, index }),
    ),
  };
}

/** Many flows mark no exit's class, so the status of the response decides where nothing else does. */
function endingOf({ leavesPage, redirect, code, response }: StateData): Ending {
  if (leavesPage) return 'left';
  if (redirect === 'success') return 'success';
  if (redirect === 'never') return 'refused';
  if (redirect === 'error' || code !== undefined) return 'returned';
  const status = typeof response?.status === 'object' ? NaN : Number(response?.status);
  if (status >= 200 && status < 300) return 'success';
  return status >= 400 && status < 600 ? 'returned' : 'plain';
}

function readInvoke({ file }: FlowReading, { invoke }: StateData): Invoke | undefined {
  const kind = (['flow', 'action', 'external'] as const).find((key) => invoke?.[key] !== undefined);
  return kind && { kind, name: invoke![kind]!, place: file.placeOf(invoke, kind) };
}

function readFailures({ file }: FlowReading, state: string): Failures | undefined {
  const failures = file.data.failures?.[state];
  if (!failures) return undefined;
  const classes = file
    .entries<string[]>(failures)
    .filter(([name]) => name !== 'from')
    .map(([name, codes]) => ({
      name,
      codes: codes.map((code, index) => ({ code, place: file.placeOf(codes, index) })),
    }));
  return { from: failures.from, classes, place: file.placeOf(failures, 'from') };
}

function writtenTransitions({ file }: FlowReading, state: StateData, stateElement: string): Written[] {
  type Alternative = string | TransitionData;
  const list = (event: string | null, given: Alternative | Alternative[], place: Place): Written[] =>
    [given].flat().map((alternative, index) => ({
      event,
      data: typeof alternative === 'string' ? { target: alternative } : alternative,
      place: Array.isArray(given) ? file.placeOf(given, index) : place,
      element: `${stateElement}/${event === null ? 'always' : `on/${event}`}/${index}`,
    }));
  return [
    ...list(null, state.always ?? [], file.placeOfKey(state, 'always')),
    ...file
      .entries(state.on)
      .flatMap(([event, given]) => list(event, given, file.placeOfKey(state.on, event))),
  ];
}

function readTransition(
  reading: FlowReading,
  { event, data, place, element }: Written,
  transition: { state: string; index: number },
): FlowTransition {
  const { file, flow, stateIds, effects } = reading;
  const { target, guard, effect = [], say } = data;
  if (!stateIds.has(target)) {
    const message = `${event ?? '"always"'} leads to "${target}", which this flow lacks.`;
    const at = file.spots.has(data) ? file.placeOf(data, 'target') : place;
    reading.report('load', at, message + didYouMean(target, stateIds), { element });
  }
  effect.forEach((name, index) => {
    if (effects.has(name)) return;
    const message = `There is no effect "${name}".${didYouMean(name, effects.keys())}`;
    flow.faults.push({ message, place: file.placeOf(effect, index), element, transition });
  });
  return {
    event,
    target,
    guard: guard === undefined ? undefined : reading.lazily(guard, file.placeOf(data, 'guard'), element),
    guardText: guard,
    effects: effect,
    ...foldEffects(effect.flatMap((name) => effects.get(name) ?? [])),
    say,
    starts: readHandOver(reading, data, element),
    source: takeAnchor(flow.anchors, file, data, element),
    place,
  };
}

function readHandOver(
  reading: FlowReading,
  { starts }: TransitionData,
  element: string,
): HandOver | undefined {
  if (!starts) return undefined;
  const { file, names, report } = reading;
  const given = file.entries(starts.given).map(([variable, value]) => {
    const place = file.placeOf(starts.given, variable);
    const text = String(value);
    const expression = resolveExpression(text, names, (message) => {
      report('load', place, message, { element });
      return ['value', null];
    });
    return { variable, expression, text, place };
  });
  return { flow: starts.flow, given, place: file.placeOf(starts, 'flow') };
}
