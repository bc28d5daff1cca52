import type { Passage } from '../read/front-matter.ts';

export interface Fence extends Passage {
  language: string;
  /** The indexes, among the lines searched, of its opening line and of the line after its closing one. */
  start: number;
  end: number;
}

/** The fenced blocks of Markdown. A fence inside a longer one is only text. */
export function fencesIn({ lines, firstLine }: Passage): Fence[] {
  const fences: Fence[] = [];
  for (let start = 0; start < lines.length; start++) {
    const [, marker, info = ''] = /^\s*(`{3,}|~{3,})(.*)/.exec(lines[start]!) ?? [];
    if (!marker || (marker[0] === '`' && info.includes('`'))) continue;
    const closes = (line: string): boolean => line.startsWith(marker) && /^(`+|~+)$/.test(line);
    let close = start + 1;
    while (close < lines.length && !closes(lines[close]!.trim())) close++;
    fences.push({
      language: info.trim().split(/\s/, 1)[0]!,
      lines: lines.slice(start + 1, close),
      firstLine: firstLine + start + 1,
      start,
      end: close + 1,
    });
    start = close;
  }
  return fences;
}
