import { error, note, warning } from './rule.ts';

export const needsRules = {
  'evidence-unresolved': error(
    'A piece of evidence names a file, line, test, scenario, setting, state or node that is not there.',
    'Correct it, or mark the need as `missing`.',
  ),
  'need-no-evidence': error(
    'A need that is not `missing` cites only states and nodes, or nothing.',
    'Add a `source`, `test`, `scenario` or `setting`, or mark the need as `missing`.',
  ),
  'need-names-built': warning(
    'A gap cites a state of a `captured` flow that has a `source`.',
    "Take the state out of the gap's evidence, or remove `missing` if the need is met.",
  ),
  'need-unlisted': error(
    'A gap is not in the closest `needs.gaps.yaml`, or there is no such file.',
    "List it there under its flow's id.",
  ),
  'need-twice': error('Two needs of one file have the same id.', 'Rename one of them.'),
  'needs-place': error(
    "A needs file has no flow beside it, or its id is not that flow's.",
    'Move it beside its flow, and give it the same id.',
  ),
  'gap-met': error('The gaps file lists a need that is not `missing`.', 'Take it off the list.'),
  'gap-unknown': error(
    'The gaps file lists a flow or need that is not found below its folder.',
    'Correct the id, or take it off the list.',
  ),
  'need-gap': note(
    'A need is `missing`, and the gaps file lists it.',
    'Once it is built, give it evidence, remove `missing` and take it off the list.',
  ),
};
