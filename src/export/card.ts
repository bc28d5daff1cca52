import { tag, textBlock } from '../diagram/markup.ts';
import { PALETTE } from '../diagram/standalone.ts';
import { wrap, type Font } from '../diagram/text.ts';
import { rasterise } from './png.ts';

export interface Card {
  title: string;
  /** Plain text. */
  summary?: string;
  siteName: string;
  /** In the site's language. */
  kind: string;
  /** A hex or named CSS colour. */
  accent?: string;
}

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 80;
const TITLE: Font = { size: 64, weight: 'medium' };
const SUMMARY: Font = { size: 30, weight: 'regular' };
const SMALL: Font = { size: 28, weight: 'medium' };

function paragraph(rows: string[], { size, weight }: Font, fill: string, y: number, step = 0): string {
  const style = { fill, 'font-size': size, 'font-weight': weight === 'medium' ? 500 : 400 };
  return tag('g', style, textBlock(rows, { x: MARGIN, right: MARGIN, y, step }));
}

/** The 1200 by 630 picture that a chat shows for a link. */
export function cardPng({
  title,
  summary = '',
  siteName,
  kind,
  accent = PALETTE.accent,
}: Card): Promise<Buffer> {
  const room = WIDTH - 2 * MARGIN;
  const titleRows = wrap(title, TITLE, room, 3);
  const summaryRows = wrap(summary, SUMMARY, room, titleRows.length === 3 ? 2 : 4);
  return rasterise(
    tag(
      'svg',
      { xmlns: 'http://www.w3.org/2000/svg', width: WIDTH, height: HEIGHT, 'font-family': 'Inter' },
      tag('rect', { width: WIDTH, height: HEIGHT, fill: PALETTE.paper }) +
        tag('rect', { width: WIDTH, height: 12, fill: accent }) +
        paragraph(wrap(kind, SMALL, room, 1), SMALL, accent, 104) +
        paragraph(titleRows, TITLE, PALETTE.text, 190, 76) +
        paragraph(summaryRows, SUMMARY, PALETTE.muted, 178 + titleRows.length * 76, 43) +
        tag('rect', { x: MARGIN, y: 514, width: room, height: 1, fill: PALETTE.border }) +
        paragraph(wrap(siteName, SMALL, room, 1), SMALL, PALETTE.text, 572),
    ),
  );
}
