import table from './widths.json' with { type: 'json' };

export interface Font {
  size: number;
  weight: keyof typeof table;
}

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** In hundredths of an em. For scripts that the reader's own fonts draw, it is an upper bound. */
function advanceOf(character: string, weight: Font['weight']): number {
  const point = character.codePointAt(0)!;
  for (const { first, widths } of table[weight]) {
    const known = point >= first && widths[point - first];
    if (known) return known;
  }
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0;
  if (/[\u0590-\u06ff]/.test(character)) return 85;
  return /[\u3000-\ud7af\uff00-\uffef]/.test(character) ? 105 : 140;
}

export function textWidth(text: string, { size, weight }: Font): number {
  let width = 0;
  for (const character of text) width += advanceOf(character, weight);
  return (width * size) / 100;
}

/** Pieces that each fit a row: words, else the parts of an id or path, else single letters. */
function* piecesOf(text: string, font: Font, width: number): Generator<string> {
  for (const word of text.split(/(?<= )/)) {
    if (textWidth(word, font) <= width) yield word;
    else
      for (const part of word.split(/(?<=[-_./:,])|(?<=\p{Ll})(?=\p{Lu})/u)) {
        if (textWidth(part, font) <= width) yield part;
        else for (const { segment } of graphemes.segment(part)) yield segment;
      }
  }
}

/** No row holds more characters than this, so a huge text costs no more to wrap than a long one. */
const ROW_LENGTH = 200;

/** Rows no wider than `width`. Past `limit` rows, the last one ends in an ellipsis. */
export function wrap(text: string, font: Font, width: number, limit: number): string[] {
  const rows: string[][] = [[]];
  let used = 0;
  const plain = text.replace(/\s+/g, ' ').trim();
  for (const piece of piecesOf(plain.slice(0, ROW_LENGTH * limit), font, width)) {
    if (used > 0 && used + textWidth(piece.trimEnd(), font) > width) {
      if (rows.length === limit) {
        rows.push([cutShort(rows.pop()!.join('') + piece, font, width)]);
        break;
      }
      rows.push([]);
      used = 0;
    }
    rows.at(-1)!.push(piece);
    used += textWidth(piece, font);
  }
  return rows.map((row) => row.join('').trim());
}

function cutShort(text: string, font: Font, width: number): string {
  let kept = '';
  let room = width - textWidth('…', font);
  for (const { segment } of graphemes.segment(text)) {
    room -= textWidth(segment, font);
    if (room < 0) break;
    kept += segment;
  }
  return `${kept.replace(/ \S*$/, '')}…`;
}

export const widest = (rows: string[], font: Font): number =>
  Math.max(0, ...rows.map((row) => textWidth(row, font)));

/** Whether the first letter is of a script written from right to left. */
export const isRightToLeft = (text: string): boolean =>
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u.test(text);
