import type { Diagram, DiagramEdge, DiagramLine, DiagramNode } from '../diagram/diagram.ts';
import type { Translate } from '../words/index.ts';
import type { Domain, Entity, Schema } from './model.ts';
import { namesOf } from './names.ts';

export interface DomainDiagramOptions {
  /** The entities to draw. By default, all. */
  entities?: Entity[];
  hrefOf?: (entity: string) => string | undefined;
}

const FIELD_LINES = 6;
/** Past this, boxes list only keys and references, and a reference to an entity not drawn is a line, not an edge. */
const ROOMY_ENTITIES = 6;

/** The entities that a schema refers to, at any depth. */
const referencesIn = (schema: Schema): string[] => [
  ...(schema.references === undefined ? [] : [schema.references]),
  ...schema.children.flatMap((child) => referencesIn(child.schema)),
];

/** For each entity of the domain that `entity` refers to, the fields that do so. */
export function referencesOf(domain: Domain, entity: Entity): Map<string, string[]> {
  const targets = new Map<string, string[]>();
  for (const { name, schema } of entity.fields ?? []) {
    for (const target of new Set(referencesIn(schema))) {
      if (!namesOf(domain).entities.has(target)) continue;
      targets.getOrInsert(target, []).push(name);
    }
  }
  return targets;
}

/** A box's lines: its key, then its references, then other fields while there is room. */
function linesOf(
  { key, fields = [] }: Entity,
  references: Map<string, string[]>,
  room: number,
  t: Translate,
): DiagramLine[] {
  const leading = new Set([...key, ...[...references.values()].flat()]);
  const all = [...new Set([...leading, ...fields.map(({ name }) => name)])];
  const count = Math.max(room, leading.size);
  // "1 more" would take the room of the field itself.
  const shown = all.length === count + 1 ? all : all.slice(0, count);
  const lines = shown.map((text): DiagramLine => ({ text, icon: key.includes(text) ? 'key' : undefined }));
  const more = all.length - shown.length;
  return more > 0 && count > 0
    ? [...lines, { text: t('domain.moreFields', { count: more }), icon: 'more' }]
    : lines;
}

export function domainDiagram(domain: Domain, t: Translate, options: DomainDiagramOptions = {}): Diagram {
  const { entities = domain.entities, hrefOf } = options;
  const isCrowded = entities.length > ROOMY_ENTITIES;
  const drawn = new Set(entities.map(({ name }) => name));
  const outside = new Set<string>();
  const edges: DiagramEdge[] = [];
  const box = (name: string): DiagramNode => ({
    id: name,
    title: name,
    shape: 'entity',
    href: hrefOf?.(name),
  });

  const nodes = entities.map((entity): DiagramNode => {
    const references = referencesOf(domain, entity);
    const lines = linesOf(entity, references, isCrowded ? 0 : FIELD_LINES, t);
    for (const [to, by] of references) {
      if (isCrowded && !drawn.has(to)) {
        for (const line of lines.filter(({ text }) => by.includes(text))) {
          Object.assign(line, { text: `${line.text} → ${to}`, href: hrefOf?.(to) });
        }
        continue;
      }
      if (!drawn.has(to)) outside.add(to);
      const label = by.length > 1 ? `${by[0]} +${by.length - 1}` : by[0];
      const tooltip = `${entity.name}.${by.join(', ')} → ${to}`;
      edges.push({
        from: entity.name,
        to,
        label: isCrowded && to !== entity.name ? undefined : label,
        tooltip,
        dashed: !drawn.has(to),
      });
    }
    return { ...box(entity.name), lines, marks: entity.planned === undefined ? undefined : ['planned'] };
  });
  return {
    title: t('domain.diagram', { title: domain.title }),
    direction: isCrowded ? 'right' : 'down',
    nodes: [...nodes, ...Array.from(outside, (name) => ({ ...box(name), caption: t('domain.elsewhere') }))],
    edges,
  };
}
