import { crc32 } from 'node:zlib';

/** How many neighbours on each side describe a line. Locks hold this many, so it is part of their format. */
const REACH = 3;
/** Stands for the start or end of the file among neighbours. It is the hash of a blank line, which never is one. */
const EDGE = 0;

export interface Surroundings {
  /** The hashes of the closest lines that are not blank, closest first. */
  above: number[];
  below: number[];
}

/** A file of the app as hashed lines, numbered from 1. Indentation and line endings play no part. */
export class SourceFile {
  readonly text: string;
  readonly lineCount: number;
  readonly #lines: string[];
  readonly #hashes: (number | undefined)[];
  /** The numbers of the lines that are not blank. */
  readonly #filled: number[] = [];
  /** For each line, how many filled lines are above it. */
  readonly #rank: Uint32Array;
  #linesByHash: Map<number, number[]> | undefined;

  constructor(text: string) {
    this.text = text;
    const lines = text.split(/\r\n?|\n/);
    if (lines.at(-1) === '') lines.pop();
    this.lineCount = lines.length;
    this.#rank = new Uint32Array(lines.length);
    this.#lines = lines.map((line, index) => {
      const trimmed = line.trim();
      this.#rank[index] = this.#filled.length;
      if (trimmed) this.#filled.push(index + 1);
      return trimmed;
    });
    this.#hashes = this.#lines.map(() => undefined);
  }

  has(line: number): boolean {
    return line >= 1 && line <= this.lineCount;
  }

  /** Hashes are made on demand: while nothing has moved, only a few lines around each anchor are needed. */
  hashAt(line: number): number {
    return (this.#hashes[line - 1] ??= crc32(this.#lines[line - 1]!));
  }

  /** The line that is `steps` filled lines below this one, or above it if `steps` is negative. */
  stepFrom(line: number, steps: number): number | undefined {
    const skipsNone = steps > 0 && this.#lines[line - 1] === '';
    return this.#filled[this.#rank[line - 1]! + steps - Number(skipsNone)];
  }

  get firstFilledLines(): number[] {
    return this.#filled.slice(0, REACH);
  }

  surroundingsOf(line: number): Surroundings {
    return { above: this.#side(line, -1), below: this.#side(line, 1) };
  }

  linesWith(hash: number): readonly number[] {
    if (!this.#linesByHash) {
      this.#linesByHash = new Map();
      for (let line = 1; line <= this.lineCount; line++) {
        const alike = this.#linesByHash.get(this.hashAt(line));
        if (alike) alike.push(line);
        else this.#linesByHash.set(this.hashAt(line), [line]);
      }
    }
    return this.#linesByHash.get(hash) ?? [];
  }

  #side(line: number, direction: 1 | -1): number[] {
    const hashes: number[] = [];
    while (hashes.length < REACH && hashes.at(-1) !== EDGE) {
      const neighbour = this.stepFrom(line, (hashes.length + 1) * direction);
      hashes.push(neighbour === undefined ? EDGE : this.hashAt(neighbour));
    }
    return hashes;
  }
}
