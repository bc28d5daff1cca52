import type { FlowGraph } from '../../book/graphs.ts';
import type { Book } from '../../book/book.ts';
import type { Kit } from '../../screens/kit/kit.ts';
import { fontStyles, screenStyles } from '../../screens/styles.ts';

export const SCREEN_FILES = '_screens/';

export const kitOf = ({ kits }: Book, { ui }: FlowGraph): Kit | undefined => ui?.kit && kits.get(ui.kit.path);

/** Paths below the base: the stylesheet for a screen's shadow root, and the one for the document. */
export function screenFiles(kit: Kit | undefined): { styles: string; fonts?: string } {
  const fonts = kit && fontStyles(kit);
  return { styles: SCREEN_FILES + screenStyles(kit).name, fonts: fonts && SCREEN_FILES + fonts.name };
}
