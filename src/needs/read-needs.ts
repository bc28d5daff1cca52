import { reportInto, sortFindings, type Finding } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { Flow } from '../flow/model.ts';
import type { Unit } from '../read/discover.ts';
import { findCitations } from '../read/graph.ts';
import { conformed, type Reader } from '../read/reader.ts';
import { EVIDENCE_KINDS, needsSchema, type EvidenceData, type NeedData } from '../read/schemas/needs.ts';
import { isMap, type Tree } from '../read/tree.ts';
import { parseYaml } from '../read/yaml.ts';
import type { Ui } from '../screens/ui.ts';
import {
  evidenceElement,
  isGap,
  isProof,
  needElement,
  type Evidence,
  type Need,
  type Needs,
} from './model.ts';
import { checkBinding, readBinding, scenarioFault, type Binding } from './read-binding.ts';

const NOT_MET = 'No need of this file counts as met until that is mended.';
const MOST_MISFITS_LISTED = 10;

/** Reads the needs and the binding beside a flow, with every check that its folder alone can settle. */
export function readNeeds(reader: Reader, unit: Unit, flow: Flow, ui: Ui | undefined): Needs | undefined {
  const { needs: path, binding } = unit.companions;
  if (binding !== undefined) checkBinding(reader, binding);
  if (path === undefined) return undefined;
  const text = reader.text(path);
  const tree = text === undefined ? undefined : parseYaml(text, path, reader.report);
  if (!tree) return undefined;
  if (!isMap(tree.data)) {
    reader.report('schema', tree.placeAt(0), 'A needs file must be a map with the key "needs".', {
      element: 'needs',
    });
    return { understood: false, items: [], plannedStates: [], plannedNodes: [], citations: [] };
  }

  const misfits: Finding[] = [];
  const file = conformed(tree as Tree<Record<string, unknown>>, needsSchema, reportInto(misfits));
  const { id, summary, needs = [] } = file.data;
  const items = needs.map((need) => readNeed(file, need));
  const understood = misfits.length === 0;
  if (understood) {
    if (id !== flow.id) {
      const message = `These needs have the id "${id}", and the flow beside them has "${flow.id}".`;
      reader.report('needs-place', file.placeOf(file.data, 'id'), message, { element: 'needs' });
    }
    checkNeeds(items, flow, reader);
    checkOwnEvidence(items, { reader, flow, ui, binding });
  } else {
    reportShape(misfits, reader);
  }
  return {
    summary,
    understood,
    items,
    plannedStates: planned(items, 'state'),
    plannedNodes: planned(items, 'node'),
    citations: understood ? findCitations(file) : [],
  };
}

/** A file in another shape misfits in every need. One finding tells the author as much as a hundred. */
function reportShape(misfits: Finding[], { report }: Reader): void {
  const [first, ...others] = sortFindings(misfits);
  const notes = others.slice(0, MOST_MISFITS_LISTED).map(({ message, place }) => ({ message, place }));
  const more = others.length > 0 ? ` It is one of ${misfits.length} misfits.` : '';
  report('schema', first!.place, `${first!.message}${more} ${NOT_MET}`, { element: 'needs', notes });
}

function readNeed(file: Tree, data: NeedData): Need {
  const { id, need, missing, note, evidence = [] } = data;
  const items = evidence.map((item) => readEvidence(file, item));
  return { id, need, missing, note, evidence: items, place: file.placeOf(data) };
}

function readEvidence(file: Tree, data: EvidenceData): Evidence {
  const keys: Partial<Record<string, string>> = data;
  const kind = EVIDENCE_KINDS.find((each) => each in keys)!;
  const inApp = keys.source ?? keys.test ?? keys.in ?? keys.binding;
  return { kind, value: keys[kind]!, name: keys.name, file: inApp, place: file.placeOf(data, kind) };
}

function checkNeeds(needs: Need[], flow: Flow, { report }: Reader): void {
  const built = new Set(flow.states.filter(({ source }) => source !== undefined).map(({ id }) => id));
  const firsts = new Map<string, Need>();
  for (const need of needs) {
    const { id, place, evidence } = need;
    const element = needElement(id);
    const first = firsts.get(id);
    if (first) {
      const notes = [{ message: 'The first one is here.', place: first.place }];
      report('need-twice', place, `The need id "${id}" is given twice.`, { element, notes });
    } else {
      firsts.set(id, need);
    }
    if (!isGap(need) && !evidence.some(isProof)) {
      const message = `The need "${id}" has no source, test, scenario or setting to show that it is met. Add one, or say what is "missing".`;
      report('need-no-evidence', place, message, { element });
    }
    if (!isGap(need) || flow.status !== 'captured') continue;
    for (const item of evidence.filter(({ kind, value }) => kind === 'state' && built.has(value))) {
      const message = `The gap "${id}" cites the state "${item.value}", whose "source" says that it is built.`;
      report('need-names-built', item.place, message, { element: evidenceElement(need, item) });
    }
  }
}

interface Folder {
  reader: Reader;
  flow: Flow;
  ui: Ui | undefined;
  binding: string | undefined;
}

function checkOwnEvidence(needs: Need[], { reader, flow, ui, binding: bindingPath }: Folder): void {
  const states = new Set(flow.states.map(({ id }) => id));
  const nodes = new Set(ui?.nodes.map(({ id }) => id));
  let binding: Binding | undefined;
  const faultOf = ({ kind, value }: Evidence): string | undefined => {
    if (kind === 'scenario') {
      if (bindingPath === undefined) return `The scenario "${value}" needs a binding.yaml beside the flow.`;
      binding ??= readBinding(reader, bindingPath);
      return scenarioFault(binding, bindingPath, value, flow.id);
    }
    const known = kind === 'state' ? states : nodes;
    return known.has(value) ? undefined : `This flow has no ${kind} "${value}".${didYouMean(value, known)}`;
  };

  for (const need of needs) {
    for (const item of need.evidence.filter(({ file }) => file === undefined)) {
      const fault = faultOf(item);
      if (fault === undefined) continue;
      item.invalid = true;
      reader.report('evidence-unresolved', item.place, fault, { element: evidenceElement(need, item) });
    }
  }
}

function planned(needs: Need[], kind: 'state' | 'node'): string[] {
  const citedBy = (citing: Need[]): Set<string> =>
    new Set(
      citing.flatMap(({ evidence }) => evidence.flatMap((item) => (item.kind === kind ? item.value : []))),
    );
  const built = citedBy(needs.filter((need) => !isGap(need)));
  return [...citedBy(needs.filter(isGap))].filter((id) => !built.has(id));
}
