import type { Flag, Slot, Template } from './data.ts';

export type Filling = Partial<Record<Slot, string> & Record<Flag, boolean>>;

/** The slots are put in as given, so text must be escaped already. */
export const fill = (template: Template, filling: Filling): string =>
  template
    .map((part) => {
      if (typeof part === 'string') return part;
      if (part.length === 1) return filling[part[0]] ?? '';
      return !!filling[part[0]] === part[1] ? fill(part[2], filling) : '';
    })
    .join('');
