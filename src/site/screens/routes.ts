import { ofKind } from '../../book/graphs.ts';
import { fontStyles, screenStyles } from '../../screens/styles.ts';
import type { Content, Route } from '../route.ts';
import type { Site } from '../site.ts';
import { kitOf, SCREEN_FILES } from './files.ts';

/** The stylesheets and fonts of the kits that published flows use. Names come from content, so twins are one file. */
export function screenRoutes({ book }: Site): Route[] {
  const flows = ofKind(book.graphs, 'flow').filter(({ ui }) => ui);
  const files = new Map<string, Content>();
  for (const kit of new Set(flows.map((flow) => kitOf(book, flow)))) {
    for (const sheet of [screenStyles(kit), kit && fontStyles(kit)])
      if (sheet) files.set(sheet.name, sheet.css);
    for (const { name, bytes } of kit?.fonts ?? []) files.set(name, bytes);
  }
  return [...files].map(([name, content]) => ({ path: SCREEN_FILES + name, content: () => content }));
}
