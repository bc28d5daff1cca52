import { isDangerous, type Risk, type Runbook } from '../../runbook/model.ts';
import type { Workflow, WorkflowTransition } from '../../workflow/model.ts';
import type { Outcome } from '../model.ts';
import { skillText } from '../parts/workflow.ts';
import { befalling } from './reach.ts';

/** A risk that is not known is taken to be destructive. */
const RISK_RANKS: Record<Risk, number> = {
  'read-only': 0,
  'reversible-write': 1,
  destructive: 2,
  unknown: 2,
  irreversible: 3,
};

export function stepOutcomes(before: Runbook, after: Runbook): Outcome[] {
  const earlier = new Map(before.steps.map((step) => [step.key, step]));
  return after.steps.flatMap(({ key, title, risk, needsApproval }) => {
    const was = earlier.get(key);
    const subject = { id: key, title };
    const outcomes: Outcome[] = [];
    if (!was && isDangerous(risk)) outcomes.push({ type: 'dangerAdded', subject });
    if (was && RISK_RANKS[risk ?? 'read-only'] > RISK_RANKS[was.risk ?? 'read-only']) {
      outcomes.push({ type: 'riskRaised', subject });
    }
    if (was?.needsApproval && !needsApproval) outcomes.push({ type: 'approvalDropped', subject });
    return outcomes;
  });
}

function gatesByMove(transitions: WorkflowTransition[]): Map<string, Set<string>> {
  const moves = new Map<string, Set<string>>();
  for (const { from, to, gates } of transitions) {
    const skills = moves.getOrInsert(`${from} → ${to}`, new Set());
    for (const gate of gates) skills.add(skillText(gate));
  }
  return moves;
}

export function gateOutcomes(before: Workflow, after: Workflow): Outcome[] {
  const earlier = gatesByMove(before.transitions);
  return [...gatesByMove(after.transitions)].flatMap(([move, gates]) => {
    const dropped = [...(earlier.get(move) ?? [])].filter((gate) => !gates.has(gate));
    const names = dropped.map((gate) => ({ id: gate, title: gate }));
    return befalling('gatesDropped', names, { id: move, title: move });
  });
}
