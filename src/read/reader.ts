import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import type { z } from 'zod';
import { isFatal, reportInto, startOf } from '../findings/finding.ts';
import type { Finding, Place, Report } from '../findings/finding.ts';
import { conform, type Dropped } from './conform.ts';
import { readProjectFile, stampOf, UNREADABLE, type Unreadable } from './file-bytes.ts';
import type { Project } from './project.ts';
import { isMap, type Tree } from './tree.ts';
import { parseYaml } from './yaml.ts';

/** A file that fits its schema, but for required top-level keys, which may be absent. */
export type Conformed<Data> = Tree<Partial<Data>> & { dropped: Dropped[] };

export interface ReadOptions {
  /** Where the file was named, so that a fault points there. */
  namedAt?: Place;
  /** Takes the faults instead, for a file whose faults must not keep its graph from loading. */
  report?: Report;
}

const utf8 = new TextDecoder();

export const NOT_UTF8 = 'This file is not UTF-8. Save it again with the UTF-8 encoding.';

function placeIn(file: string, text: string, offset: number): Place {
  const lines = text.slice(0, offset).split('\n');
  return { file, line: lines.length, column: lines.at(-1)!.length + 1 };
}

/** V8 gives either a position or the ten characters each side. Those may be a secret, so they are not repeated. */
function jsonFault(message: string, text: string): { cause: string; offset: number } {
  const [, cause, position] = /^([^"]+?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (cause) return { cause, offset: Number(position) };
  const around = /, \.\.\."(.*)"(?:\.\.\.)? is not valid/s.exec(message)?.[1];
  return {
    cause: 'Look for a comment, a comma too many, a bracket too few, or text without double quotes',
    offset: around === undefined ? 0 : text.indexOf(around) + 10,
  };
}

/** Reads the files of one graph. It collects the findings, and what was read, for the cache. */
export class Reader {
  readonly project: Project;
  readonly findings: Finding[] = [];
  readonly report: Report = reportInto(this.findings);
  /** The stamp of every path asked for, present or not. */
  readonly stamps = new Map<string, string>();
  /** Set as soon as the id is known, so that a graph that fails to load keeps its place on the site. */
  graphId: string | undefined;

  constructor(project: Project) {
    this.project = project;
  }

  /** Whether anything reported so far keeps the graph from loading. */
  get failed(): boolean {
    return this.findings.some(isFatal);
  }

  /** Reports nothing: the caller decides what an unreadable file means. */
  bytes(path: string): Buffer | Unreadable {
    const read = readProjectFile(this.project, path);
    this.stamps.set(path, stampOf(read));
    return read;
  }

  text(path: string, { namedAt, report = this.report }: ReadOptions = {}): string | undefined {
    const read = this.bytes(path);
    if (typeof read === 'string') {
      report('load', namedAt ?? startOf(path), `"${path}" ${UNREADABLE[read]}.`);
      return undefined;
    }
    const text = utf8.decode(read).replace(/\r\n?/g, '\n');
    // No text has a zero byte, and UTF-16 is full of them.
    if (isUtf8(read) && !read.includes(0)) return text.normalize();
    report('load', placeIn(path, text, text.indexOf(isUtf8(read) ? '\0' : '\ufffd')), NOT_UTF8);
    return undefined;
  }

  /** A YAML file whose top level is a map, not yet held to a schema. */
  yamlTree(path: string, options: ReadOptions = {}): Tree<Record<string, unknown>> | undefined {
    const text = this.text(path, options);
    return text === undefined ? undefined : parseYamlMap(text, path, options.report ?? this.report);
  }

  /** A file that another names. Nothing of it is quoted unless it is of that `kind`: it could be any file. */
  yamlOfKind(path: string, kind: string, namedAt?: Place): Tree<Record<string, unknown>> | undefined {
    const tree = this.yamlTree(path, { namedAt });
    if (!tree || tree.data.kind === kind) return tree;
    this.report('load', namedAt ?? tree.placeOf(tree.data, 'kind'), `"${path}" must have "kind: ${kind}".`);
    return undefined;
  }

  /** A JSON file whose top level is an object. JSON is YAML too, which is where its places come from. */
  jsonTree(path: string, options: ReadOptions = {}): Tree<Record<string, unknown>> | undefined {
    const report = options.report ?? this.report;
    const text = this.text(path, options);
    if (text === undefined) return undefined;
    try {
      // An empty file is named as such below.
      if (text.trim()) JSON.parse(text);
    } catch (error) {
      const { cause, offset } = jsonFault((error as Error).message, text);
      report('load', placeIn(path, text, offset), `This is not valid JSON. ${cause}.`);
      return undefined;
    }
    return parseYamlMap(text, path, report);
  }

  /** A YAML file held to its schema. */
  yaml<Schema extends z.ZodType>(path: string, schema: Schema): Conformed<z.input<Schema>> | undefined {
    const tree = this.yamlTree(path);
    return tree && conformed(tree, schema, this.report);
  }
}

export function parseYamlMap(
  text: string,
  path: string,
  report: Report,
  firstLine = 1,
): Tree<Record<string, unknown>> | undefined {
  const tree = parseYaml(text, path, report, firstLine);
  if (!tree || isMap(tree.data)) return tree as Tree<Record<string, unknown>> | undefined;
  const fault = tree.data === null ? 'is empty' : 'must be a map of keys to values';
  report('load', { file: path, line: firstLine, column: 1 }, `This file ${fault}.`);
  return undefined;
}

export function conformed<Schema extends z.ZodType>(
  tree: Tree<Record<string, unknown>>,
  schema: Schema,
  report: Report,
  rule: 'schema' | 'load' = 'schema',
): Conformed<z.input<Schema>> {
  const dropped = conform(tree, schema, report, rule);
  return Object.assign(tree as Tree<Partial<z.input<Schema>>>, { dropped });
}

/** The project path of `relative`, as written in `file`. An absolute path stays so, and is refused on reading. */
export function besideFile(file: string, relative: string): string {
  const path = relative.replaceAll('\\', '/');
  return posix.isAbsolute(path) ? path : posix.join(posix.dirname(file), path);
}
