import type { Report } from '../findings/finding.ts';
import type { Path } from '../flow/machine.ts';
import type { Flow } from '../flow/model.ts';
import type { Ui } from '../screens/ui.ts';
import type { ContextSet } from './sets.ts';
import type { StateSpace } from './state-space.ts';

/** What a check on the reachable configurations works with. */
export interface Inquiry {
  flow: Flow;
  ui: Ui | undefined;
  space: StateSpace;
  report: Report;
}

/** The path to the first reachable configuration among those given, if there is one. */
export function witness(
  { space }: Inquiry,
  region: Iterable<readonly [string, ContextSet]>,
): Path | undefined {
  const trail = space.firstIn(new Map(region));
  return trail && space.relation.pathOf(trail);
}
