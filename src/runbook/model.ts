import type { Place } from '../findings/finding.ts';
import type { Playable } from '../process/playable.ts';
import type { GraphHeader } from '../read/graph.ts';
import type { StepData } from '../read/schemas/runbook.ts';

export const ENDS = ['end:success', 'end:failed', 'end:aborted'] as const;
export type End = (typeof ENDS)[number];

export const isEnd = (target: string | undefined): target is End => ENDS.some((end) => end === target);

/** `unknown` stands for a risk that is needed or written, but cannot be read. It is never taken for safe. */
export type Risk = NonNullable<StepData['risk']> | 'unknown';

export const isDangerous = (risk: Risk | undefined): risk is 'destructive' | 'irreversible' | 'unknown' =>
  risk === 'destructive' || risk === 'irreversible' || risk === 'unknown';

export interface Route {
  kind: 'next' | 'branch' | 'retry' | 'fail' | 'rollback';
  /** The key of a step, or an end. Absent when `written` names neither. */
  to?: string;
  written: string;
  /** The answer that takes a branch. */
  label?: string;
  escalates?: boolean;
  place: Place;
}

type ShownAsWritten = Partial<
  Pick<
    StepData,
    | 'id'
    | 'kind'
    | 'tool'
    | 'command'
    | 'expect'
    | 'assert'
    | 'question'
    | 'duration'
    | 'until'
    | 'timeout'
    | 'to'
  >
>;

/** Every written step is one of these, whatever is wrong with it. */
export interface Step extends ShownAsWritten {
  /** Unique and safe in a URL: the id, unless that is absent, malformed or taken. */
  key: string;
  number: number;
  title: string;
  risk?: Risk;
  needsApproval: boolean;
  /** The id of another runbook that undoes this step. */
  rollbackRunbook?: string;
  retries?: number;
  routes: Route[];
  /** The messages of its errors, so that nobody follows it unwarned. */
  faults: string[];
  reachable: boolean;
  place: Place;
}

export interface Input {
  name: string;
  description?: string;
  initial?: string;
}

export interface WrittenRunbook extends GraphHeader<'runbook'> {
  capabilities: string[];
  inputs: Input[];
  /** Empty in profile P0, which is prose alone. */
  steps: Step[];
  /** The ends that some route leads to. */
  ends: End[];
  /** The steps of the happy path, and its end. */
  story: string[];
  /** The Markdown under the front matter, without its title. */
  prose: string;
}

export type Runbook = WrittenRunbook & Playable;

export const targetsOf = (routes: readonly Route[]): string[] => routes.flatMap(({ to }) => to ?? []);

export const isForward = ({ kind }: Route): boolean => kind === 'next' || kind === 'branch';

/** The key of the step that undoes `step`. A rollback to nowhere, or to the same harm, undoes nothing. */
export const undoOf = ({ key, routes }: Step): string | undefined =>
  routes.find(({ kind, to }) => kind === 'rollback' && to !== key && !isEnd(to))?.to;

/** What graphs.json says of this kind, beside id, kind, title and url. Each end in use counts as a state. */
export function runbookFacts({ steps, ends }: Runbook): Record<string, unknown> {
  const transitions = steps.flatMap(({ routes }) => targetsOf(routes)).length;
  return { states: steps.length + ends.length, transitions, steps: steps.length };
}
