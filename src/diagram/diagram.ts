/** What every kind of graph is drawn from. It has no coordinates. */
export interface Diagram {
  /** The picture's accessible name. */
  title: string;
  /** Down, unless given. */
  direction?: 'down' | 'right';
  /** The id of the graph whose player marks its current state here. */
  follows?: string;
  nodes: DiagramNode[];
  edges: DiagramEdge[];
}

export type Shape = 'screen' | 'step' | 'stage' | 'subflow' | 'exit' | 'choice' | 'entity' | 'page' | 'graph';
export type Tone = 'neutral' | 'success' | 'warning' | 'danger';
export type Mark = 'decision' | 'unreachable' | 'planned';
export type Change = 'added' | 'removed' | 'changed';

export interface DiagramNode {
  id: string;
  title: string;
  shape: Shape;
  /** A few small words under the title: an actor, a route. */
  caption?: string;
  href?: string;
  /** Shown on hover, after the title. */
  tooltip?: string;
  tone?: Tone;
  /** Drawn first, on top. */
  start?: boolean;
  /** On the main story. */
  spine?: boolean;
  marks?: Mark[];
  change?: Change;
  lines?: DiagramLine[];
  /** Names that a script can light this node up by, such as the personas who reach it. */
  groups?: string[];
}

/** A small line inside a node: a folded way out, a self-transition, a field. */
export interface DiagramLine {
  text: string;
  icon?: 'out' | 'loop' | 'key' | 'more';
  tone?: Tone;
  href?: string;
  /** Shown on hover. */
  tooltip?: string;
  /** The ids of the transitions that this line accounts for. */
  transitions?: string[];
  /** The folded exits that this line stands for. */
  states?: string[];
  marks?: Mark[];
  change?: Change;
}

export interface DiagramEdge {
  from: string;
  to: string;
  label?: string;
  tooltip?: string;
  tone?: Tone;
  dashed?: boolean;
  spine?: boolean;
  transitions?: string[];
  change?: Change;
  groups?: string[];
}
