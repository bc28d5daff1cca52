import { didYouMean } from '../findings/suggest.ts';
import { HARMFUL_RISKS, KEYS_OF_KIND } from '../read/schemas/runbook.ts';
import type { Draft } from './drafts.ts';
import { undoOf, type WrittenRunbook } from './model.ts';
import { inputsIn } from './placeholders.ts';

/** Checks each step by itself, and against what the runbook declares. */
export function checkSteps(drafts: Draft[], declared: Pick<WrittenRunbook, 'capabilities' | 'inputs'>): void {
  const inputs = new Set(declared.inputs.map(({ name }) => name));
  const isGranted = granter(declared.capabilities);

  for (const draft of drafts) {
    const { data, step, placeOf, report } = draft;
    checkKeysOfKind(draft);
    checkGuard(draft);
    if (step.kind === 'decision' && data.branches && !('default' in data.branches)) {
      const message = `"${step.title}" has no branch named "default", for when no other answer fits.`;
      report('runbook-no-default', placeOf('branches'), message);
    }
    if (data.tool !== undefined && !isGranted(data.tool)) {
      report(
        'runbook-capability',
        placeOf('tool'),
        `"${data.tool}" is not among the capabilities.${didYouMean(data.tool, declared.capabilities)}`,
      );
    }
    for (const name of inputsIn(data.command ?? '')) {
      if (inputs.has(name)) continue;
      const message = `The command uses the input "${name}", which is not declared.${didYouMean(name, inputs)}`;
      report('runbook-unknown-input', placeOf('command'), message);
    }
  }
}

function checkKeysOfKind({ data, spoilt, step, report }: Draft): void {
  if (!step.kind) return;
  const choices: readonly (readonly string[])[] = KEYS_OF_KIND[step.kind];
  // A spoilt key has been reported already.
  const lacking = choices.map((keys) => keys.filter((key) => !(key in data) && !spoilt.has(key)));
  if (lacking.some((keys) => keys.length === 0)) return;
  const needed = lacking.map((keys) => `"${keys.join('" and "')}"`).join(', or ');
  report('schema', step.place, `The ${step.kind} step "${step.title}" needs ${needed}.`);
}

function checkGuard({ data, step, placeOf, report }: Draft): void {
  if (step.kind !== 'action' || !HARMFUL_RISKS.includes(data.risk ?? '')) return;
  if (data.requires_approval === true || step.rollbackRunbook || undoOf(step)) return;
  const fix = 'Add "requires_approval: true", or a "rollback_ref" to the step that undoes it.';
  report(
    'runbook-unguarded',
    placeOf('risk'),
    `"${step.title}" is ${data.risk}, with no approval and no rollback. ${fix}`,
  );
}

/** Capabilities are compared exactly, but for `*` in an `iam` action. */
function granter(capabilities: string[]): (tool: string) => boolean {
  const exact = new Set(capabilities);
  const patterns = [...exact].filter((each) => /^iam:[^:*]+:.*\*/.test(each)).map((each) => each.split('*'));
  return (tool) => exact.has(tool) || patterns.some((parts) => hasInOrder(tool, parts));
}

/** A regular expression with several `.*` would backtrack for too long. */
function hasInOrder(text: string, parts: string[]): boolean {
  if (!text.startsWith(parts[0]!)) return false;
  let offset = 0;
  for (const part of parts.slice(0, -1)) {
    const found = text.indexOf(part, offset);
    if (found < 0) return false;
    offset = found + part.length;
  }
  return text.slice(offset).endsWith(parts.at(-1)!);
}
