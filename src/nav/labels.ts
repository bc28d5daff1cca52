import { posix } from 'node:path';
import type { Place, Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { NAV_LIMITS } from '../read/limits.ts';
import { besideFile, type Reader } from '../read/reader.ts';
import { readCatalog } from '../screens/catalog.ts';
import type { Label, Nav } from './model.ts';
import type { NavFile } from './nav-files.ts';

const LOOKS_LIKE_KEY = /^[A-Za-z][A-Za-z0-9]*(\.[A-Za-z0-9]+)+$/;
/** The languages that the site speaks, and so the ones worth looking for. */
const SITE_LANGUAGES = ['en', 'tr'];

export interface Labels {
  locale: string;
  resolve(written: string, place: Place, element: string): Label;
  /** Of the keys resolved so far. */
  translations(): Nav['translations'];
}

function readLocale(file: NavFile, report: Report): string {
  const { locale = 'en' } = file.data;
  try {
    return Intl.getCanonicalLocales(locale)[0]!;
  } catch {
    const message = `"${locale}" is not a language tag, such as "en" or "pt-BR".`;
    report('schema', file.placeOf(file.data, 'locale'), message, { element: 'locale' });
    return 'en';
  }
}

export function readLabels(reader: Reader, file: NavFile): Labels {
  const { report } = reader;
  const locale = readLocale(file, report);
  const namedAt = file.placeOf(file.data, 'catalog');
  const path = file.data.catalog === undefined ? undefined : besideFile(file.path, file.data.catalog);
  if (path === undefined)
    report('load', namedAt, 'A nav needs a "catalog": the path of a JSON file of labels.');
  const catalog = path === undefined ? undefined : readCatalog(reader, path, { namedAt });
  const used = new Set<string>();

  const translate = (language: string): [string, [string, string][]][] => {
    if (path === undefined || posix.basename(path) !== `${file.data.locale}.json`) return [];
    const other = posix.join(posix.dirname(path), `${language}.json`);
    if (locale.split('-')[0] === language || typeof reader.bytes(other) === 'string') return [];
    // The nav can do without a second language, so a broken one must not keep it from loading.
    const messages = readCatalog(reader, other, { report: (_, ...rest) => report('graph-warning', ...rest) });
    return [
      [
        language,
        [...(messages ?? [])].filter(
          ([key, text]) => used.has(key) && text.length <= NAV_LIMITS.labelCharacters,
        ),
      ],
    ];
  };

  return {
    locale,
    resolve(written, place, element) {
      const text = catalog?.get(written);
      if ((text ?? written).length > NAV_LIMITS.labelCharacters) {
        report('load', place, `This label passes the limit of ${NAV_LIMITS.labelCharacters} characters.`, {
          element,
        });
      }
      if (text !== undefined) {
        used.add(written);
        return { text, from: { key: written, locale } };
      }
      if (catalog && LOOKS_LIKE_KEY.test(written)) {
        const message = `The label "${written}" looks like a key, and the catalog lacks it.`;
        report('graph-warning', place, message + didYouMean(written, catalog.keys()), { element });
      }
      return { text: written };
    },
    translations: () => Object.fromEntries(SITE_LANGUAGES.flatMap(translate)),
  };
}
