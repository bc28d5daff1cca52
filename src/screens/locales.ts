import { posix } from 'node:path';
import type { Place, Report } from '../findings/finding.ts';
import { besideFile, type Conformed, type Reader } from '../read/reader.ts';
import type { UiData } from '../read/schemas/ui.ts';
import { readPlacedCatalog, type PlacedCatalog } from './catalog.ts';

export interface Locale extends PlacedCatalog {
  tag: string;
  path: string;
}

const RIGHT_TO_LEFT = new Set(['Adlm', 'Arab', 'Hebr', 'Mand', 'Nkoo', 'Rohg', 'Samr', 'Syrc', 'Thaa']);

export const directionOf = (tag: string): 'ltr' | 'rtl' =>
  RIGHT_TO_LEFT.has(new Intl.Locale(tag).maximize().script ?? '') ? 'rtl' : 'ltr';

function isTag(text: string): boolean {
  try {
    return new Intl.Locale(text).language.length <= 3;
  } catch {
    return false;
  }
}

/** The catalogs that can be read, the default first. Without that one there are none. */
export function readLocales(reader: Reader, file: Conformed<UiData>): Locale[] {
  const { catalog, locales: listed = [] } = file.data;
  const namedAt = file.placeOf(file.data, 'catalog');
  if (catalog === undefined) {
    reader.report('load', namedAt, 'Screens need a "catalog": the JSON file that holds their words.');
    return [];
  }
  const path = besideFile(file.path, catalog);
  const first = readPlacedCatalog(reader, path, { namedAt });
  if (!first) return [];

  const tags = new Map<string, Place>();
  listed.forEach((tag, index) => {
    const place = file.placeOf(listed, index);
    const message = `"${tag}" is not a BCP 47 language tag, such as "en" or "pt-BR".`;
    if (isTag(tag)) tags.set(tag, place);
    else reader.report('schema', place, message, { element: `locales/${tag}` });
  });
  const named = posix.basename(path, '.json').replace('_', '-');
  const firstTag = isTag(named) ? named : ([...tags.keys()][0] ?? 'en');
  tags.delete(firstTag);

  const others = [...tags].flatMap(([tag, place]) => {
    const otherPath = besideFile(path, `${tag}.json`);
    const report: Report = (_rule, at, message) =>
      reader.report('catalog-key-missing', at, message, { element: `locales/${tag}` });
    const other = readPlacedCatalog(reader, otherPath, { namedAt: place, report });
    return other ? { ...other, tag, path: otherPath } : [];
  });
  return [{ ...first, tag: firstTag, path }, ...others];
}
