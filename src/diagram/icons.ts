import type { DiagramLine, DiagramNode } from './diagram.ts';

const RING = 'M1 7a6 6 0 1 0 12 0A6 6 0 1 0 1 7';

/** Strokes on a square of 14. */
export const ICONS = {
  screen: 'M1 2h12v8H1zM5 13h4M7 10v3',
  step: 'M1.5 2h11v4h-11zM1.5 8h11v4h-11zM4 4h.1M4 10h.1',
  stage: 'M4 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  subflow: 'M1 1h5v5H1zM8 8h5v5H8zM3.5 6v4.5H8',
  choice: 'M7 1l6 6-6 6-6-6z',
  exit: `${RING}M5.5 5.5h3v3h-3z`,
  success: `${RING}M4.5 7.2l1.8 1.8 3.2-3.7`,
  failure: `${RING}M5 5l4 4M9 5l-4 4`,
  entity: 'M1 2h12v10H1zM1 5.5h12M5 5.5V12',
  page: 'M3 1h5l3 3v9H3zM8 1v3h3',
  graph: 'M5 1h4v4H5zM1 9h4v4H1zM9 9h4v4H9zM3 9V7h8v2M7 5v2',
  out: 'M3 7h8M8 4l3 3-3 3',
  cross: 'M4 4l6 6M10 4l-6 6',
  loop: 'M10.7 8.5A4 4 0 1 1 10.5 5M11 2.5v3H8',
  key: 'M2 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6 7h6v2M10 7v2',
  more: 'M3.5 7h.1M7 7h.1M10.5 7h.1',
  decision: 'M5 5.3a2 2 0 1 1 2.8 1.9Q7 7.6 7 8.3M7 10.7v.1',
  unreachable: 'M3.5 7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0M4.5 9.5l5-5',
  planned: 'M7 3.5V7l2.5 1.5',
  added: 'M4 7h6M7 4v6',
  removed: 'M4 7h6',
  changed: 'M3.5 8Q5 4.5 7 7t3.5-1',
};

export type Icon = keyof typeof ICONS;

export function nodeIcon({ shape, tone }: DiagramNode): Icon {
  if (shape !== 'exit') return shape;
  if (tone === 'success') return 'success';
  return tone === 'danger' ? 'failure' : 'exit';
}

export const lineIcon = ({ icon, tone, change }: DiagramLine): Icon | undefined =>
  change ?? (icon === 'out' && tone === 'danger' ? 'cross' : icon);
