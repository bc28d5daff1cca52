import type { Place, Report } from '../findings/finding.ts';
import { RULES, type RuleId } from '../findings/rules/index.ts';
import { likelyName } from '../findings/suggest.ts';
import { indexBy } from '../process/index-by.ts';
import type { Dropped } from '../read/conform.ts';
import { humanize } from '../read/graph.ts';
import { OTHER_RUNBOOK, RISKS, STEP_ID, type StepData } from '../read/schemas/runbook.ts';
import { isMap, type Tree } from '../read/tree.ts';
import type { Step } from './model.ts';

/** A step while it is being read. */
export interface Draft {
  step: Step;
  /** What fits the schema. */
  data: Partial<StepData>;
  /** The keys that were meant, but had a wrong value or were misspelt. */
  spoilt: Set<string>;
  placeOf(key: keyof StepData): Place;
  /** Reports, and keeps an error with the step. */
  report(rule: RuleId, place: Place, message: string): void;
}

/** An item of `steps`, noted before the schema can drop it. A map is mended in place even if it is dropped. */
export interface WrittenStep {
  value: unknown;
  place: Place;
  faults: string[];
}

export function draftSteps(
  written: WrittenStep[],
  file: Tree & { dropped: Dropped[] },
  report: Report,
): Draft[] {
  const droppedFrom = indexBy(file.dropped, ({ path }) => path.slice(0, 3).join('/'));
  const ids = new Set<string>();

  return written.map(({ value, place, faults }, index) => {
    const data: Partial<StepData> = isMap(value) ? value : {};
    const { id, kind, tool, command, expect, assert, question, duration, until, timeout, to } = data;
    const spoilt = new Set(droppedFrom(`runbook/steps/${index}`).flatMap(keysMeantBy));
    const number = index + 1;
    const isTaken = id !== undefined && ids.has(id);
    const key = id !== undefined && !isTaken && STEP_ID.test(id) ? id : `no-${number}`;
    if (id !== undefined) ids.add(id);
    const needsRisk = spoilt.has('risk') || kind === 'action' || kind === undefined;

    const draft: Draft = {
      data,
      spoilt,
      placeOf: (name) => (name in data ? file.placeOf(data, name) : place),
      report(rule, at, message) {
        if (RULES[rule].level === 'error') faults.push(message);
        report(rule, at, message, { element: `steps/${key}` });
      },
      step: {
        key,
        id,
        number,
        kind,
        title: data.title || (typeof value === 'string' ? value : humanize(id ?? '')) || `#${number}`,
        tool,
        // Pasted into a shell, a final line break would run the command at once.
        command: command?.trimEnd(),
        expect,
        assert,
        question,
        duration,
        until,
        timeout,
        to,
        risk: data.risk ?? (needsRisk ? 'unknown' : undefined),
        needsApproval: data.requires_approval === true || spoilt.has('requires_approval'),
        rollbackRunbook: OTHER_RUNBOOK.test(data.rollback_ref ?? '') ? data.rollback_ref : undefined,
        retries: data.retry?.max,
        routes: [],
        faults,
        reachable: false,
        place,
      },
    };
    if (isTaken)
      draft.report('runbook-duplicate-step', draft.placeOf('id'), `An earlier step has the id "${id}".`);
    return draft;
  });
}

function keysMeantBy({ path, unknown, value }: Dropped): string[] {
  if (path.length !== 4) return [];
  if (!unknown) return [String(path[3])];
  const holdsRisk = typeof value === 'string' && likelyName(value, RISKS) !== undefined;
  return holdsRisk ? ['risk'] : unknown.likely ? [unknown.likely] : [];
}
