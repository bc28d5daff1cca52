import type { SourceFile, Surroundings } from './source-file.ts';

/** What a lock remembers of a line, so as to know it again. */
export interface Mark extends Surroundings {
  /** Where it was last seen. */
  line: number;
  hash: number;
  /** How many other lines of the file read the same. */
  twins: number;
  /** The most neighbours that any of those twins shared with it. */
  likeness: number;
}

export type Sighting =
  { found: 'same' | 'changed'; line: number } | { found: 'several'; lines: number[] } | { found: 'nothing' };

interface Best {
  lines: number[];
  score: number;
}

/** A line that grew into more lines than this is taken to be gone, not changed. */
const LONGEST_REWRITE = 8;

export function markOf(file: SourceFile, line: number): Mark {
  const hash = file.hashAt(line);
  const around = file.surroundingsOf(line);
  const twins = file.linesWith(hash).filter((other) => other !== line);
  const { score } = bestOf(twins, (twin) => sharedNeighbours(around, file.surroundingsOf(twin)));
  return { line, hash, ...around, twins: twins.length, likeness: score };
}

/** Looks for a marked line in the file as it is now. */
export function locate(file: SourceFile, mark: Mark): Sighting {
  const size = sizeOf(mark);
  const scoreOf = (line: number): number => sharedNeighbours(mark, file.surroundingsOf(line));
  if (file.has(mark.line) && file.hashAt(mark.line) === mark.hash && scoreOf(mark.line) === size) {
    return { found: 'same', line: mark.line };
  }
  const copies = file.linesWith(mark.hash);
  if (copies.length === 1 && mark.twins === 0) return { found: 'same', line: copies[0]! };

  const best = bestOf(copies, scoreOf);
  const line = pick(best, mark);
  const fitsWell = best.score * 2 >= size;
  const noneLost = copies.length > mark.twins;
  // Deleting the line can by itself give a twin close by one more neighbour in common.
  const beatsTwins = best.score > mark.likeness + (noneLost || best.score === size ? 0 : 1);
  if (line !== undefined && fitsWell && beatsTwins) return { found: 'same', line };

  // The best copy may be only a twin. That is less likely while the file has as many copies as it had.
  const rewrite = findRewrite(file, mark);
  if (noneLost && best.score >= rewrite.score) {
    const isLikely = line !== undefined && (fitsWell || line === mark.line);
    return isLikely
      ? { found: 'same', line }
      : { found: 'several', lines: fitsWell ? best.lines : [...copies] };
  }
  const rewritten = pick(rewrite, mark);
  if (rewritten !== undefined) return { found: 'changed', line: rewritten };
  return fitsWell && beatsTwins ? { found: 'several', lines: best.lines } : { found: 'nothing' };
}

/** The lines that read differently and stand where the marked one stood, going by its neighbours. */
function findRewrite(file: SourceFile, mark: Mark): Best {
  const belowNeighbours = mark.above.flatMap((hash, index) =>
    file.linesWith(hash).flatMap((line) => file.stepFrom(line, index + 1) ?? []),
  );
  const candidates = new Set([...file.firstFilledLines, ...belowNeighbours]);
  const size = sizeOf(mark);

  const scoreOf = (line: number): number => {
    const hash = file.hashAt(line);
    if (hash === mark.hash) return 0;
    const now = file.surroundingsOf(line);
    const above = inPlace(mark.above, now.above);
    const below = inPlace(mark.below, now.below);
    const kept = [...above, ...below];
    if (kept.length === size) return size;
    // Where a line was deleted, its neighbour has closed the gap and is no rewrite of it.
    if (hash === mark.above[0] || hash === mark.below[0]) return 0;
    if (above.length === mark.above.length && resumesSoon(file, line, mark)) return size - 1;
    // Braces and the like line up by chance, so one of the neighbours must be found nowhere else.
    const isTelling = kept.some((neighbour) => file.linesWith(neighbour).length === 1);
    return isTelling && above.length > 0 && below.length > 0 && kept.length * 2 > size ? kept.length : 0;
  };
  const best = bestOf([...candidates], scoreOf);
  return best.score > 0 ? best : { lines: [], score: 0 };
}

/** Whether the lines that followed the marked one come a little further down, as after wrapping it. */
function resumesSoon(file: SourceFile, line: number, { below }: Mark): boolean {
  for (let steps = 1; steps < LONGEST_REWRITE; steps++) {
    const last = file.stepFrom(line, steps);
    if (last !== undefined && inPlace(below, file.surroundingsOf(last).below).length === below.length)
      return true;
  }
  return false;
}

const sizeOf = ({ above, below }: Surroundings): number => above.length + below.length;

const inPlace = (then: number[], now: number[]): number[] =>
  then.filter((hash, index) => hash === now[index]);

/** Order within a side is ignored, so that one inserted line costs one neighbour and not all of them. */
const sharedNeighbours = (then: Surroundings, now: Surroundings): number =>
  inCommon(then.above, now.above) + inCommon(then.below, now.below);

function inCommon(then: number[], now: number[]): number {
  const left = [...now];
  for (const hash of then) {
    if (left.includes(hash)) left.splice(left.indexOf(hash), 1);
  }
  return now.length - left.length;
}

function bestOf(lines: readonly number[], scoreOf: (line: number) => number): Best {
  let best: Best = { lines: [], score: 0 };
  for (const line of lines) {
    const score = scoreOf(line);
    if (score > best.score) best = { lines: [line], score };
    else if (score === best.score) best.lines.push(line);
  }
  return best;
}

/** The only best line or, among equals, the one that has not moved. */
const pick = ({ lines }: Best, mark: Mark): number | undefined =>
  lines.length === 1 ? lines[0] : lines.find((line) => line === mark.line);
