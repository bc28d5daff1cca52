import type { Note, Report } from '../findings/finding.ts';
import type { Edge } from './expand.ts';
import {
  goalResult,
  standingOf,
  type Entry,
  type GoalResult,
  type Nav,
  type Page,
  type Persona,
} from './model.ts';
import { isOffered, type Access } from './walk.ts';

type Case = Required<Pick<Note, 'message' | 'place'>>;

const GOAL_FAULTS: Record<Exclude<GoalResult, 'met' | 'far'>, string> = {
  unreachable: 'cannot reach it',
  refused: 'is refused there',
  placeholder: 'finds it not built',
  missing: 'finds that it does not exist',
};

const named = (things: { id: string }[]): string => things.map(({ id }) => `"${id}"`).join(', ');

/** One finding for each code, at its first case, with every case as a note. */
export function checkNav(nav: Nav, edges: Edge[][], accesses: Access[], report: Report): void {
  const file = (rule: 'nav-problem' | 'nav-note', code: string, message: string, cases: Case[]): void => {
    if (cases[0]) report(rule, cases[0].place, `${message} (${code})`, { element: code, notes: cases });
  };
  const problem = file.bind(null, 'nav-problem');
  const note = file.bind(null, 'nav-note');
  problem('landing-not-built', 'Someone lands on a page that is not built.', unbuiltLandings(nav));
  problem('menu-refused', 'A menu offers a page that refuses the person.', refusingRows(nav));
  problem(
    'link-refused',
    'A link or button leads to a page that refuses the person.',
    refusingLinks(nav, edges, accesses),
  );
  problem('menu-not-built', 'A menu leads to a page that is not built.', rowsLeadingTo(nav, 'placeholder'));
  problem('menu-missing', 'A menu leads to a page that does not exist.', rowsLeadingTo(nav, 'missing'));
  problem('goals', 'A goal is not met.', failedGoals(nav));
  problem('unreachable', 'A page is out of reach of every persona.', unreachablePages(nav));
  note('menu-twins', 'A menu has two rows for one page.', menuTwins(nav));
  note('words-differ', "A label is unlike its target's title.", differingWords(nav));
  note('same-title', 'Pages share a title.', sharedTitles(nav));
}

const isOwnScreen = ({ kind }: Page): boolean => kind !== 'external' && kind !== 'redirect';

const leading = (nav: Nav, { label, to, place }: Entry, rest: string): Case => ({
  message: `"${label!.text}" leads to "${nav.pages[to]!.id}", ${rest}.`,
  place,
});

function unbuiltLandings({ personas, pages }: Nav): Case[] {
  return personas.flatMap(({ id, landing, place }) => {
    const page = landing === undefined ? undefined : pages[landing];
    return page?.kind === 'placeholder'
      ? { message: `"${id}" lands on the placeholder "${page.id}".`, place }
      : [];
  });
}

function refusingRows(nav: Nav): Case[] {
  return nav.menus
    .filter(({ frame }) => nav.frames[frame]!.menu !== undefined)
    .flatMap(({ rows }) => rows)
    .flatMap(({ entry, cells }) => {
      const refused = nav.personas.filter((_, persona) => cells[persona] === 'refused');
      return refused.length > 0 ? leading(nav, nav.entries[entry]!, `which refuses ${named(refused)}`) : [];
    });
}

function refusingLinks(nav: Nav, edges: Edge[][], accesses: Access[]): Case[] {
  const refused = nav.entries.map(() => new Set<Persona>());
  nav.personas.forEach((persona, index) => {
    const access = accesses[index]!;
    edges.forEach((outgoing, page) => {
      if (!['ok', 'placeholder'].includes(standingOf(persona, page))) return;
      for (const edge of outgoing) {
        const { how, to } = nav.entries[edge.entry]!;
        const isLink = how === 'link' || how === 'button';
        if (isLink && !access.opens[to] && isOffered(edge, access)) refused[edge.entry]!.add(persona);
      }
    });
  });
  return refused.flatMap((personas, entry) =>
    personas.size > 0 ? leading(nav, nav.entries[entry]!, `which refuses ${named([...personas])}`) : [],
  );
}

const rowsLeadingTo = (nav: Nav, kind: Page['kind']): Case[] =>
  nav.entries
    .filter(({ how, to }) => how === 'menu' && nav.pages[to]!.kind === kind)
    .map((entry) => leading(nav, entry, `whose kind is ${kind}`));

function failedGoals({ goals, personas, pages }: Nav): Case[] {
  return goals.flatMap((goal) =>
    goal.personas.flatMap((index) => {
      const persona = personas[index]!;
      const result = goalResult(goal, persona);
      if (result === 'met') return [];
      const clicks = persona.visits[goal.page]?.clicks;
      const fault =
        result === 'far' ? `needs ${clicks} clicks against a budget of ${goal.within}` : GOAL_FAULTS[result];
      const message = `The goal "${goal.id}" is the page "${pages[goal.page]!.id}", and "${persona.id}" ${fault}.`;
      return { message, place: goal.place };
    }),
  );
}

const unreachablePages = ({ pages, personas }: Nav): Case[] =>
  pages
    .filter((page, index) => isOwnScreen(page) && personas.every(({ visits }) => !visits[index]))
    .map(({ id, place }) => ({ message: `No persona reaches "${id}".`, place }));

function menuTwins(nav: Nav): Case[] {
  return nav.menus.flatMap(({ rows }) => {
    const seen = nav.personas.map(() => new Set<number>());
    return rows.flatMap(({ entry, cells }) => {
      const { to } = nav.entries[entry]!;
      const twice = nav.personas.filter((_, persona) => cells[persona] && seen[persona]!.has(to));
      cells.forEach((cell, persona) => cell && seen[persona]!.add(to));
      return twice.length > 0
        ? leading(nav, nav.entries[entry]!, `as an earlier row does for ${named(twice)}`)
        : [];
    });
  });
}

function areSimilar(a: string, b: string): boolean {
  if (a.includes(b) || b.includes(a)) return true;
  let common = 0;
  while (a[common] === b[common]) common++;
  return common >= 4 && common * 5 >= Math.min(a.length, b.length) * 3;
}

function differingWords(nav: Nav): Case[] {
  return nav.entries.flatMap((entry) => {
    const { label, how, back, to } = entry;
    const { title } = nav.pages[to]!;
    if (how === 'auto' || how === 'picker' || back || !label?.from || !title.from) return [];
    const alike = areSimilar(
      label.text.toLocaleLowerCase(nav.locale),
      title.text.toLocaleLowerCase(nav.locale),
    );
    return alike ? [] : leading(nav, entry, `whose title is "${title.text}"`);
  });
}

function sharedTitles({ pages, frames, locale }: Nav): Case[] {
  const holders = new Map<string, Page>();
  return pages
    .filter((page) => isOwnScreen(page) && frames[page.frame]!.id !== 'none')
    .flatMap((page) => {
      const title = page.title.text.toLocaleLowerCase(locale);
      const holder = holders.get(title);
      if (holder)
        return {
          message: `"${page.id}" is titled "${page.title.text}", like "${holder.id}".`,
          place: page.place,
        };
      holders.set(title, page);
      return [];
    });
}
