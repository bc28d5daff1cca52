import type { Diagram, DiagramEdge, DiagramLine, DiagramNode } from '../../diagram/diagram.ts';
import { referencesOf } from '../../domain/domain-diagram.ts';
import type { Domain } from '../../domain/model.ts';
import { namesOf } from '../../domain/names.ts';
import type { Translate } from '../../words/index.ts';
import type { PartChange } from '../model.ts';

const MOST_LINES = 8;
/** More actions than this would be a wall of boxes, and the list below the picture tells them better. */
const MOST_ACTIONS = 12;

function linesOf({ parts }: PartChange, t: Translate): DiagramLine[] {
  const lines = parts.map(({ id, change }): DiagramLine => ({ text: id, change }));
  if (lines.length <= MOST_LINES + 1) return lines;
  return [
    ...lines.slice(0, MOST_LINES),
    { text: t('diagram.more', { count: lines.length - MOST_LINES }), icon: 'more' },
  ];
}

function targetsOf(domain: Domain, name: string): Set<string> {
  const entity = namesOf(domain).entities.get(name);
  return new Set(entity && referencesOf(domain, entity).keys());
}

/** Only the entities and actions that changed, each with its changed fields or refusals, and what they refer to. */
export function domainChangeDiagram(
  before: Domain,
  after: Domain,
  parts: PartChange[],
  t: Translate,
): Diagram {
  const entities = parts.filter(({ type }) => type === 'entity');
  const actions = parts.filter(({ type }) => type === 'action');
  const edges = entities.flatMap(({ id: from }) => {
    const [was, now] = [targetsOf(before, from), targetsOf(after, from)];
    return [...new Set([...now, ...was])].map((to): DiagramEdge => ({
      from,
      to,
      change: was.has(to) === now.has(to) ? undefined : now.has(to) ? 'added' : 'removed',
    }));
  });
  const box = (id: string): DiagramNode => ({ id, title: id, shape: 'entity' });
  const marked = (part: PartChange): DiagramNode => ({
    ...box(part.id),
    change: part.change,
    lines: linesOf(part, t),
  });
  const changed = new Set(entities.map(({ id }) => id));
  const nodes = [
    ...entities.map(marked),
    ...[...new Set(edges.map(({ to }) => to))].filter((id) => !changed.has(id)).map(box),
    ...(actions.length > MOST_ACTIONS ? [] : actions).map((action) => ({
      ...marked(action),
      id: `action ${action.id}`,
      caption: t('changes.action'),
    })),
  ];
  return { title: after.title, nodes, edges };
}
