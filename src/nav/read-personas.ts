import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { humanize } from '../read/graph.ts';
import type { FactData } from '../read/schemas/nav.ts';
import type { FactValue, Persona } from './model.ts';
import { finder } from './names.ts';
import type { NavFile } from './nav-files.ts';

export type WrittenPersona = Omit<Persona, 'landing' | 'visits' | 'takes'>;
type Refuse = (message: string) => void;

export function readPersonas(file: NavFile, report: Report): WrittenPersona[] {
  const { facts, personas, sets } = file.data;
  const declared = file
    .entries(facts)
    .map(([name, fact]) => ({ name, legalise: legaliser(name, fact ?? {}, sets) }));
  const findFact = finder('fact', Object.keys(facts ?? {}), report);

  return file.entries(personas).map(([id, persona]) => {
    const given = new Map(file.entries(persona.facts));
    const place = file.placeOfKey(personas, id);
    const element = `personas/${id}`;
    const refuseAt =
      (at: Place): Refuse =>
      (message) =>
        report('load', at, message, { element });
    for (const name of given.keys()) findFact(name, file.placeOfKey(persona.facts, name), element);
    const absent = declared.filter(({ name }) => !given.has(name)).map(({ name }) => `"${name}"`);
    if (absent.length > 0) refuseAt(place)(`The persona "${id}" gives no value for ${absent.join(', ')}.`);
    const values = declared.map(({ name, legalise }) =>
      given.has(name) ? legalise(given.get(name)!, refuseAt(file.placeOf(persona.facts, name))) : null,
    );
    return { id, title: persona.title || humanize(id), say: persona.say, facts: values, place };
  });
}

/** Gives a function that holds a persona's value to the fact, and spells out the sets it names. */
function legaliser(
  name: string,
  { values, of }: FactData,
  sets: Record<string, string[]> = {},
): (value: FactValue, refuse: Refuse) => FactValue {
  const legal = new Set<unknown>(of ?? values);
  const illegal = (value: unknown, candidates: unknown[]): string =>
    `${JSON.stringify(value)} is not a value of the fact "${name}"${of ? ', nor a set' : ''}.` +
    (typeof value === 'string' && !of && candidates.some((each) => String(each) === value)
      ? ' Write it without quotes.'
      : didYouMean(String(value), candidates.map(String)));

  return (value, refuse) => {
    if (!of) {
      if (Array.isArray(value))
        refuse(`The fact "${name}" takes one value. For a list, declare it with "of".`);
      else if (values && !legal.has(value)) refuse(illegal(value, values));
      return value;
    }
    const isSet = (item: string): boolean =>
      Object.hasOwn(sets, item) && (item === value || !legal.has(item));
    const written = new Set([value ?? []].flat().map(String));
    const items = new Set([...written].flatMap((item) => (isSet(item) ? sets[item]! : item)));
    const stray = [...items].find((item) => !legal.has(item));
    if (stray !== undefined) refuse(illegal(stray, [...of, ...Object.keys(sets)]));
    return [...items];
  };
}
