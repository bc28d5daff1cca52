import { isFrameLevel, type Entry, type Label, type Nav } from '../../nav/model.ts';
import { byName, condition, graphPart, literal, part, unordered, type Part } from './part.ts';

export function navParts(nav: Nav): Part[] {
  const { frames, facts, guards, pages, entries, personas, goals, menus: _menus, ...rest } = nav;
  const { translations, provenance, start, notModeled, ...own } = rest;
  const pageId = (index: number | undefined): string | undefined => pages[index ?? -1]?.id;
  const catalogs = Object.entries(translations).map(([locale, texts]) => ({ locale, texts: new Map(texts) }));

  /** A label, and under each language's tag its translation. */
  function labelled(name: string, label: Label | undefined): object {
    const translated = byName(catalogs, ({ locale, texts }) => {
      const text = label?.from && texts.get(label.from.key);
      return [`${name}.${locale}`, text === label?.text ? undefined : text];
    });
    return { [name]: label?.text, ...translated };
  }

  function entryPart({ id, from, to, label, when, ...others }: Entry): Part {
    const origins = from.map((origin) =>
      'page' in origin ? pageId(origin.page) : `frame:${frames[origin.frame]!.id}`,
    );
    const source = origins.toSorted().join(', ');
    const properties = {
      ...labelled('label', label),
      ...others,
      // An id that is not written is made from the entry's ends and its place in the list.
      id: id.includes('>') ? undefined : id,
      when: condition(when),
    };
    const isRanked = isFrameLevel(others.how) || others.how === 'auto';
    return part('entry', `${source} → ${pageId(to)}`, properties, {
      title: label?.text,
      rankedIn: isRanked ? `${others.how} ${source}` : undefined,
      drawnAs: others.element,
    });
  }

  return [
    graphPart({
      ...own,
      initial: pageId(start),
      provenance: Object.fromEntries(provenance),
      outOfView: unordered(notModeled, 'prose'),
    }),
    ...frames.map(({ id, ...others }) => part('frame', id, others)),
    ...facts.map(({ name, ...others }) => part('fact', name, others)),
    ...guards.map(({ name, text }) => part('guard', name, { condition: condition(text) })),
    ...pages.map(({ id, title, frame, opensFor, ...others }) =>
      part('page', id, {
        ...labelled('title', title),
        ...others,
        frame: frames[frame]?.id,
        opensFor: condition(opensFor),
      }),
    ),
    ...entries.map(entryPart),
    ...personas.map(({ id, facts: values, landing, visits: _visits, takes: _takes, ...others }) => {
      const known = values.map((value, index) => [
        facts[index]!.name,
        Array.isArray(value) ? unordered(value) : literal(value),
      ]);
      return part('persona', id, { ...others, facts: Object.fromEntries(known), landing: pageId(landing) });
    }),
    ...goals.map(({ id, page, personas: who, ...others }) => {
      const properties = {
        ...others,
        page: pageId(page),
        personas: unordered(who.map((index) => personas[index]!.id)),
      };
      return part('goal', id, properties, { title: others.say });
    }),
  ];
}
