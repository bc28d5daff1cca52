// Where the focus goes between two resting states. Runs in the browser.
import type { BareNode, FocusRules } from './data.ts';

type Screens = FocusRules & { nodes: BareNode[] };

const newlyListed = ({ nodes }: Screens, from: string | undefined, to: string): BareNode[] =>
  nodes.filter(({ listedIn }) => listedIn.includes(to) && !listedIn.includes(from!));

export const dialogsOpened = (data: Screens, from: string | undefined, to: string): string[] =>
  newlyListed(data, from, to).flatMap(({ id, placing }) => (placing === 'dialog' ? id : []));

/** The node that takes the focus, if the format names one. `from` is absent at the start. */
export function focusAfter(
  data: Screens,
  from: string | undefined,
  to: string,
  openers?: ReadonlyMap<string, string>,
): string | undefined {
  if (from === to) return undefined;
  const isListed = (id: string, state = to): boolean =>
    data.nodes.some((node) => node.id === id && node.listedIn.includes(state));

  for (const [dialog, targets] of data.returnsFocus) {
    if (from === undefined || !isListed(dialog, from) || isListed(dialog)) continue;
    const opener = openers?.get(dialog);
    const known =
      targets.length === 1
        ? targets[0]
        : targets.length === 0 || targets.includes(opener!)
          ? opener
          : undefined;
    if (known === undefined) {
      const listed = targets.filter((target) => isListed(target));
      return listed.length === 1 ? listed[0] : undefined;
    }
    if (isListed(known)) return known;
  }

  const pages = newlyListed(data, from, to).filter((node) => node.initialFocus);
  const page = pages.find(({ placing }) => placing === 'dialog') ?? pages[0];
  return page?.initialFocus ?? (from && data.focus.find(([state]) => state === to)?.[1]);
}
