// The words for a change, shared by the pages and the Markdown summary.
import {
  PART_TYPES,
  type Edit,
  type GraphChange,
  type Named,
  type Outcome,
  type PartChange,
} from '../../compare/model.ts';
import { isEnd } from '../../runbook/model.ts';
import { DICTIONARY, type Translate, type WordKey } from '../../words/index.ts';

export const SIGNS = { added: '+', removed: '−', changed: '~', unloaded: '!', unloadedBefore: '?' };
export const TONES = {
  added: 'success',
  removed: 'danger',
  changed: 'warning',
  unloaded: 'danger',
  unloadedBefore: 'neutral',
};

export const outcomeLabel = ({ type, names = [] }: Outcome, t: Translate): string =>
  t(`changes.outcome.${type}`, { count: names.length });

export const titleOf = ({ id, title }: Named, t: Translate): string =>
  isEnd(id) ? t(`runbook.${id}`) : title;

/** The first few of `items`, and the words for the rest. */
export function fewOf<Item>(items: Item[], most: number, t: Translate): { few: Item[]; more?: string } {
  if (items.length <= most + 1) return { few: items };
  return { few: items.slice(0, most), more: t('changes.more', { count: items.length - most }) };
}

/** A property's label, and what is left of its name to be shown as code. */
export function propertyOf({ name }: Edit, t: Translate): { label?: string; path?: string } {
  const [head, ...path] = name.split('.');
  const key = `changes.property.${head}`;
  return Object.hasOwn(DICTIONARY, key) ? { label: t(key as WordKey), path: path.join('.') } : { path: name };
}

export function innerLabel({ type }: PartChange, t: Translate): string | undefined {
  return type === 'transition' || type === 'field' || type === 'refusal' ? t(`changes.${type}`) : undefined;
}

export interface PartSection {
  type: (typeof PART_TYPES)[number];
  title: string;
  parts: PartChange[];
}

const TELLING_ORDER = ['changed', 'added', 'removed'];

export function sectionsOf({ parts }: GraphChange, t: Translate): PartSection[] {
  const byType = Map.groupBy(parts, ({ type }) => type);
  return PART_TYPES.filter((type) => byType.has(type)).map((type) => ({
    type,
    title: t(`changes.parts.${type}`),
    parts: byType
      .get(type)!
      .toSorted((a, b) => TELLING_ORDER.indexOf(a.change) - TELLING_ORDER.indexOf(b.change)),
  }));
}

/** A graph's changes in a line: "States: 2 added, 1 changed · Kit". */
export function tallyOf(graph: GraphChange, ref: string, t: Translate): string {
  const { change, screens } = graph;
  if (change === 'unloaded' || change === 'unloadedBefore') return t(`changes.${change}.why`, { ref });
  const sections = sectionsOf(graph, t).map(({ type, title, parts }) => {
    if (type === 'graph' || type === 'kit' || type === 'tour') return title;
    const counts = [...Map.groupBy(parts, (part) => part.change)];
    return `${title}: ${counts.map(([how, { length }]) => t(`changes.count.${how}`, { count: length })).join(', ')}`;
  });
  const count = new Set(screens.flatMap(({ state, alsoIn }) => [state, ...alsoIn].map(({ id }) => id))).size;
  const ofScreens = `${t('changes.screens')}: ${t('changes.count.changed', { count })}`;
  return [...sections, ...(count > 0 && change === 'changed' ? [ofScreens] : [])].join(' · ');
}
