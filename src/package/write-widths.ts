// Writes src/diagram/widths.json. Run it after changing the font: node src/package/write-widths.ts
import { readFileSync, writeFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';
import { INTER_FILES } from './font-files.ts';

/** Latin, Greek and Cyrillic; Vietnamese; punctuation. */
const BLOCKS = [
  [0x20, 0x52f],
  [0x1e00, 0x1eff],
  [0x2010, 0x2044],
] as const;

/** For each block, its first code point and its advances in hundredths of an em; 0 where the font has no glyph. */
function widthsOf(file: string): { first: number; widths: number[] }[] {
  const font = create(readFileSync(file)) as Font;
  const widthOf = (point: number): number =>
    font.hasGlyphForCodePoint(point)
      ? Math.ceil((100 * font.glyphForCodePoint(point).advanceWidth) / font.unitsPerEm)
      : 0;
  return BLOCKS.map(([first, last]) => ({
    first,
    widths: Array.from({ length: last - first + 1 }, (_, offset) => widthOf(first + offset)),
  }));
}

const table = {
  regular: widthsOf(INTER_FILES.regular),
  medium: widthsOf(INTER_FILES.medium),
};
writeFileSync(new URL('../diagram/widths.json', import.meta.url), JSON.stringify(table));
