import { error, warning } from './rule.ts';

export const workflowRules = {
  'workflow-syntax': error(
    "Part of a workflow's graph cannot be understood, and is left out.",
    'Rewrite it as the message says.',
  ),
  'workflow-unknown-state': error(
    'A transition or a `from` names a state that is not declared.',
    'Correct the name, or declare the state.',
  ),
  'workflow-wildcard-edge': error(
    'An edge starts or ends at `*`.',
    'Put `from="*"` on the target, or write each edge.',
  ),
  'workflow-no-end': error('Every state has a way out.', 'Add a state that ends the work, such as `done`.'),
  'workflow-after-done': error('An edge leaves `done`.', 'Move that work before `done`.'),
  'workflow-misplaced': error(
    '`from` is on the start or on a node that is no reviewer, `applies_to` has no `on`, or an augmentation has edges.',
    'Remove the attribute, or move it to a node of its own.',
  ),
  'workflow-attribute': warning(
    'An attribute is unknown, or has no effect where it stands.',
    'Correct or remove it.',
  ),
  'workflow-outdated': warning(
    'A file uses `actor`, `model` or, in DOT, `reviewer_skill`.',
    'Write `agent` and `prompt`, and remove `model`.',
  ),
  'workflow-metadata': warning(
    "The front matter or the guardrails lack a key or hold a wrong value, or `name` is not the file's name.",
    'Mend what the message names.',
  ),
  'workflow-undescribed': warning(
    'A DOT graph has no `goal`, `vars` or `rankdir`.',
    'Add them in `graph [...]`.',
  ),
  'workflow-description': warning(
    'The description has a word beside an arrow that is not a state.',
    'Bring the description in line with the graph.',
  ),
  'workflow-start': warning(
    'The start is not `backlog`, or every state has a way in.',
    'Start in `backlog`, and let no edge lead back to it.',
  ),
  'workflow-unreachable': warning(
    'No way leads from the start to a state.',
    'Add an edge into it, or remove it.',
  ),
  'workflow-unknown-scope': warning('`on` names a state that the workflow lacks.', 'Correct the name.'),
  'workflow-no-skill': warning(
    'A performer, a scoped reviewer or an augmentation names no skill.',
    'Add `prompt="@skill:<name>"`.',
  ),
  'workflow-gate-refires': warning(
    'A reviewer is scoped to one state that work comes back to, so it judges again on rework.',
    'To judge only the first entry, put the gate on that edge.',
  ),
  'workflow-category': warning(
    'Two workflows of one scope apply to the same category.',
    'Narrow the `applies_to` of one.',
  ),
};
