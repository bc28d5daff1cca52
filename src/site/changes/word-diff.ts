import { diffWordsWithSpace } from 'diff';
import type { Edit } from '../../compare/model.ts';

export interface Piece {
  text: string;
  side?: 'before' | 'after';
}

/** Past this many changed words the search is given up, and the two texts are shown whole. */
const MOST_EDITS = 400;
/** A short value reads better whole than cut into words. */
const SHORT = 24;
/** Texts that share less than this were rewritten, and interleaving them would only confuse. */
const LEAST_SHARED = 0.4;

/** Joins changes that only a space or a hyphen keeps apart, so that a reworded phrase reads as one. */
function inPhrases(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  let run = { before: '', after: '' };
  const endRun = (): void => {
    for (const side of ['before', 'after'] as const) if (run[side]) joined.push({ text: run[side], side });
    run = { before: '', after: '' };
  };
  pieces.forEach((piece, index) => {
    if (piece.side) run[piece.side] += piece.text;
    else if (piece.text.length === 1 && run.before && run.after && pieces[index + 1]?.side) {
      run = { before: run.before + piece.text, after: run.after + piece.text };
    } else {
      endRun();
      joined.push(piece);
    }
  });
  endRun();
  return joined;
}

/** Leaves about `context` characters on each side of a change. */
function elided(pieces: Piece[], context: number): Piece[] {
  return pieces.map((piece, index) => {
    if (piece.side || piece.text.length <= 2.5 * context) return piece;
    const start = index === 0 ? '' : piece.text.slice(0, context).replace(/\s\S*$/, '');
    const end = index === pieces.length - 1 ? '' : piece.text.slice(-context).replace(/^\S*\s/, '');
    return { text: [start, '…', end].filter(Boolean).join(' ') };
  });
}

/** An edit as one text with its changes marked. Nothing where the two sides are better shown whole. */
export function wordDiff({ before, after, style, isList }: Edit, context: number): Piece[] | undefined {
  if (before === undefined || after === undefined) return undefined;
  const longest = Math.max(before.length, after.length);
  if (style === 'code' && (isList || longest <= SHORT)) return undefined;
  const pieces = diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS })?.map(
    ({ value, added, removed }): Piece => ({
      text: value,
      side: added ? 'after' : removed ? 'before' : undefined,
    }),
  );
  const shared =
    pieces?.reduce((sum, { text, side }) => sum + (side || text === ' ' ? 0 : text.length), 0) ?? 0;
  const shortest = Math.min(before.length, after.length);
  return pieces && shared >= LEAST_SHARED * shortest ? elided(inPhrases(pieces), context) : undefined;
}
