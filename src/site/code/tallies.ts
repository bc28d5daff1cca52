import { countAnchors, type AnchorStatus } from '../../anchors/model.ts';
import { ofKind, type FlowGraph, type Graph } from '../../book/graphs.ts';
import { compareText, type Finding } from '../../findings/finding.ts';
import type { Level } from '../../findings/rules/index.ts';
import { isGap, type RatedNeed } from '../../needs/model.ts';
import { keyOf } from '../../read/graph.ts';
import type { Site } from '../site.ts';

const LEVELS: Level[] = ['error', 'warning', 'note'];

/** The statuses that occur among these graphs' anchors, each with its count. */
export function anchorTally({ book }: Site, graphs: readonly Graph[]): [AnchorStatus, number][] {
  const anchors = graphs.flatMap((graph) => book.code?.anchors.get(keyOf(graph)) ?? []);
  return Object.entries(countAnchors(anchors)) as [AnchorStatus, number][];
}

/** The levels that occur, gravest first, each with its count. */
export function levelTally(findings: readonly Finding[]): [Level, number][] {
  const byLevel = Map.groupBy(findings, ({ level }) => level);
  return LEVELS.filter((level) => byLevel.has(level)).map((level) => [level, byLevel.get(level)!.length]);
}

/** One list for each rule, gravest first. */
export const byRule = (findings: readonly Finding[]): [Finding, ...Finding[]][] =>
  ([...Map.groupBy(findings, ({ rule }) => rule).values()] as [Finding, ...Finding[]][]).toSorted(
    ([a], [b]) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || compareText(a.rule, b.rule),
  );

export const gapsByFlow = ({ book }: Site): { flow: FlowGraph; gaps: RatedNeed[] }[] =>
  ofKind(book.graphs, 'flow')
    .map((flow) => ({ flow, gaps: book.code?.needs.get(flow.id)?.filter(isGap) ?? [] }))
    .filter(({ gaps }) => gaps.length > 0);
