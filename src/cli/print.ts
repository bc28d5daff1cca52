import { join, relative } from 'node:path';
import type { Finding } from '../findings/finding.ts';
import { findingsAsText, printable } from '../findings/text.ts';
import { toPosix, type Project } from '../read/project.ts';

/** Paths are printed from the working directory, where an editor or a CI log can follow them. */
export const findingLines = (project: Project, findings: readonly Finding[]): string =>
  findingsAsText(findings, (file) => toPosix(relative(process.cwd(), join(project.root, file))) || '.');

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function tally(findings: readonly Finding[]): { errors: number; warnings: number; notes: number } {
  const count = (level: Finding['level']): number =>
    findings.filter((finding) => finding.level === level).length;
  return { errors: count('error'), warnings: count('warning'), notes: count('note') };
}

export function describeTally(findings: readonly Finding[]): string {
  const { errors, warnings } = tally(findings);
  return `${counted(errors, 'error')}, ${counted(warnings, 'warning')}`;
}

/** Messages for people go to stderr, so that stdout holds only a command's result. */
export const say = (message: string): void => void process.stderr.write(`${message}\n`);

export const sayError = ({ message }: Error): void => say(message.split('\n').map(printable).join('\n'));
