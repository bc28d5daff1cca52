import { error, note } from './rule.ts';

export const domainRules = {
  'domain-twice': error(
    'Two parts of a domain give the same key a value, even an equal one, or use one invariant id.',
    'Keep it in one part. Until then the earlier part wins.',
  ),
  'domain-place': error(
    'One folder holds two domain ids.',
    'Keep all parts of a domain, and only those, in one folder.',
  ),
  'server-fn-http': error(
    'An action has `serverFn` together with `route`, `query` or `operationId`.',
    "Make it either a public route or a server function. A server function's input is its `body`.",
  ),
  'entity-unknown': error(
    '`returns` or `references` names something that is not an entity of the same domain.',
    'Correct the name, or add the entity.',
  ),
  'field-unknown': error(
    "An entity's `key` or `required` lists a name that is not among its `fields`.",
    'Correct the name, or add the field.',
  ),
  'policy-unknown': error(
    "A policy's `read` or `write` lists an unknown entity, or its `do` an unknown action.",
    'Correct the name, or add it to the domain.',
  ),
  'planned-built': error(
    'An entity or action has both `planned` and `source`.',
    'Remove `planned` once the code exists.',
  ),
  'invoke-unknown': error(
    "A state's `invoke.action` or its failures' `from` is not an action of the flow's domain, or that domain does not exist.",
    'Correct the name, or add the action. An action may be named and left empty.',
  ),
  'refusal-unknown': error(
    'A failure class lists a code that its action does not declare, other than `network`, `timeout` and `5xx`.',
    "Correct the code, or add it to the action's `refusals`.",
  ),
  'holds-unknown': error(
    "A node's `holds` names an entity or field that the flow's domain lacks, or the flow has no domain.",
    "Correct the name, or set the flow's `domain`.",
  ),
  'changes-note-missing': error(
    'A flow with screens invokes an action that writes, and its ui.yaml has no `changes`.',
    'Add `changes: { key: … }` with what the user should know, or `changes: { missing: <reason> }`.',
  ),
  'changes-note-gap': note(
    'A flow invokes an action that writes, and its ui.yaml gives `changes.missing`.',
    'Write the note in the catalog and name it in `changes.key`.',
  ),
};
