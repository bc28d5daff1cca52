import { startOf, type Report } from '../findings/finding.ts';
import { didYouMean, likelyName } from '../findings/suggest.ts';
import { readProjectFile, UNREADABLE } from './file-bytes.ts';
import type { Project } from './project.ts';
import { NOT_UTF8 } from './reader.ts';

const RUNBOOK_PROFILE = /\bprofile["']?[ \t]*:[ \t]*["']?P[0-2]\b/;
const RUNBOOK_STEPS = /\bsteps["']?[ \t]*:/;
const GRAPH_START = /^(```dot\b|states:)/m;

/** The kind that a file with a free name says it is: one of `kinds`, a runbook or a workflow. It is not parsed. */
export function sniffKind(
  project: Project,
  path: string,
  kinds: string[],
  report: Report,
): string | undefined {
  const skip = (message: string, rule: 'load' | 'file-not-read' = 'file-not-read'): undefined =>
    void report(rule, startOf(path), message);
  const bytes = readProjectFile(project, path);
  if (typeof bytes === 'string') {
    return skip(`This file ${UNREADABLE[bytes]}.`, bytes === 'tooLarge' ? 'load' : 'file-not-read');
  }
  const isMarkdown = /\.(mdx?|markdown)$/i.test(path);
  // Nothing can be told of UTF-16. Markdown is more often notes than a graph, so it does not stop a build.
  if (bytes.includes(0)) return skip(NOT_UTF8, isMarkdown ? 'file-not-read' : 'load');
  if (/\.txt$/i.test(path)) return skip('Take ".txt" off the name of this file to have it read.');

  const text = new TextDecoder().decode(bytes);
  const head = isMarkdown ? frontMatterOf(text) : text;
  const value = (key: string, pattern: string): RegExpExecArray | null =>
    new RegExp(`${keyStartIn(head)}["']?${key}["']?[ \\t]*:[ \\t]*${pattern}`, 'm').exec(head);
  const unlessMdx = (kind: string): string | undefined =>
    /\.mdx$/i.test(path) ? skip(`A ${kind} is not read from MDX. End this file's name in ".md".`) : kind;

  if (value('runbook', '([{&#]|$)') && (!/\.json$/i.test(path) || value('(profile|steps)', '')))
    return unlessMdx('runbook');
  if (isMarkdown && value('(type|kind)', `["']?workflow["']?[ \\t]*(#.*)?$`)) return unlessMdx('workflow');
  const isInFormat = value('schema', `["']?delurio-graph/`) !== null;
  if (!isInFormat && RUNBOOK_PROFILE.test(head) && RUNBOOK_STEPS.test(head))
    return skip('This looks like a runbook. To have it read, put "profile" and "steps" under "runbook".');
  if (isMarkdown) {
    const type = value('(?:type|kind)', `["']?([\\w-]+)`)?.[1];
    const isNearly = type
      ? likelyName(type, ['workflow'])
      : value('applies_to', '') && GRAPH_START.test(text);
    return isNearly
      ? skip('This looks like a workflow. To have it read, give it "type: workflow".')
      : undefined;
  }
  const kind = value('kind', `["']?([\\w-]+)`)?.[1] ?? '';
  if (kinds.includes(kind)) return isInFormat || !/\.json$/i.test(path) ? kind : undefined;
  if (!isInFormat || kind === 'nav-extracted') return undefined;
  return skip(`This file has no "kind" that flowbook reads.${didYouMean(kind, kinds)}`);
}

const frontMatterOf = (text: string): string =>
  /^\s*---[ \t]*[\r\n](.*?)(?:[\r\n]---|$)/s.exec(text)?.[1] ?? '';

/** A pattern for what comes before a top-level key: the first key's indentation, or in JSON's style anything. */
function keyStartIn(text: string): string {
  const [, indent = '', first] = /^( {0,16})(?!---)([^\s#%])/m.exec(text) ?? [];
  return first === '{' ? '(?<![\\w-])' : `^${indent}`;
}
