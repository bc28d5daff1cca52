import { error, warning } from './rule.ts';

export const screenRules = {
  'catalog-key-missing': error(
    "A drawn node names a key that some locale lacks, or a listed locale's file cannot be read.",
    'Add the key or the file, or correct the name.',
  ),
  'catalog-key-unused': warning(
    "A catalog in a flow's own folder has a key that no graph names.",
    'Remove the key, or add the node that shows it.',
  ),
  'message-malformed': warning(
    'A message is not valid ICU MessageFormat, so only its plain placeholders are filled.',
    'Balance its braces, and give each `plural` and `select` an `other` branch.',
  ),
  'sample-missing': error(
    'A placeholder in a message has no value to be drawn with.',
    'Add it to `samples`, or take it from a row with `params: { name: row.field }`.',
  ),
  'no-renderer': error(
    'A drawn node has no `component`, or an unknown one.',
    'Name one of the built-in components. Until then it is drawn as plain text.',
  ),
  'list-item-outside-list': error(
    'A ListItem is drawn where no List is open.',
    'Put it straight after a List or another item, listed in the same states.',
  ),
  'role-missing': warning(
    'A field or action has neither `role` nor `native`.',
    'Give the role that the real control has, such as `button` or `textbox`.',
  ),
  'focus-not-shown': error(
    '`focus` or `returnsFocus` sends the focus to a node that is not on the screen then.',
    'List the node in that state, or name another.',
  ),
  'returns-focus-not-dialog': error(
    'The first item of a `returnsFocus` edge is not a dialog.',
    'Name a `page` node whose role is `dialog` or `alertdialog`.',
  ),
  'changes-note-locale': error(
    'The `changes` key is absent or blank in some locale.',
    'Write the notice in that catalog.',
  ),
  'task-locale': error(
    'The `task` key is absent or blank in some locale.',
    'Write the name in that catalog.',
  ),
  'kit-uncovered': error(
    'A screen uses a component, intent or tone that its kit has no entry for.',
    "Add it to the kit. Until then the built-in component or the kit's `default` is drawn.",
  ),
  'kit-font': error(
    "A kit's font file is absent, outside the kit, too large or not a font.",
    "Put a real font of up to 2 MiB in the kit's folder. All of them together may take 8 MiB.",
  ),
  'kit-font-unembedded': warning(
    "The first family in one of a kit's font declarations is not bundled, so readers may see another.",
    'Add the font under `fonts`, or start the list with a generic family such as `system-ui`.',
  ),
};
