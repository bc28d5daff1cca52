import { posix } from 'node:path';
import type { Place, Report } from '../findings/finding.ts';
import { LIMITS } from './limits.ts';
import type { Reader } from './reader.ts';
import { FORMAT, ID_PATTERN } from './schemas/common.ts';
import { isMap, type Tree } from './tree.ts';

export const KINDS = ['flow', 'nav', 'domain', 'workflow', 'runbook'] as const;
export type Kind = (typeof KINDS)[number];
export type Status = 'proposed' | 'captured' | 'approved';

/** A `source:` key, or a `path:line` cited in prose. */
export interface Anchor {
  /** As written: `src/dock.ts:31`. */
  source: string;
  /** The part of the graph that carries it, such as `states/atDock`. */
  element: string;
  place: Place;
}

/** What every kind of graph has. Graphs are plain data: they cross threads and are cached. */
export interface GraphHeader<K extends Kind = Kind> {
  kind: K;
  id: string;
  title: string;
  summary?: string;
  status?: Status;
  /** Where the id is written, in the graph's main file. */
  place: Place;
  anchors: Anchor[];
  citations: Anchor[];
}

export const keyOf = ({ kind, id }: { kind: Kind; id: string }): string => `${kind}:${id}`;

export const folderOf = ({ place }: { place: Place }): string => posix.dirname(place.file);

/** `atDock` gives "At dock". */
export function humanize(id: string): string {
  const words = id
    .replace(/([a-z0-9])([A-Z])/g, '$1 $2')
    .replace(/[_.-]+/g, ' ')
    .trim()
    .toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Whether the file is in a format we read. Call it before holding the file to a schema. */
export function isKnownFormat(tree: Tree<Record<string, unknown>>, report: Report): boolean {
  const { schema } = tree.data;
  if (typeof schema !== 'string' || schema === FORMAT) return true;
  const message = `This file is in the format "${schema}", and this flowbook reads "${FORMAT}".`;
  report('format-newer', tree.placeOf(tree.data, 'schema'), message);
  return false;
}

/** An id names a folder of the site, so one that could not is a load error. */
export function checkId(id: string | undefined, place: Place, report: Report): id is string {
  if (id !== undefined && id.length <= LIMITS.idCharacters && ID_PATTERN.test(id)) return true;
  report(
    'load',
    place,
    `This graph needs an "id" of up to ${LIMITS.idCharacters} ASCII letters, digits, ".", "_" and "-".`,
  );
  return false;
}

interface HeaderData {
  id?: string;
  title?: string;
  summary?: string;
  status?: Status;
}

/** The header of a conformed file. With a bad id it reports a load error, and reading can go on. */
export function readHeader<K extends Kind>(reader: Reader, kind: K, tree: Tree<HeaderData>): GraphHeader<K> {
  const { id, title, summary, status } = tree.data;
  const place = tree.placeOfKey(tree.data, 'id');
  if (checkId(id, place, reader.report)) reader.graphId = id;
  return {
    kind,
    id: id ?? '',
    title: title || humanize(id ?? ''),
    summary,
    status,
    place,
    anchors: [],
    citations: [],
  };
}

/** Notes the `source` of `holder` in `anchors`, and returns it. */
export function takeAnchor(
  anchors: Anchor[],
  tree: Tree,
  holder: { source?: string },
  element: string,
): string | undefined {
  const { source } = holder;
  if (source !== undefined) anchors.push({ source, element, place: tree.placeOf(holder, 'source') });
  return source;
}

const CITATION = /(?<![\w./@[\]$+-])[\w.@[\]$+-]+(?:\/[\w.@[\]()$+-]+)+\.[A-Za-z]\w*:\d+(?:-\d+)?/g;
/** The words that can hold one. Searching a word takes time in the square of its length. */
const CITING_WORD = /(?<!\S)(?=\S{1,500}(?!\S))\S*:\d\S*/g;
const UNCITED_KEYS = new Set(['samples', 'examples', 'source', 'evidence']);

/** Every `dir/file.ext:12` or `:12-20` in the prose of a file. */
export function findCitations(tree: Tree): Anchor[] {
  const citations: Anchor[] = [];
  const visit = (holder: unknown, element: string): void => {
    if (!isMap(holder) && !Array.isArray(holder)) return;
    for (const [key, value] of Object.entries(holder)) {
      if (UNCITED_KEYS.has(key)) continue;
      if (typeof value !== 'string') visit(value, `${element}${key}/`);
      else if (/:\d/.test(value)) {
        const place = tree.placeOf(holder, Array.isArray(holder) ? Number(key) : key);
        for (const [source] of (value.match(CITING_WORD) ?? []).join(' ').matchAll(CITATION))
          citations.push({ source, element: element + key, place });
      }
    }
  };
  visit(tree.data, '');
  return citations;
}
