import type { Place } from '../findings/finding.ts';
import type { Reader, ReadOptions } from '../read/reader.ts';
import { isMap } from '../read/tree.ts';

/** Messages by key, in written order. */
export type Catalog = Map<string, string>;

/** A catalog with the place of each key. */
export interface PlacedCatalog {
  messages: Catalog;
  places: Map<string, Place>;
}

/** Reads flat or nested JSON: `{"Dock": {"title": …}}` gives the key `Dock.title`. */
export function readPlacedCatalog(
  reader: Reader,
  path: string,
  options: ReadOptions = {},
): PlacedCatalog | undefined {
  const tree = reader.jsonTree(path, options);
  if (!tree) return undefined;
  const catalog: PlacedCatalog = { messages: new Map(), places: new Map() };
  const visit = (group: Record<string, unknown>, prefix: string): void => {
    for (const [name, value] of tree.entries(group)) {
      const key = prefix + name;
      const place = tree.placeOfKey(group, name);
      if (isMap(value)) visit(value, `${key}.`);
      else if (typeof value !== 'string') {
        reader.report('schema', place, `The message "${key}" must be text. Put it in quotes.`, {
          element: key,
        });
      } else if (catalog.messages.has(key)) {
        reader.report('schema', place, `The key "${key}" is given twice, flat and nested.`, { element: key });
      } else if (key !== '$schema') {
        catalog.messages.set(key, value);
        catalog.places.set(key, place);
      }
    }
  };
  visit(tree.data, '');
  return catalog;
}

export const readCatalog = (reader: Reader, path: string, options?: ReadOptions): Catalog | undefined =>
  readPlacedCatalog(reader, path, options)?.messages;
