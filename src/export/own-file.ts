// An export replaces only an earlier export. Each is sealed with a hash of itself, so one that someone has
// edited since counts as theirs.
import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UserError } from '../findings/user-error.ts';
import { digest } from '../read/file-bytes.ts';

/** Gives a file's content with `seal` in a comment or spare field, after any graph text. */
export type Sealable = (seal: string) => string | Buffer;

const LABEL = 'flowbook-export-';
const SEAL_LENGTH = LABEL.length + digest('').length;
/** In a PNG these bytes after the seal are its checksum, so they cannot be part of what is hashed. */
const CHECKSUM_LENGTH = 4;

function sealFor(bytes: Buffer): string {
  const at = bytes.lastIndexOf(LABEL);
  return (
    LABEL + digest(Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + SEAL_LENGTH + CHECKSUM_LENGTH)]))
  );
}

export function writeExport(file: string, content: Sealable): void {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  const old = stats?.isFile() ? readFileSync(file) : undefined;
  if (stats && !(old && (old.length === 0 || old.includes(sealFor(old))))) {
    throw new UserError(`"${file}" exists, and is not an unedited export. Remove it, or name another file.`);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, content(sealFor(Buffer.from(content(LABEL.padEnd(SEAL_LENGTH, 'x'))))));
}
