import type { Report } from '../findings/finding.ts';
import { parseYamlMap } from './reader.ts';
import type { Tree } from './tree.ts';

/** A run of lines, and the number of its first line in the file. */
export interface Passage {
  lines: string[];
  firstLine: number;
}

export interface MarkdownFile {
  head: Passage;
  body: Passage;
}

const isRule = (line: string | undefined): boolean => line?.trimEnd() === '---';

/** Splits a Markdown file at the `---` lines around its front matter, or reports why not. */
export function splitFrontMatter(text: string, path: string, report: Report): MarkdownFile | undefined {
  const lines = text.split('\n');
  const open = lines.findIndex((line) => line.trim() !== '');
  const close = lines.findIndex((line, index) => index > open && isRule(line));
  if (close < 0 || !isRule(lines[open]?.trimStart())) {
    const place = { file: path, line: Math.max(open, 0) + 1, column: 1 };
    report('load', place, 'The front matter must open and close with a line that holds only "---".');
    return undefined;
  }
  return {
    head: { lines: lines.slice(open + 1, close), firstLine: open + 2 },
    body: { lines: lines.slice(close + 1), firstLine: close + 2 },
  };
}

export const parsePassage = (
  { lines, firstLine }: Passage,
  path: string,
  report: Report,
): Tree<Record<string, unknown>> | undefined => parseYamlMap(lines.join('\n'), path, report, firstLine);

const TEXT_ENTRY = /^([\w-]+):[ \t]+([^\s"'[{|>&].*)$/;

/** For front matter written as `key: any text`, where the text may hold what YAML refuses, such as ": ". */
export function parseLooseFrontMatter(
  head: Passage,
  path: string,
  report: Report,
): Tree<Record<string, unknown>> | undefined {
  return parsePassage(head, path, () => {}) ?? parsePassage(withTextQuoted(head), path, report);
}

/** Every key stays on its line, so that places stay right. */
function withTextQuoted({ lines: written, firstLine }: Passage): Passage {
  const lines = [...written];
  for (let index = 0; index < lines.length; index++) {
    const [, key, start] = TEXT_ENTRY.exec(lines[index]!) ?? [];
    if (start === undefined) continue;
    const parts = [start.trim()];
    for (let next = index + 1; /^\s+\S/.test(lines[next] ?? ''); next++) {
      parts.push(lines[next]!.trim());
      lines[next] = '';
    }
    const text = parts.join(' ');
    const isRefused = /^[@`*%!]|:(\s|$)/.test(text);
    lines[index] = `${key}: ${isRefused ? JSON.stringify(text) : text}`;
  }
  return { lines, firstLine };
}
