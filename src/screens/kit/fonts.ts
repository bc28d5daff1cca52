import { posix } from 'node:path';
import type { Report } from '../../findings/finding.ts';
import { digest, realPathIn, UNREADABLE } from '../../read/file-bytes.ts';
import { inMegabytes, LIMITS } from '../../read/limits.ts';
import { isInside } from '../../read/project.ts';
import type { Conformed, Reader } from '../../read/reader.ts';
import type { KitData } from '../../read/schemas/kit.ts';
import type { CssCompiler } from './css.ts';
import type { KitFont } from './kit.ts';

const OUTLINE_SIGNATURES = ['\0\x01\0\0', 'OTTO', 'true'];
const SIGNATURES: Record<string, string[]> = {
  woff2: ['wOF2'],
  woff: ['wOFF'],
  ttf: OUTLINE_SIGNATURES,
  otf: OUTLINE_SIGNATURES,
};
const UNIQUE_PREFIX = 'flowbook-kit-';

export const GENERIC_FAMILY =
  /^(serif|sans-serif|monospace|cursive|fantasy|system-ui|ui-(serif|sans-serif|monospace|rounded)|math|emoji|fangsong)$/i;
/** What names no family. A function that could not be resolved is read as 0. */
const KEYWORD = /^(inherit|initial|unset|revert(-layer)?|0|)$/i;

/** The file's bytes, or why it cannot be bundled. */
function readFont(reader: Reader, folder: string, file: string, room: number): Buffer | string {
  const outside = "is outside the kit's folder";
  if (posix.isAbsolute(file) || file.split(/[/\\]/).includes('..')) return outside;
  const bytes = reader.bytes(posix.join(folder, file));
  if (typeof bytes === 'string' && bytes !== 'tooLarge') return UNREADABLE[bytes];
  const real = (path: string): string => realPathIn(reader.project, posix.join(folder, path));
  if (!isInside(real('.'), real(file))) return outside;
  if (bytes === 'tooLarge' || bytes.length > LIMITS.fontBytes)
    return `is larger than the limit of ${inMegabytes(LIMITS.fontBytes)}`;
  if (bytes.length > room)
    return `takes the kit's fonts past the limit of ${inMegabytes(LIMITS.kitFontBytes)}`;
  const extension = posix.extname(file).slice(1);
  return SIGNATURES[extension]?.includes(bytes.toString('latin1', 0, 4))
    ? bytes
    : `is not a ${extension} font`;
}

/**
 * Fonts are declared on the document, where another kit or the page may use the same family. So each
 * family gets a name made from its files, which `families` holds by its own name in lower case.
 */
export function readFonts(
  reader: Reader,
  file: Conformed<KitData>,
): { fonts: KitFont[]; families: Map<string, string> } {
  let room: number = LIMITS.kitFontBytes;
  const families = new Map<string, string>();
  const read = (file.data.fonts ?? []).flatMap((entry) => {
    const bytes = readFont(reader, posix.dirname(file.path), entry.file, room);
    if (typeof bytes === 'string') {
      const element = `fonts/${entry.file}`;
      reader.report('kit-font', file.placeOf(entry, 'file'), `The font "${entry.file}" ${bytes}.`, {
        element,
      });
      return [];
    }
    room -= bytes.length;
    const [family, hash] = [entry.family.toLowerCase(), digest(bytes).slice(0, 16)];
    const identity = JSON.stringify([families.get(family), hash, entry]);
    families.set(family, UNIQUE_PREFIX + digest(identity).slice(0, 12));
    return { entry, family, hash, bytes };
  });

  const fonts = read.map(({ entry: { file: path, weight, style, unicodeRange }, family, hash, bytes }) => ({
    name: hash + posix.extname(path),
    bytes,
    type: `font/${posix.extname(path).slice(1)}`,
    descriptors: [
      `font-family:"${families.get(family)}"`,
      'font-display:swap',
      weight && `font-weight:${weight}`,
      style && `font-style:${style}`,
      unicodeRange && `unicode-range:${unicodeRange}`,
    ]
      .filter(Boolean)
      .join(';'),
  }));
  return { fonts, families };
}

function firstFamily(property: string, value: string, properties: ReadonlyMap<string, string>): string {
  let text = value.replace(/ ?!important$/i, '');
  // Bounded, since properties may name each other in a ring.
  for (let round = 0; round < 32 && text.includes('var('); round++) {
    text = text
      .slice(0, 1000)
      .replace(
        /var\( ?(--[\w-]+) ?(?:,([^()]*))?\)/,
        (_, name: string, fallback = '') => properties.get(name) ?? fallback,
      );
  }
  const first = text
    .replace(/[\w-]+\((?:[^()]|\([^()]*\))*\)/g, '0')
    .split(',')[0]!
    .trim();
  const quoted = /["']([^"']*)["']$/.exec(first)?.[1];
  if (quoted !== undefined || property === 'font-family') return quoted ?? first;
  // In the shorthand, the family follows the size and the line height.
  return /^.*(?:\d[a-z%]*|small|medium|large|\/ ?normal) (.+)$/i.exec(first)?.[1] ?? '';
}

/** `declared` are the families under `fonts`, in lower case. One that could not be read has its own finding. */
export function checkFontUses(
  { fontUses, properties }: CssCompiler,
  declared: string[],
  report: Report,
): void {
  const seen = new Set(declared);
  for (const { property, value, place } of fontUses) {
    const family = firstFamily(property, value, properties);
    const isFine = family.startsWith(UNIQUE_PREFIX) || GENERIC_FAMILY.test(family) || KEYWORD.test(family);
    if (isFine || seen.has(family.toLowerCase())) continue;
    seen.add(family.toLowerCase());
    const message = `The font "${family}" is not under "fonts", so only readers who have it installed will see it.`;
    report('kit-font-unembedded', place, message, { element: `fonts/${family}` });
  }
}
