import { isAlias, isMap, isScalar, isSeq, LineCounter } from 'yaml';
import type { ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import type { Place, Report } from '../findings/finding.ts';
import { inMegabytes, LIMITS } from './limits.ts';
import { isMap as isDataMap, Tree, type Key, type Spot, type Spots } from './tree.ts';
import { parseOneDocument, TOO_DEEP, type Fail } from './yaml-document.ts';

/** What pasted text brings along. The parser reports only what follows from it. */
const UNSEEN_CAUSES: [sign: RegExp, message: string][] = [
  [/^ *\t/, 'This line is indented with a tab. YAML allows only spaces.'],
  [
    /^ *\u00a0|^[ -]*[\w.]+:\u00a0/,
    'This line has a no-break space where YAML needs a plain one. Type it again.',
  ],
  [/^```/, 'This line is a Markdown fence. Remove it.'],
];

/** Thrown to stop converting at once, when going on could take too long. */
class PastLimit extends Error {}

/**
 * Parses YAML 1.2 into a tree, or reports why not. `firstLine` is for YAML that starts further down its
 * file, as front matter does.
 */
export function parseYaml(text: string, path: string, report: Report, firstLine = 1): Tree | undefined {
  const lineCounter = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: path, line: Math.max(line, 1) + firstLine - 1, column: col };
  };

  const faultyLines = new Set<number>();
  const fail = (offset: number, message: string): void => {
    const place = placeAt(offset);
    // The parser's further complaints about one line only follow from the first.
    if (!faultyLines.has(place.line)) report('load', place, message);
    faultyLines.add(place.line);
  };
  let isDerailed = false;
  const document = parseOneDocument(text, lineCounter.addNewLine, (offset, message) => {
    const start = offset - placeAt(offset).column + 1;
    const line = text.slice(start, start + 200).split('\n', 1)[0]!;
    const cause = UNSEEN_CAUSES.find(([sign]) => sign.test(line))?.[1];
    // After such a line the parser also blames sound ones.
    if (cause || !isDerailed) fail(offset, cause ?? message);
    isDerailed ||= cause !== undefined;
  });
  if (!document) return undefined;

  const converter = new Converter(fail, text.length);
  try {
    const data = converter.convert(document.contents, 0);
    return faultyLines.size > 0 ? undefined : new Tree(path, data, converter.spots, placeAt);
  } catch (error) {
    if (error instanceof PastLimit) return undefined;
    throw error;
  }
}

class Converter {
  readonly spots = new WeakMap<object, Spots>();
  readonly #anchors = new Map<string, ParsedNode>();
  /** An alias keeps its first meaning, even if the anchor's name is given again later. */
  readonly #aliasTargets = new Map<ParsedNode, ParsedNode>();
  readonly #converted = new Set<ParsedNode>();
  readonly #fail: Fail;
  #expandedSize: number;
  #aliasedValues = 0;
  #openAliases = 0;

  constructor(fail: Fail, size: number) {
    this.#fail = fail;
    this.#expandedSize = size;
  }

  convert(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    if (this.#openAliases > 0) this.#aliasedValues++;
    if (isAlias(node)) {
      this.#openAliases++;
      const value = this.convert(this.#follow(node, node.source), depth);
      this.#openAliases--;
      return value;
    }
    if (node.anchor && !this.#converted.has(node)) {
      this.#converted.add(node);
      this.#anchors.set(node.anchor, node);
    }
    if (node.tag) {
      this.#fail(node.range[0], 'YAML tags are not allowed. If this is text that starts with "!", quote it.');
    }
    if (isScalar(node)) return valueOf(node);
    if (depth >= LIMITS.nesting) this.#stop(node, TOO_DEEP);
    return isSeq(node) ? this.#list(node, depth + 1) : this.#map(node, depth + 1);
  }

  #stop(node: ParsedNode, message: string): never {
    this.#fail(node.range[0], message);
    throw new PastLimit();
  }

  #follow(alias: ParsedNode, name: string): ParsedNode {
    const target = this.#aliasTargets.get(alias) ?? this.#anchors.get(name);
    if (!target)
      this.#stop(alias, 'No anchor of this name comes before. If it is text that starts with "*", quote it.');
    this.#aliasTargets.set(alias, target);
    this.#expandedSize += target.range[1] - target.range[0];
    if (this.#expandedSize > LIMITS.fileBytes || this.#aliasedValues > LIMITS.aliasedValues) {
      const limit = `${inMegabytes(LIMITS.fileBytes)} or ${LIMITS.aliasedValues} repeated values`;
      this.#stop(alias, `With its aliases written out, this file passes the limit of ${limit}.`);
    }
    return target;
  }

  #list(node: YAMLSeq.Parsed, depth: number): unknown[] {
    const entries = new Map<Key, Spot>();
    const list = node.items.map((item, index) => {
      entries.set(index, spotOf(item.range[0], item));
      return this.convert(item, depth);
    });
    this.spots.set(list, { start: node.range[0], entries });
    return list;
  }

  #map(node: YAMLMap.Parsed, depth: number): Record<string, unknown> {
    const map: Record<string, unknown> = Object.create(null);
    const entries = new Map<Key, Spot>();
    const written = new Set<string>();
    for (const { key, value } of node.items) {
      const offset = (key ?? node).range[0];
      if (!isScalar(key)) {
        const hint = isMap(key) ? ' If this is text that starts with "{", quote it.' : '';
        this.#fail(offset, `A key must be plain text.${hint}`);
        continue;
      }
      const name = typeof key.value === 'string' ? (valueOf(key) as string) : key.source;
      const data = this.convert(value, depth);
      if (written.has(name)) {
        this.#fail(offset, `The key "${name}" is given twice in this map. Remove or rename one.`);
      } else if (name === '<<' && key.type === 'PLAIN' && [data].flat().every(isDataMap)) {
        for (const base of [data].flat() as Record<string, unknown>[]) this.#merge(base, map, entries);
      } else {
        written.add(name);
        map[name] = data;
        entries.set(name, spotOf(offset, value));
      }
    }
    this.spots.set(map, { start: node.range[0], entries });
    return map;
  }

  #merge(base: Record<string, unknown>, map: Record<string, unknown>, entries: Map<Key, Spot>): void {
    for (const [name, spot] of this.spots.get(base)!.entries) {
      if (entries.has(name)) continue;
      map[name] = base[name];
      entries.set(name, spot);
    }
  }
}

/** Escapes can spell decomposed accents and half characters, which the file's own text no longer has. */
const valueOf = ({ type, value }: Scalar): unknown =>
  type === 'QUOTE_DOUBLE' && typeof value === 'string'
    ? value.replace(/\p{Cs}/gu, '\ufffd').normalize()
    : value;

function spotOf(key: number, node: ParsedNode | null): Spot {
  const isEmpty = node === null || node.range[0] === node.range[1];
  const spot: Spot = { key, value: isEmpty ? key : node.range[0] };
  if (isScalar(node) && typeof node.value !== 'string') spot.typed = node.source;
  return spot;
}
