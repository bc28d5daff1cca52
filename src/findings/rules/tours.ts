import { error } from './rule.ts';

export const tourRules = {
  'tutorial-mismatch': error(
    'A `tutorial.yaml` cannot be read, names something its flow lacks, or can no longer be played.',
    'Bring the step that is named in line with the flow. The tour is left out until then.',
  ),
};
