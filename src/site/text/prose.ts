import { escape } from 'html-escaper';

/** YAML's folding has already joined a paragraph's lines, so a break that is left starts a new one. */
export const paragraphsOf = (text: string): string[] =>
  text.split(/\n\s*\n/.test(text) ? /\n\s*\n/ : /\n(?=[^\p{Ll}\s])/u).filter((paragraph) => paragraph.trim());

export const proseHtml = (text: string): string => escape(text).replace(/`([^`\n]+)`/g, '<code>$1</code>');

/** The start of a text, cut at a sentence if one ends in time, else at a word. */
export function clip(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const start = line.slice(0, length + 1);
  const sentenceEnd = start.lastIndexOf('. ');
  if (sentenceEnd > length / 3) return start.slice(0, sentenceEnd + 1);
  const wordEnd = start.lastIndexOf(' ');
  return `${(wordEnd > 0 ? start.slice(0, wordEnd) : [...start].slice(0, -2).join('')).replace(/[,;:]$/, '')}…`;
}

const LEAD_LENGTH = 320;

/** A long summary's opening sentences, and the rest, so that it does not stand as one wall of large type. */
export function splitLead(summary: string): [string, string] {
  if (summary.length <= LEAD_LENGTH) return [summary, ''];
  const ends = Array.from(
    summary.slice(0, LEAD_LENGTH).matchAll(/\p{Ll}{2}[.!?](?=\s+\p{Lu})/gu),
    ({ index }) => index + 3,
  );
  const end = ends.findLast((each) => each < LEAD_LENGTH * 0.7) ?? ends[0] ?? 0;
  return [summary.slice(0, end), summary.slice(end).trim()];
}
