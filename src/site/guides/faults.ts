import { printable } from '../../findings/text.ts';
import { UserError } from '../../findings/user-error.ts';

export const faultAt = (file: string, line: number, message: string): string =>
  printable(`${file}:${line}: error: ${message}`);

/** The number of the first line that holds `text`, or 0. */
export const lineOf = (source: string, text: string): number =>
  source.split('\n').findIndex((line) => line.includes(text)) + 1;

export function throwFaults(faults: string[]): void {
  if (faults.length > 0) throw new UserError(faults.join('\n'));
}
