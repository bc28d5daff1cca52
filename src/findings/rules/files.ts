import { error, warning } from './rule.ts';

export const fileRules = {
  load: error(
    'A graph cannot be read, names something that it lacks, or passes a limit.',
    'Mend what the message names. The graph is neither checked nor published until then.',
  ),
  'format-newer': error(
    'A file declares a `schema` other than `delurio-graph/0`.',
    'Correct the `schema` line, or upgrade flowbook.',
  ),
  schema: error(
    'A key is unknown or missing, or a value has the wrong type or pattern.',
    'Correct the key or value. Editors complete both from `schemas/`.',
  ),
  'graph-warning': error(
    'Something is very likely a mistake, such as a label that looks like an absent catalog key.',
    'Mend what the message names.',
  ),
  'file-not-read': warning(
    'A file looks like a graph, but its name or folder keeps it from being read.',
    'Rename or move it as the message says.',
  ),
};
