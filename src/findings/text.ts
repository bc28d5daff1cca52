import type { Finding, Place } from './finding.ts';

// oxlint-disable-next-line no-control-regex -- these are the characters that could drive a terminal
const CONTROL = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Spells out line breaks, escape codes and direction overrides, so that graph text stays one inert line. */
export const printable = (text: string): string =>
  text.replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The GNU error format. `show` turns a place's file into the path to print. */
export function findingsAsText(findings: readonly Finding[], show: (file: string) => string): string {
  const at = ({ file, line, column }: Place): string => `${show(file)}:${line}:${column}`;
  return findings
    .flatMap(({ place, level, message, rule, notes = [] }) => [
      `${at(place)}: ${level}: ${message} [${rule}]`,
      ...notes.map((note) => `${at(note.place ?? place)}: note: ${note.message}`),
    ])
    .map((line) => `${printable(line)}\n`)
    .join('');
}
