import type { FlowGraph } from '../../book/graphs.ts';
import { eventsOf, positionsOf } from '../../flow/machine.ts';
import { transitionElement, type FlowState } from '../../flow/model.ts';
import type { Need } from '../../needs/model.ts';
import type { Tour } from '../../tour/model.ts';
import {
  block,
  byName,
  canonical,
  condition,
  graphPart,
  literal,
  ordered,
  part,
  unordered,
  type Part,
} from './part.ts';
import { uiParts, uiProperties } from './ui.ts';

export function flowParts(flow: FlowGraph): Part[] {
  const { states, variables, namedGuards, namedEffects, assertions, decisions, ui, needs, tour, ...rest } =
    flow;
  const { analysis: _analysis, guards: _guards, faults: _faults, domain, scope, main, doubts, ...own } = rest;
  return [
    graphPart({
      ...own,
      ...scope,
      ...(ui && uiProperties(ui)),
      outOfView: unordered(scope.outOfView, 'prose'),
      domain: domain?.id,
      main: ordered(main?.events),
      given: main?.given,
      doubts: unordered(
        doubts.map(({ message }) => message),
        'prose',
      ),
      needs: needs?.summary,
    }),
    ...states.map(statePart),
    ...variables.map(({ name, values, initial, ...others }) =>
      part('variable', name, { ...others, values: unordered(values), initial: asWritten(initial) }),
    ),
    ...namedGuards.map(({ name, text }) => part('guard', name, { condition: condition(text) })),
    ...namedEffects.map(({ name, havoc, ...others }) =>
      part('effect', name, { ...others, havoc: unordered(havoc) }),
    ),
    ...assertions.map(({ id, never: _never, neverText, ...others }) =>
      part('assertion', id, { ...others, never: condition(neverText) }, { title: others.say }),
    ),
    ...decisions.map(({ id, affects, ...others }) =>
      part('decision', id, { ...others, affects: unordered(affects) }, { title: others.question }),
    ),
    ...(ui ? uiParts(ui) : []),
    ...(needs?.items.map(needPart) ?? []),
    ...(tour ? [tourPart(tour)] : []),
  ];
}

/** Here `false` is a value, not a flag that is off. */
const asWritten = (value: unknown): unknown => (value === undefined ? undefined : literal(value));

function statePart(state: FlowState): Part {
  const {
    id,
    transitions,
    invoke,
    failures,
    includes,
    carries,
    final: _final,
    markedSuccess,
    ...own
  } = state;
  const properties = {
    ...own,
    redirect: markedSuccess && 'success',
    invoke: invoke && { [invoke.kind]: invoke.name || '…' },
    includes: unordered(includes, 'prose'),
    carries: unordered(carries),
    failures: failures && {
      ...byName(failures.classes, ({ name, codes }) => [name, unordered(codes.map(({ code }) => code))]),
      from: failures.from,
    },
  };
  return part('state', id, properties, {
    parts: transitions.map((_, index) => transitionPart(state, index)),
  });
}

function transitionPart(state: FlowState, index: number): Part {
  // What the effects set is told once, with the effects.
  const { set: _set, havoc: _havoc, guard: _guard, ...written } = state.transitions[index]!;
  const { event, target, guardText, effects, starts, ...own } = written;
  const properties = {
    ...own,
    guard: condition(guardText),
    effects: ordered(effects),
    starts: starts?.flow,
    given: starts && byName(starts.given, ({ variable, text }) => [variable, condition(text)]),
  };
  const rankedIn = event ?? 'always';
  return part('transition', `${rankedIn} → ${target}`, properties, {
    rankedIn,
    drawnAs: transitionElement(state, index),
  });
}

function needPart({ id, evidence, ...own }: Need): Part {
  const cited = evidence.map(({ kind, value, name }) => [`${kind}:`, value, name].filter(Boolean).join(' '));
  return part('need', id, { ...own, evidence: unordered(cited) }, { title: own.need });
}

function tourPart({ steps, paths, ...own }: Tour): Part {
  const positions = paths.map(positionsOf);
  const lines = steps.map(({ path, moves, say, ...scene }) => {
    const set = Object.entries(scene).filter(([, value]) => value && canonical(value) !== '[]');
    const staging = set.length > 0 && canonical(Object.fromEntries(set));
    return [`${positions[path]![moves]!.state}:`, say?.replace(/\s+/g, ' ').trim(), staging]
      .filter(Boolean)
      .join(' ');
  });
  return part('tour', '', {
    ...own,
    given: paths[0]?.start.context,
    events: ordered(paths.flatMap(eventsOf)),
    steps: block(lines.join('\n')),
  });
}
