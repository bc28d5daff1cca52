import type { Report } from '../findings/finding.ts';
import type { Flow, FlowState } from '../flow/model.ts';
import type { Ui } from '../screens/ui.ts';
import type { Domain } from './model.ts';
import { namesOf } from './names.ts';
import { checkName } from './reading.ts';

/** Failures that any call can meet, so no action declares them. */
const TRANSPORT_CODES = ['network', 'timeout', '5xx'];

/** Checks what a flow and its screens say of `domain`, which is absent if unnamed or not found. */
export function checkDomainLinks(
  flow: Flow,
  ui: Ui | undefined,
  domain: Domain | undefined,
  report: Report,
): void {
  const invoking = flow.states.filter(({ invoke }) => invoke?.kind === 'action');
  if (domain) for (const state of invoking) checkInvoke(state, domain, report);
  else if (flow.domain && invoking.length > 0) {
    const message = `This flow invokes actions of the domain "${flow.domain.id}", and no domain has that id.`;
    report('invoke-unknown', flow.domain.place, message, { element: 'domain' });
  }
  if (!ui) return;
  checkHolds(flow, ui, domain, report);
  checkChangesNote(flow, ui, domain, report);
}

/** The states of `flow` that invoke an action that writes. */
export function writingStates(flow: Flow, domain: Domain | undefined): string[] {
  if (!domain) return [];
  const { actions } = namesOf(domain);
  return flow.states
    .filter(({ invoke }) => invoke?.kind === 'action' && actions.get(invoke.name)?.writes)
    .map(({ id }) => id);
}

function checkInvoke({ id, invoke, failures }: FlowState, domain: Domain, report: Report): void {
  const { actions } = namesOf(domain);
  const known = { names: actions, what: `an action of the domain "${domain.id}"` };
  checkName(report, 'invoke-unknown', known, { ...invoke!, key: 'invoke', element: `states/${id}/invoke` });
  if (!failures) return;
  const { from, place, classes } = failures;
  if (
    !checkName(report, 'invoke-unknown', known, {
      key: 'from',
      name: from,
      place,
      element: `failures/${id}/from`,
    })
  )
    return;
  const codes = {
    names: new Set([...actions.get(from)!.refusals.map(({ code }) => code), ...TRANSPORT_CODES]),
    what: `a refusal of "${from}", nor one of ${TRANSPORT_CODES.join(', ')}`,
  };
  for (const { name: key, codes: listed } of classes) {
    for (const each of listed) {
      const element = `failures/${id}/${key}/${each.code}`;
      checkName(report, 'refusal-unknown', codes, { key, name: each.code, place: each.place, element });
    }
  }
}

function checkHolds(flow: Flow, ui: Ui, domain: Domain | undefined, report: Report): void {
  for (const { id, holds } of ui.nodes) {
    if (!holds) continue;
    const mention = { key: 'holds', place: holds.place, element: `nodes/${id}/holds` };
    if (!domain) {
      const cause = flow.domain ? `no domain has the id "${flow.domain.id}"` : 'the flow names no "domain"';
      report('holds-unknown', holds.place, `"holds" names "${holds.entity}.${holds.field}", but ${cause}.`, {
        element: mention.element,
      });
      continue;
    }
    const { entities } = namesOf(domain);
    const known = { names: entities, what: `an entity of the domain "${domain.id}"` };
    checkName(report, 'holds-unknown', known, { ...mention, name: holds.entity });
    const fields = entities.get(holds.entity)?.fields;
    if (!fields) continue;
    const names = new Set(fields.map(({ name }) => name));
    checkName(
      report,
      'holds-unknown',
      { names, what: `a field of ${holds.entity}` },
      { ...mention, name: holds.field },
    );
  }
}

function checkChangesNote(
  flow: Flow,
  { changes, place }: Ui,
  domain: Domain | undefined,
  report: Report,
): void {
  const [first] = writingStates(flow, domain);
  if (first === undefined) return;
  const invoke = flow.states.find(({ id }) => id === first)!.invoke!;
  const detail = {
    element: 'changes',
    notes: [{ message: `"${first}" invokes "${invoke.name}", which writes.`, place: invoke.place }],
  };
  if (!changes) {
    const message =
      'This flow changes data and does not tell its user so. Add "changes: { key: <catalog key> }".';
    report('changes-note-missing', place, message, detail);
  } else if (changes.missing !== undefined) {
    report(
      'changes-note-gap',
      changes.place,
      `This flow changes data and has no note that says so: ${changes.missing}`,
      detail,
    );
  }
}
