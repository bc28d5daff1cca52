import type { Label, Nav, Persona, Standing, Visit } from '../../nav/model.ts';
import type { Translate } from '../../words/index.ts';
import type { Site } from '../site.ts';
import { clip } from '../text/prose.ts';

/** A sign and a tone for each standing, so that colour is never the only signal. */
export const LOOKS: Record<Standing, { sign: string; tone: string }> = {
  ok: { sign: '', tone: 'success' },
  refused: { sign: '×', tone: 'danger' },
  placeholder: { sign: '~', tone: 'warning' },
  missing: { sign: '?', tone: 'danger' },
  unreachable: { sign: '–', tone: 'neutral' },
};

/** With more personas than this, cells have signs for words, and the names stand upright. */
export const isCrowded = ({ personas }: Nav): boolean => personas.length > 5;

/** For a title that is repeated, in headers and lists. Its own heading has it whole. */
export const brief = (title: string): string => clip(title, 64);

/** A large group is told by who is not in it. */
export function namesOf(nav: Nav, personas: number[], t: Translate): string {
  const others = [...nav.personas.keys()].filter((persona) => !personas.includes(persona));
  const names = (personas: number[]): string =>
    personas.map((persona) => brief(nav.personas[persona]!.title)).join(' · ');
  if (personas.length > 1 && others.length === 0) return t('nav.everyone');
  return personas.length > others.length + 3
    ? t('nav.everyoneBut', { names: names(others) })
    : names(personas);
}

/** The indexes of the pages in each frame, by the frame's index. */
export const pagesByFrame = ({ pages }: Nav): Map<number, number[]> =>
  Map.groupBy(pages.keys(), (page) => pages[page]!.frame);

const tablesOnPage = new WeakMap<object, number>();

/** Numbers the tables of one page, since a guide may embed the same nav twice and ids must differ. */
export function nextTable(locals: object): number {
  tablesOnPage.set(locals, (tablesOnPage.get(locals) ?? 0) + 1);
  return tablesOnPage.get(locals)!;
}

/** The `lang` of a label that is not in the site's language. */
export const langOf = ({ from }: Label, { options }: Site): string | undefined =>
  from?.locale === options.lang ? undefined : from?.locale;

const dotted = (parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** How a visit ends, then any conditions on it: `['Refused · 1 click', 'Needs data']`. */
export const outcomeLines = ({ standing, clicks, needsData, address }: Visit, t: Translate): string[] =>
  [
    dotted([standing !== 'ok' && t(`nav.standing.${standing}`), t('nav.clicks', { count: clicks })]),
    dotted([address !== undefined && t('nav.byAddress'), needsData && t('nav.needsData')]),
  ].filter(Boolean);

export const outcomeOf = (visit: Visit, t: Translate): string => dotted(outcomeLines(visit, t));

export const opensOf = ({ visits }: Pick<Persona, 'visits'>, t: Translate): string =>
  t('nav.opens', { open: visits.filter((visit) => visit?.standing === 'ok').length, count: visits.length });
