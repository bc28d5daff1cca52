import type { Place, Report } from '../findings/finding.ts';
import type { RuleId } from '../findings/rules/index.ts';
import { didYouMean } from '../findings/suggest.ts';
import { takeAnchor, type Anchor } from '../read/graph.ts';
import type { Conformed } from '../read/reader.ts';
import type { ActionData, DomainData, EntityData } from '../read/schemas/domain.ts';
import type { Entity } from './model.ts';

/** What the steps of reading one domain share. */
export interface DomainReading {
  file: Conformed<DomainData>;
  report: Report;
  anchors: Anchor[];
  entities: Known;
  actions: Known;
}

/** A set of names, and how a message calls one of them: "an entity of this domain". */
export interface Known {
  names: Pick<ReadonlySet<string>, 'has' | 'keys'>;
  what: string;
}

export interface Mention {
  /** The key that names it. */
  key: string;
  name: string;
  place: Place;
  element: string;
}

/** Whether the name is known. If not, it is reported under `rule`. */
export function checkName(
  report: Report,
  rule: RuleId,
  { names, what }: Known,
  { key, name, place, element }: Mention,
): boolean {
  if (names.has(name)) return true;
  report(rule, place, `"${key}" names "${name}", which is not ${what}.${didYouMean(name, names.keys())}`, {
    element,
  });
  return false;
}

export const anchored = (
  { anchors, file }: DomainReading,
  holder: { source?: string },
  element: string,
): { element: string; source?: string } => ({ element, source: takeAnchor(anchors, file, holder, element) });

export function readRemarks(
  reading: DomainReading,
  data: EntityData | ActionData,
  name: string,
  element: string,
): Pick<Entity, 'element' | 'source' | 'planned' | 'note'> {
  const { planned, note, source } = data;
  if (planned !== undefined && source !== undefined) {
    const message = `"${name}" is planned, yet has a "source". Remove "planned" if it is built, else "source".`;
    reading.report('planned-built', reading.file.placeOfKey(data, 'planned'), message, { element });
  }
  return { ...anchored(reading, data, element), planned, note };
}
