import { posix } from 'node:path';
import type { Place } from '../findings/finding.ts';
import { humanize } from '../read/graph.ts';
import type { Action, Domain, Entity, Invariant } from './model.ts';

export interface Contents {
  entities: Entity[];
  actions: Action[];
  invariants: Invariant[];
}

/** What one page of a large domain holds. */
export interface Chapter extends Contents {
  /** Unique in the domain, and safe as a folder's name. */
  slug: string;
  /** The file's name in words. Absent for `domain.yaml`, and for a domain of one file. */
  part?: string;
  /** Set when the part is itself too large for one page: the kind of thing held, and which page of how many. */
  piece?: { of: keyof Contents; number: number; count: number };
}

/** The room that each thing takes, against the room on one page. */
const WEIGHTS = { entities: 8, actions: 4, invariants: 2 } as const;
const PAGE = 160;
/** A domain is kept whole for longer than a part is, since splitting it costs the reader a click. */
const WHOLE_DOMAIN = 240;
const KINDS = ['entities', 'actions', 'invariants'] as const;

const weightOf = (contents: Contents): number =>
  KINDS.reduce((sum, kind) => sum + contents[kind].length * WEIGHTS[kind], 0);
const empty = (): Contents => ({ entities: [], actions: [], invariants: [] });

/** The pages of a domain beside its overview. There are none when it all reads well on one. */
export function chaptersOf(domain: Domain): Chapter[] {
  if (weightOf(domain) <= WHOLE_DOMAIN) return [];
  const byFile = new Map(domain.parts.map((file) => [file, empty()]));
  for (const kind of KINDS) {
    for (const item of domain[kind]) (byFile.get(item.place.file)![kind] as { place: Place }[]).push(item);
  }
  const taken = new Set<string>();
  const slugOf = (name: string): string => {
    const wanted =
      name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .slice(0, 80)
        .replace(/^-|-$/g, '') || 'part';
    let slug = wanted;
    for (let count = 2; taken.has(slug); count++) slug = `${wanted}-${count}`;
    taken.add(slug);
    return slug;
  };

  return [...byFile].flatMap(([file, contents]): Chapter[] => {
    const stem = posix.parse(file).name;
    const part = byFile.size === 1 || stem.toLowerCase() === 'domain' ? undefined : humanize(stem);
    const weight = weightOf(contents);
    if (weight <= PAGE) return weight === 0 ? [] : [{ ...contents, slug: slugOf(part ?? 'general'), part }];
    return KINDS.flatMap((kind) => {
      const runs = evenRuns<Entity | Action | Invariant>(contents[kind], PAGE / WEIGHTS[kind]);
      return runs.map((run, index) => ({
        ...empty(),
        [kind]: run,
        slug: slugOf(`${part ?? ''} ${kind} ${runs.length > 1 ? index + 1 : ''}`),
        part,
        piece: { of: kind, number: index + 1, count: runs.length },
      }));
    });
  });
}

/** Cuts a list into as few runs as will do, of about one length. Written order keeps related things together. */
function evenRuns<Item>(items: Item[], longest: number): Item[][] {
  const count = Math.ceil(items.length / longest);
  const edge = (index: number): number => Math.round((index * items.length) / count);
  return Array.from({ length: count }, (_, index) => items.slice(edge(index), edge(index + 1)));
}
