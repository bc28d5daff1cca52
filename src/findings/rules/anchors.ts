import { error, note, warning } from './rule.ts';

export const anchorRules = {
  'source-missing': error(
    'A state of a `captured` flow has no anchor. Exits and planned states need none.',
    'Add `source: path:line` to the state, or make the flow `proposed`.',
  ),
  'source-unresolved': error(
    "An anchor's file or line does not exist, or its path leads out of the app.",
    "Correct the anchor. If the app's code is elsewhere, pass `--app` or `--no-app`.",
  ),
  'citation-unresolved': warning(
    'A `path:line` in prose names a file or line that does not exist.',
    'Correct the citation, or remove it.',
  ),
  'anchor-moved': note(
    'A locked line is now elsewhere in its file.',
    'Write the new line number in the anchor. Links follow the line meanwhile.',
  ),
  'anchor-changed': error(
    'The surroundings of a locked line are there, and the line differs.',
    'Check that the graph still tells the truth, then run `flowbook anchors lock --accept`.',
  ),
  'anchor-gone': error(
    'Neither a locked line nor its surroundings are in the file.',
    'Point the anchor at the code that does this now, then run `flowbook anchors lock`.',
  ),
  'anchor-ambiguous': error(
    'A locked line could be any of several, and its surroundings do not settle which.',
    'Write the right line number in the anchor, then run `flowbook anchors lock`.',
  ),
  'lock-unreadable': error(
    'An `anchors.lock.yaml` is damaged, or was written by a newer flowbook.',
    'Restore it from version control, or upgrade flowbook. Drift is not checked until then.',
  ),
  'lock-foreign': note(
    'An `anchors.lock.yaml` was written by another tool, so it is neither read nor replaced.',
    'To have flowbook lock these anchors, remove that file and run `flowbook anchors lock`.',
  ),
};
