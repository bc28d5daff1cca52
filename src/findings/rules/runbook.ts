import { error, warning } from './rule.ts';

export const runbookRules = {
  'runbook-unguarded': error(
    'A destructive or irreversible action has neither approval nor a rollback that leads anywhere.',
    'Add `requires_approval: true`, or a `rollback_ref` to the step that undoes it.',
  ),
  'runbook-duplicate-step': error('Two steps have the same id.', 'Rename one. Routes lead to the first.'),
  'runbook-unknown-step': error(
    'A route names a step that the runbook lacks.',
    'Correct the name, or add the step.',
  ),
  'runbook-unreachable': error('No route leads from the first step to a step.', 'Route to it, or remove it.'),
  'runbook-cycle': error(
    'Steps form a loop other than a `retry`.',
    'Use `retry` with a `max` and a `target`.',
  ),
  'runbook-no-ending': error(
    'A step has no `next`, and is the last one or stands before a rollback step.',
    'Give it a `next`, such as `end:success`.',
  ),
  'runbook-capability': error("A step's `tool` is not among the capabilities.", 'Add it to `capabilities`.'),
  'runbook-unknown-input': error(
    'A command uses an input that is not declared.',
    'Correct the name, or add it to `inputs`.',
  ),
  'runbook-no-default': warning(
    'A decision has no branch named `default`.',
    'Add one, for when no other answer fits.',
  ),
  'runbook-escalation': warning(
    '`escalate:` names a step of another kind.',
    'Name an escalate step, or remove the prefix.',
  ),
  'runbook-ignored-key': warning(
    'A step has a routing key that its kind does not follow, such as `next` on a decision.',
    'Remove the key, or change the kind.',
  ),
};
