import type { Mark } from '../../screens/data.ts';
import { isMarked, type Instance } from '../../screens/shown.ts';
import type { Translate, WordKey } from '../../words/index.ts';

/** One thing on a screen: its own words, and in the site's language what it is. */
export interface Said {
  text: string;
  about?: string;
}

const KINDS = new Map<string | undefined, WordKey>([
  ['button', 'screen.button'],
  ['link', 'screen.link'],
  ['textbox', 'screen.field'],
  ['searchbox', 'screen.field'],
  ['spinbutton', 'screen.field'],
  ['combobox', 'screen.field'],
  ['checkbox', 'screen.option'],
  ['radio', 'screen.option'],
  ['switch', 'screen.option'],
  ['option', 'screen.option'],
  ['alert', 'screen.alert'],
  ['dialog', 'screen.dialog'],
  ['alertdialog', 'screen.dialog'],
]);

/** A screen in words, row by row, for those who cannot see the picture: screen readers, search and Markdown. */
export function transcriptOf(shown: Instance[][], marks: Mark[], t: Translate): Said[] {
  const groups: Instance[][] = [];
  for (const instances of shown) {
    const { node } = instances[0]!;
    if (node.placing === 'page') continue;
    const last = groups.at(-1);
    if (node.repeat && last?.[0]!.node.repeat === node.repeat) for (const each of instances) last.push(each);
    else groups.push([...instances]);
  }
  const inOrder = groups.flatMap((group) => group.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)));

  return inOrder.flatMap((instance) => {
    const { node, texts, name, value, checked, disabled } = instance;
    const label = node.placing === 'item' ? texts.join(', ') : texts[0];
    const text = [label || (node.placing === 'dialog' && name), value].filter(Boolean).join(': ');
    const about: (WordKey | false | undefined)[] = [
      KINDS.get(node.role) ?? (node.input ? 'screen.field' : node.placing === 'button' && 'screen.button'),
      checked && 'screen.checked',
      disabled && 'screen.disabled',
      isMarked(instance, marks) && 'screen.marked',
    ];
    return text ? { text, about: about.flatMap((key) => (key ? t(key) : [])).join(', ') } : [];
  });
}
