import { error, warning } from './rule.ts';

export const flowRules = {
  'assertion-violated': error(
    "A reachable situation satisfies an assertion's `never`.",
    'Follow the counterexample, then mend the flow or the assertion.',
  ),
  unproved: error(
    'Nothing could be proved: part of the machine was dropped, or the proof passed its budget.',
    'Mend the dropped part, or use fewer variables.',
  ),
  'main-story-unwalkable': error(
    'No starting situation can play the events of `main`.',
    'List every event, `DONE` and `FAIL.*` included, and check `given`.',
  ),
  'state-unreachable': error(
    'No situation ever enters a state.',
    'Add a way in, loosen the guard that blocks it, or remove the state.',
  ),
  'state-no-way-out': error(
    'A state that is no exit has no `on`, `always` or `invoke`.',
    'Add a transition, or mark it `type: final`.',
  ),
  'hand-over': error(
    '`starts.given` names a variable or value that the started flow cannot begin with.',
    "Match the started flow's `context`. A text constant needs inner quotes.",
  ),
  'prose-placeholder': warning(
    'A `{word}` in a title or a `say` is neither a sample nor a node.',
    'Add the sample to `ui.yaml`, or reword the text.',
  ),
  'event-unhandled': error(
    'A control can be pressed in a state that does not handle its event.',
    "Add the event to the state's `on`, or hide or disable the control there.",
  ),
  'during-step-unused': warning(
    'A `duringStep` node emits `NAVIGATE`, or is enabled in no state that has `invoke`.',
    'Remove `duringStep`, or list the node in the state that waits.',
  ),
  'flow-unknown': warning(
    '`starts` or `invoke.flow` names a flow that is not among the graphs.',
    'Correct the id, or write that flow.',
  ),
  'transition-never-taken': warning(
    'No situation takes a transition of a reachable state.',
    'Check its guard and the alternatives before it.',
  ),
  'state-stuck': warning(
    'In some situation every guard of a state fails, so nothing can happen there.',
    'Add an alternative with no guard.',
  ),
  'always-loop': warning(
    '`always` transitions can go round for ever.',
    'Guard one of them, or make an effect end the loop.',
  ),
  'guard-unused': warning('A named guard is used nowhere.', 'Use it or remove it.'),
  'effect-unused': warning('A named effect is used nowhere.', 'Use it or remove it.'),
  'value-undeclared': warning(
    "An `initial` or a `set` gives a value that is not among the variable's `values`.",
    'Correct the value, or declare it.',
  ),
  'value-unknown': warning(
    'An expression compares `state` or a variable with a value that it can never have.',
    'Correct the value. Until then a guard may never hold, and a guarantee may be one that cannot fail.',
  ),
  'variable-unknown': error(
    'An effect sets or frees a variable that `context` lacks.',
    'Correct the name, or declare the variable.',
  ),
  'fault-unreached': warning(
    'A bad expression or an unknown effect stands where no situation reaches it.',
    'Mend it now: the flow stops loading once it is reached.',
  ),
};
