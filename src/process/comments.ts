import { fencesIn } from './fences.ts';

/** A comment that is never closed matches too, so that the text is searched to its end only once. */
const CODE_OR_COMMENT = /`[^`\n]*`|<!--.*?(?:-->|$)/gs;

const blanked = (text: string): string =>
  text.replace(CODE_OR_COMMENT, (found) => (found.endsWith('-->') ? found.replace(/[^\n]+/g, '') : found));

/** Markdown without its HTML comments, which their writer does not expect to be published. Lines keep their numbers. */
export function withoutComments(lines: string[]): string[] {
  // A fence's lines are masked, so that they can lie in a comment but never open or close one.
  const masked = [...lines];
  for (const { start, end } of fencesIn({ lines, firstLine: 0 })) masked.fill('x', start, end);
  return blanked(masked.join('\n'))
    .split('\n')
    .map((line, index) => (line === masked[index] ? lines[index]! : line));
}
