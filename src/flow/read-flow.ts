import { guardsPastDepth, resolveExpression } from '../expression/resolve.ts';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { findCitations, isKnownFormat, readHeader, takeAnchor } from '../read/graph.ts';
import { LIMITS } from '../read/limits.ts';
import { conformed, type Conformed, type Reader } from '../read/reader.ts';
import { flowSchema, type FlowData } from '../read/schemas/flow.ts';
import { couldChangeBehaviour } from './doubts.ts';
import type { Flow } from './model.ts';
import { readEffects, readVariables } from './read-context.ts';
import { readState, type FlowReading } from './read-states.ts';

type FlowFile = Conformed<FlowData>;

/**
 * Reads a flow.yaml. It goes on past load errors, to report them all and let ui.yaml be read against it,
 * so the result may be run only if `reader.failed` is false.
 */
export function readFlow(reader: Reader, path: string): Flow | undefined {
  const { report } = reader;
  const tree = reader.yamlTree(path);
  if (!tree || !isKnownFormat(tree, report)) return undefined;
  const file = conformed(tree, flowSchema, report);
  const { data } = file;
  const header = readHeader(reader, 'flow', file);
  if (!hasWorkableSize(file, report)) return undefined;
  reportUnsupported(file, report);

  const base = { ...header, faults: [] as Flow['faults'], doubts: [] as Flow['doubts'] };
  const variables = readVariables(file, base.doubts, report);
  const namedEffects = readEffects(file, { ...base, variables }, report);
  const namedGuards = file
    .entries(data.guards)
    .map(([name, text]) => ({ name, text, place: file.placeOf(data.guards, name) }));
  const names = new Set(['state', ...[...variables, ...namedGuards].map(({ name }) => name)]);
  const reading: FlowReading = {
    file,
    flow: base,
    report,
    names,
    stateIds: new Set(Object.keys(data.states!)),
    effects: new Map(namedEffects.map((effect) => [effect.name, effect])),
    lazily: (text, place, element) =>
      resolveExpression(text, names, (message) => [
        'fault',
        base.faults.push({ message, place, element }) - 1,
      ]),
  };
  checkStateNames(reading);

  const declared = new Set([...names, ...reading.stateIds, ...reading.effects.keys()]);
  for (const dropped of file.dropped.filter((each) => couldChangeBehaviour(each, declared))) {
    base.doubts.push({ message: `"${dropped.path.join('.')}" was left out.`, place: dropped.place });
  }

  return {
    ...base,
    citations: findCitations(file),
    source: takeAnchor(base.anchors, file, data, 'flow'),
    domain: data.domain === undefined ? undefined : { id: data.domain, place: file.placeOf(data, 'domain') },
    scope: { ...data.scope, outOfView: data.scope?.outOfView ?? [] },
    decisions: file.entries(data.decisions).map(([id, decision]) => ({ id, ...decision })),
    variables,
    namedGuards,
    namedEffects,
    guards: readGuards(reading, namedGuards, variables),
    main: readMain(file),
    initial: data.initial ?? '',
    states: file.entries(data.states).map(([id, state]) => readState(reading, id, state ?? {})),
    assertions: readAssertions(reading),
  };
}

function hasWorkableSize(file: FlowFile, report: Report): boolean {
  const { data } = file;
  const states = Object.keys(data.states ?? {}).length;
  const variables = Object.keys(data.context ?? {}).length;
  const refuse = (key: string, message: string): false => {
    report('load', file.placeOfKey(data, key), message);
    return false;
  };
  if (states === 0) return refuse('states', 'A flow needs at least one state under "states".');
  if (states > LIMITS.states) {
    return refuse('states', `This flow has ${states} states, past the limit of ${LIMITS.states}. Split it.`);
  }
  return (
    variables <= LIMITS.variables ||
    refuse('context', `This flow has ${variables} variables, past the limit of ${LIMITS.variables}.`)
  );
}

/** Of what the schema dropped, the parts that a flow cannot do without. */
function reportUnsupported(file: FlowFile, report: Report): void {
  for (const { path, value, place } of file.dropped) {
    if (path[0] !== 'states') continue;
    const key = path.at(-1);
    const isCompound = key === 'states' || (key === 'type' && (value === 'parallel' || value === 'history'));
    if (path.length === 3 && isCompound) {
      report('load', place, 'Nested, parallel and history states are not supported. Use a flow of its own.');
    } else if (path.length > 4 && key === 'starts') {
      report('load', place, '"starts" must name a flow: "starts: { flow: <id> }".');
    }
  }
}

/** Checks the states that are named outside transitions. */
function checkStateNames({ file, stateIds, report }: FlowReading): void {
  const { data } = file;
  const check = (rule: 'load' | 'graph-warning', key: string, id: string, place: Place): void => {
    if (stateIds.has(id)) return;
    const message = `"${key}" names the state "${id}", which this flow lacks.${didYouMean(id, stateIds)}`;
    report(rule, place, message, { element: `${key}/${id}` });
  };
  if (data.initial === undefined) report('load', file.placeOf(data), 'A flow needs an "initial" state.');
  else check('load', 'initial', data.initial, file.placeOf(data, 'initial'));
  for (const [id] of file.entries(data.failures)) {
    check('graph-warning', 'failures', id, file.placeOfKey(data.failures, id));
  }
  for (const [, { affects }] of file.entries(data.decisions)) {
    affects.forEach((id, index) => check('graph-warning', 'affects', id, file.placeOf(affects, index)));
  }
}

function readGuards(
  reading: FlowReading,
  named: Flow['namedGuards'],
  variables: Flow['variables'],
): Flow['guards'] {
  const hidden = new Set(['state', ...variables.map(({ name }) => name)]);
  const visible = named.filter(({ name }) => !hidden.has(name));
  const guards = Object.fromEntries(
    visible.map(({ name, text, place }) => [name, reading.lazily(text, place, `guards/${name}`)]),
  );
  const tooDeep = new Set(guardsPastDepth(guards, LIMITS.guardDepth));
  for (const { name, place } of visible.filter((guard) => tooDeep.has(guard.name))) {
    const message = `The guard "${name}" names itself, or nests past the limit of ${LIMITS.guardDepth} guards.`;
    reading.report('load', place, message, { element: `guards/${name}` });
  }
  return guards;
}

function readMain(file: FlowFile): Flow['main'] {
  const { main } = file.data;
  if (!main) return undefined;
  const place = file.placeOfKey(file.data, 'main');
  if (Array.isArray(main)) return { given: {}, events: main, place };
  return { given: { ...main.given }, events: main.events, place };
}

function readAssertions({ file, flow, lazily, report }: FlowReading): Flow['assertions'] {
  const seen = new Set<string>();
  return (file.data.assertions ?? []).map((assertion) => {
    const { id, never, say } = assertion;
    const element = `assertions/${id}`;
    const place = file.placeOf(assertion);
    if (seen.has(id)) report('schema', place, `The assertion id "${id}" is given twice.`, { element });
    seen.add(id);
    return {
      id,
      never: lazily(never, file.placeOf(assertion, 'never'), element),
      neverText: never,
      say,
      source: takeAnchor(flow.anchors, file, assertion, element),
      place,
    };
  });
}
