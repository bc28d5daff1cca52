import type { Diagram } from '../../diagram/diagram.ts';
import { flowLinksOf } from '../flow/flow-links.ts';
import type { Site } from '../site.ts';

/** How flows start and wait for each other, or nothing where none does. */
export function productMap(site: Site): Diagram | undefined {
  const { t } = site;
  const links = flowLinksOf(site).all;
  if (links.length === 0) return undefined;
  return {
    title: t('home.map'),
    nodes: [...new Set(links.flatMap(({ from, to }) => [from, to]))].map((id) => ({
      id,
      title: site.graph('flow', id)!.title,
      shape: 'graph',
      href: site.graphHref('flow', id),
    })),
    edges: links.map(({ from, to, how }) => ({
      from,
      to,
      label: t(`home.${how}`),
      dashed: how === 'starts',
    })),
  };
}
