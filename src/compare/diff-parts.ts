import { diffArrays } from 'diff';
import { indexBy } from '../process/index-by.ts';
import type { Edit, PartChange } from './model.ts';
import type { Part, Value } from './parts/part.ts';

/** Past this many moves, every part that is not where it was counts as moved. */
const MOST_MOVES = 200;
/** All that is told of a removed part: what sets it apart from its namesakes. */
const TELLING = new Set(['guard', 'when']);
const SEPARATORS = { prose: ' · ', code: ', ', block: '\n' };

const keyOf = ({ type, id }: Part): string => `${type} ${id}`;

function editOf(name: string, before: Value | undefined, after: Value | undefined): Edit[] {
  if (before?.meaning === after?.meaning) return [];
  const { style, items } = (after ?? before)!;
  if (before?.sample && (before.sample === 'closed' || after?.sample !== 'open')) {
    return [{ name, style, after: after?.text, isWithheld: true }];
  }
  if (items && (!before || before.items)) {
    const beyond = (own?: Value, other?: Value): string | undefined => {
      const shared = new Set(other?.items);
      return own?.items!.filter((item) => !shared.has(item)).join(SEPARATORS[style]) || undefined;
    };
    const [left, came] = [beyond(before, after), beyond(after, before)];
    if (left ?? came) return [{ name, style, before: left, after: came, isList: true }];
  }
  // `true` and `"true"` read alike.
  const shown = before?.text === after?.text ? 'meaning' : 'text';
  return [{ name, style, before: before?.[shown], after: after?.[shown] }];
}

function editsOf(before: Part | undefined, after: Part | undefined): Edit[] {
  const names = new Set([...(after?.values.keys() ?? []), ...(before?.values.keys() ?? [])]);
  return [...names].flatMap((name) => editOf(name, before?.values.get(name), after?.values.get(name)));
}

/** For each new part, the old one that it continues. Among namesakes, the most alike are paired first. */
function pair(before: Part[], after: Part[]): Map<Part, Part> {
  const meaningOf = ({ values }: Part, names = [...values.keys()].toSorted()): string =>
    JSON.stringify(names.map((name) => [name, values.get(name)?.meaning]));
  const likenesses = [meaningOf, (part: Part) => meaningOf(part, [...TELLING]), () => ''];
  const pairs = new Map<Part, Part>();
  for (const likeness of likenesses) {
    const taken = new Set(pairs.values());
    const free = before.filter((part) => !taken.has(part)).toReversed();
    const alike = indexBy(free, (part) => keyOf(part) + likeness(part));
    for (const part of after.filter((each) => !pairs.has(each))) {
      const match = alike(keyOf(part) + likeness(part)).pop();
      if (match) pairs.set(part, match);
    }
  }
  return pairs;
}

/** The fewest parts whose moving explains the new order. One that only made room for another has not moved. */
function movesOf(before: Part[], after: Part[], pairs: Map<Part, Part>): Map<Part, Edit> {
  const [wasIn, isIn] = [before, after].map((parts) => indexBy(parts, ({ rankedIn }) => rankedIn ?? ''));
  const moves = new Map<Part, Edit>();
  for (const group of new Set(after.flatMap(({ rankedIn }) => rankedIn ?? []))) {
    const ranks = new Map(
      [wasIn!(group), isIn!(group)].flatMap((parts) => parts.map((part, at) => [part, at + 1])),
    );
    const stayed = isIn!(group).filter((part) => pairs.get(part)?.rankedIn === group);
    const oldRank = (part: Part): number => ranks.get(pairs.get(part)!)!;
    const earlier = stayed.toSorted((a, b) => oldRank(a) - oldRank(b));
    const moved =
      diffArrays(earlier, stayed, { maxEditLength: MOST_MOVES })?.flatMap((run) =>
        run.added ? run.value : [],
      ) ?? stayed.filter((part, index) => part !== earlier[index]);
    for (const part of moved) {
      moves.set(part, {
        name: 'order',
        style: 'code',
        before: `${oldRank(part)}`,
        after: `${ranks.get(part)}`,
      });
    }
  }
  return moves;
}

export function diffParts(before: Part[], after: Part[]): PartChange[] {
  const pairs = pair(before, after);
  const moves = movesOf(before, after, pairs);
  const kept = new Set(pairs.values());
  const headOf = ({ type, id, title, drawnAs }: Part) => ({ type, id, title, drawnAs });

  const present = after.flatMap((part): PartChange | [] => {
    const old = pairs.get(part);
    const parts = diffParts(old?.parts ?? [], part.parts);
    const edits = editsOf(old, part).concat(moves.get(part) ?? []);
    if (old)
      return edits.length + parts.length > 0 ? { ...headOf(part), change: 'changed', edits, parts } : [];
    const untitled = edits.filter((edit) => edit.after !== part.title);
    return { ...headOf(part), change: 'added', edits: untitled, parts };
  });
  const removed = before
    .filter((part) => !kept.has(part))
    .map((part): PartChange => ({
      ...headOf(part),
      change: 'removed',
      edits: editsOf(part, undefined).filter(({ name }) => TELLING.has(name)),
      parts: diffParts(part.parts, []),
    }));
  return [...present, ...removed];
}

export const allChanges = (changes: PartChange[]): PartChange[] =>
  changes.flatMap((change) => [change, ...allChanges(change.parts)]);
