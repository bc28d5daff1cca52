import type { Path } from '../flow/machine.ts';

/** What a step of a tour shows. Every `{word}` is filled in. */
export interface Scene {
  intro?: boolean;
  chapter?: string;
  say?: string;
  /** Shown in place of the screen. Where it has no title, the state's is used. */
  card?: { title?: string; body?: string };
  /** The nodes with a `when` that are drawn. */
  reveal: string[];
  focus: string[];
  press?: string;
  /** Counted from 1. */
  row?: number;
}

export interface TourStep extends Scene {
  /** The step is shown after the first `moves` moves of the tour's path number `path`. */
  path: number;
  moves: number;
}

/** A tutorial.yaml that fits its flow. */
export interface Tour {
  title: string;
  audience?: string;
  appName?: string;
  locale?: string;
  stage: 'screen' | 'diagram';
  /** One path from the scenario, and one more for each `cut`. */
  paths: Path[];
  steps: TourStep[];
}
