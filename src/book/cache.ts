import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import writeFileAtomic from 'write-file-atomic';
import { digest } from '../read/file-bytes.ts';
import { installation } from '../read/installation.ts';

const SEAL_LENGTH = digest('').length;
const SPARE_ENTRIES = 500;
const KEEP_DAYS = 30;

/** Outside the project, where a pull request cannot plant one. */
export function cacheFile(graphsFolder: string, name: string): string {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'flowbook');
  return join(folder, `${digest(graphsFolder)}.${name}`);
}

/** Covers the code's stamp too, so that a damaged file and another version's file are both just a miss. */
const sealOf = (body: Uint8Array): string => digest(installation().stamp + process.version + digest(body));

/** A map that lasts between runs when it has a file. It keeps what was used last. */
export class Cache<Value> {
  readonly #file: string | undefined;
  /** Each is serialised alone, so that saving after one change does not go over all the others again. */
  readonly #stored: Map<string, Uint8Array>;
  readonly #used = new Map<string, Value>();
  #changed = false;

  constructor(file: string | undefined) {
    this.#file = file;
    this.#stored = (file && readSealed(file)) || new Map();
  }

  get(key: string): Value | undefined {
    if (!this.#used.has(key) && this.#stored.has(key))
      this.#used.set(key, deserialize(this.#stored.get(key)!));
    return this.#used.get(key);
  }

  /** `bytes` is the value as `serialize` gives it, where the caller has that already. */
  set(key: string, value: Value, bytes?: Uint8Array): void {
    this.#used.set(key, value);
    if (this.#file) this.#stored.set(key, bytes ?? serialize(value));
    this.#changed = true;
  }

  usedValues(): Value[] {
    return [...this.#used.values()];
  }

  save(): void {
    if (!this.#file || !this.#changed) return;
    const unused = [...this.#stored.keys()].filter((key) => !this.#used.has(key));
    for (const key of unused.slice(0, -Math.max(SPARE_ENTRIES, this.#used.size))) this.#stored.delete(key);
    const body = serialize(this.#stored);
    try {
      mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      writeFileAtomic.sync(this.#file, Buffer.concat([Buffer.from(sealOf(body)), body]), { fsync: false });
      removeStale(dirname(this.#file));
    } catch {
      // A read-only home or a full disk costs only the next build's time.
    }
    this.#changed = false;
  }
}

function readSealed(file: string): Map<string, Uint8Array> | undefined {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(SEAL_LENGTH);
    return bytes.toString('latin1', 0, SEAL_LENGTH) === sealOf(body) ? deserialize(body) : undefined;
  } catch {
    return undefined;
  }
}

function removeStale(folder: string): void {
  const oldest = Date.now() - KEEP_DAYS * 86_400_000;
  for (const name of readdirSync(folder)) {
    if (statSync(join(folder, name)).mtimeMs < oldest) rmSync(join(folder, name), { force: true });
  }
}
