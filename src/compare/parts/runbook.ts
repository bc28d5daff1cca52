import type { Runbook, Step } from '../../runbook/model.ts';
import { markdownProse } from './markdown.ts';
import { block, graphPart, part, unordered, type Part } from './part.ts';

export function runbookParts(runbook: Runbook): Part[] {
  const { flow: _flow, analysis: _analysis, story: _story, ends: _ends, steps, inputs, ...own } = runbook;
  return [
    graphPart({
      ...own,
      initial: steps[0]?.key,
      capabilities: unordered(own.capabilities),
      prose: markdownProse(own.prose),
    }),
    ...steps.map(stepPart),
    ...inputs.map(({ name, initial, ...others }) => part('input', name, { ...others, default: initial })),
  ];
}

function stepPart(step: Step): Part {
  const { id: _id, number: _number, faults: _faults, reachable: _reachable, key, routes, ...own } = step;
  const parts = routes.map(({ kind, label, to, written, ...others }) =>
    part('transition', `${label ?? kind} → ${to ?? written}`, others, {
      drawnAs: `${key}/${kind}/${label ?? ''}`,
    }),
  );
  return part('step', key, { ...own, command: block(own.command) }, { parts });
}
