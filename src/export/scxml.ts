import type { Flow, FlowState, FlowTransition } from '../flow/model.ts';
import { isAutomatic, startAt, stateOf } from '../flow/step.ts';
import {
  chooseFor,
  compiler,
  escapeName,
  literal,
  PICKS_ID,
  scriptOf,
  USE_PICKS,
  USED_ID,
  variableId,
} from './scxml-script.ts';

type Attributes = Record<string, string | undefined>;

/** What the transitions of a flow need to know of the whole. */
interface Chart {
  flow: Flow;
  /** Events that SCXML would take for the prefix of another. */
  prefixes: ReadonlySet<string>;
  /** Whether some `always` hop has a `havoc`, which the event before it decides. */
  hopsChoose: boolean;
}

const USAGE = `<!--
  Each variable is the data element ctx_<name>. Where it has flowbook:startsAs, give one of those
  values when you start the chart; the first is the default.
  An event's data decides what havoc makes of a variable: { "<name>": value }, or a list of values if it
  is chosen several times before the next event. Otherwise it keeps its value. For choices made before
  the first event, give the same object as ${PICKS_ID} when you start the chart.
  In names, _xHHHH_ stands for a character that SCXML does not allow there.
-->`;

/** An XML name that no data element has. */
export const scxmlStateId = (id: string): string => escapeName(id, /^[^A-Za-z_]|[^\w.-]|^(?=ctx_|havoc_)./);

/** Words joined by single dots: no space, which would list two events, and no `*`. */
export const scxmlEventName = (event: string): string => escapeName(event, /[^\w.-]|^\.|\.(?![^.])/);

/** Characters that XML cannot hold, even as references, become U+FFFD. */
const escapeXml = (text: string): string =>
  text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"]/g, (character) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[character] ?? '&quot;')
    .replace(/[\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);

function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeXml(value)}"`,
  );
  const tag = name + written.join('');
  return children.length === 0
    ? [`<${tag}/>`]
    : [`<${tag}>`, ...children.map((line) => `  ${line}`), `</${name}>`];
}

const script = (statement: string): string => `<script>${escapeXml(statement)}</script>`;

/** The flow as a W3C SCXML chart with the ECMAScript data model. Words for people are `flowbook:` attributes. */
export function flowAsScxml(flow: Flow): string {
  const transitions = flow.states.flatMap((state) => state.transitions);
  const freed = new Set(transitions.flatMap(({ havoc }) => havoc ?? []));
  const chart: Chart = {
    flow,
    prefixes: prefixesOf(transitions.flatMap(({ event }) => (event === null ? [] : scxmlEventName(event)))),
    hopsChoose: transitions.some(({ event, havoc }) => event === null && havoc),
  };
  const { context } = startAt(flow);
  const data = flow.variables.flatMap(({ name, values, initial }) =>
    element('data', {
      id: variableId(name),
      expr: literal(context[name]!),
      'flowbook:startsAs': initial === undefined ? values.map(literal).join(', ') : undefined,
    }),
  );
  if (freed.size > 0) {
    data.push(...element('data', { id: PICKS_ID, expr: 'null' }));
    data.push(...element('data', { id: USED_ID, expr: 'Object.create(null)' }));
  }

  const root = element(
    'scxml',
    {
      xmlns: 'http://www.w3.org/2005/07/scxml',
      'xmlns:flowbook': 'urn:flowbook:scxml:1',
      version: '1.0',
      datamodel: 'ecmascript',
      // Some interpreters make a function's name of this.
      name: flow.id.replace(/^(?=\d)|\W/g, '_'),
      initial: scxmlStateId(flow.initial),
      'flowbook:id': flow.id,
      'flowbook:title': flow.title,
      'flowbook:summary': flow.summary,
    },
    [
      ...(data.length > 0 ? element('datamodel', {}, data) : []),
      ...element('script', {}, scriptOf(flow, freed).map(escapeXml)),
      ...flow.states.flatMap((state) => stateElement(chart, state)),
    ],
  );
  return ['<?xml version="1.0" encoding="UTF-8"?>', USAGE, ...root, ''].join('\n');
}

/** `FAIL` is the prefix of every failure class, and interpreters raise `done.*` and `error.*` themselves. */
function prefixesOf(events: string[]): Set<string> {
  const prefixes = new Set(['FAIL', 'done', 'error']);
  for (const event of events) {
    for (const { index } of event.matchAll(/\./g)) prefixes.add(event.slice(0, index));
  }
  return prefixes;
}

function stateElement(chart: Chart, state: FlowState): string[] {
  const automatic = isAutomatic(state);
  const live = state.final ? [] : state.transitions.filter(({ event }) => automatic === (event === null));
  return element(
    state.final ? 'final' : 'state',
    {
      id: scxmlStateId(state.id),
      'flowbook:title': state.title,
      'flowbook:description': state.description,
      'flowbook:invoke': state.invoke && `${state.invoke.kind}:${state.invoke.name}`,
      'flowbook:ending': state.ending,
    },
    live.flatMap((transition) => transitionElement(chart, state, transition)),
  );
}

function transitionElement(
  { flow, prefixes, hopsChoose }: Chart,
  state: FlowState,
  transition: FlowTransition,
): string[] {
  const { target, guard, set = {}, havoc = [] } = transition;
  const event = transition.event === null ? undefined : scxmlEventName(transition.event);
  const { test, value } = compiler(flow, literal(state.id));
  const cond =
    event !== undefined && prefixes.has(event)
      ? `_event.name === ${literal(event)}${guard ? ` && ${value(guard)}` : ''}`
      : guard && test(guard);
  const decides =
    event !== undefined && (havoc.length > 0 || (hopsChoose && isAutomatic(stateOf(flow, target))));
  return element(
    'transition',
    {
      event,
      cond,
      target: scxmlStateId(target),
      'flowbook:say': transition.say,
      'flowbook:starts': transition.starts?.flow,
    },
    [
      ...(decides ? [script(USE_PICKS)] : []),
      ...Object.entries(set).flatMap(([name, constant]) =>
        element('assign', { location: variableId(name), expr: literal(constant) }),
      ),
      ...havoc.map((name) => script(chooseFor(name))),
    ],
  );
}
