// Pages, frames and entries refer to each other by their index in the nav's lists.
import type { Scalar } from '../expression/expression.ts';
import type { Place } from '../findings/finding.ts';
import type { GraphHeader } from '../read/graph.ts';
import type { EntryData, PageData } from '../read/schemas/nav.ts';

export type PageKind = NonNullable<PageData['kind']>;
export type How = EntryData['how'];
export type Standing = 'ok' | 'refused' | 'placeholder' | 'missing' | 'unreachable';
export type FactValue = Scalar | string[];

export interface Label {
  text: string;
  /** Set when the text came from a catalog. */
  from?: { key: string; locale: string };
}

export interface Frame {
  id: string;
  title: string;
  menu?: string;
  /** The fact that names the frame whose menu this one borrows. */
  shows?: string;
  source?: string;
}

export interface Page {
  id: string;
  title: Label;
  route: string;
  kind: PageKind;
  frame: number;
  /** As written. */
  opensFor?: string;
  refusal?: string;
  byAddress: boolean;
  pageCodes?: string;
  evidence?: string;
  source?: string;
  place: Place;
}

export type Origin = { page: number } | { frame: number };

export interface Entry {
  id: string;
  /** Names it in anchors and findings. Unlike a default `id`, it survives an entry being added above. */
  element: string;
  from: Origin[];
  to: number;
  how: How;
  label?: Label;
  /** As written. */
  when?: string;
  clicks: number;
  data: boolean;
  back: boolean;
  source?: string;
  place: Place;
}

/** How a persona gets to a page. */
export interface Visit {
  standing: Exclude<Standing, 'unreachable'>;
  clicks: number;
  /** Whether some step presumes that a record exists. */
  needsData: boolean;
  /** The last step. Absent where a route begins. */
  via?: { entry: number; page: number };
  /** The page whose address the route begins at, when it does not begin at `start`. */
  address?: number;
}

export interface Persona {
  id: string;
  title: string;
  say: string;
  /** In the order of the nav's facts. */
  facts: FactValue[];
  landing?: number;
  /** By page; `null` where it is unreachable. */
  visits: (Visit | null)[];
  /** The entries that this persona can take from some page. */
  takes: number[];
  place: Place;
}

export interface Menu {
  frame: number;
  /** `cells` is by persona: what they meet at the target, or `null` if they do not see the row. */
  rows: { entry: number; cells: (Visit['standing'] | null)[] }[];
}

export interface Goal {
  id: string;
  say: string;
  page: number;
  personas: number[];
  within: number;
  place: Place;
}

/** A nav.yaml with its base file, read and walked once for each persona. */
export interface Nav extends GraphHeader<'nav'> {
  locale: string;
  /** The labels in other languages: by language, then pairs of key and text. */
  translations: Record<string, [string, string][]>;
  provenance: [string, string][];
  frames: Frame[];
  facts: { name: string; say?: string }[];
  guards: { name: string; text: string }[];
  pages: Page[];
  start: number;
  entries: Entry[];
  personas: Persona[];
  menus: Menu[];
  goals: Goal[];
  notModeled: string[];
}

/** These belong to the frame, so they are there even on a page that refuses. */
export const isFrameLevel = (how: How): boolean => how === 'menu' || how === 'picker' || how === 'user';

export const standingOf = (persona: Persona, page: number): Standing =>
  persona.visits[page]?.standing ?? 'unreachable';

export type GoalResult = 'met' | 'far' | Exclude<Standing, 'ok'>;

export function goalResult(goal: Goal, persona: Persona): GoalResult {
  const standing = standingOf(persona, goal.page);
  if (standing !== 'ok') return standing;
  return persona.visits[goal.page]!.clicks > goal.within ? 'far' : 'met';
}

/** What graphs.json says of this kind, beside id, kind, title and url. */
export function navFacts({ personas, pages }: Nav): Record<string, unknown> {
  const pagesOf = ({ visits }: Persona): Record<string, unknown> =>
    Object.fromEntries(
      visits.map((visit, page) => [
        pages[page]!.id,
        visit ? { standing: visit.standing, clicks: visit.clicks } : { standing: 'unreachable' },
      ]),
    );
  return { personas: Object.fromEntries(personas.map((persona) => [persona.id, pagesOf(persona)])) };
}
