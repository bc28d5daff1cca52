import { posix } from 'node:path';
import { reportInto, type Finding, type Place, type Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { folderOf, keyOf, type GraphHeader } from '../read/graph.ts';
import type { Project } from '../read/project.ts';
import { Reader } from '../read/reader.ts';
import { gapsSchema } from '../read/schemas/gaps.ts';
import { isGap, needElement, type Needs } from './model.ts';

type FlowWithNeeds = GraphHeader<'flow'> & { needs?: Needs };

interface GapsFile {
  path: string;
  /** By flow id, where each of its gaps is listed. Absent when the file could not be read. */
  flows?: Map<string, { place: Place; gaps: Map<string, Place> }>;
}

export interface GapsInput {
  project: Project;
  /** The gaps files in the graphs folder. */
  gapsFiles: readonly string[];
  /** The ids of flows that did not load, about which nothing should be said. */
  brokenFlows: ReadonlySet<string>;
}

/** Checks that the gaps files and the flows' needs agree exactly. */
export function checkGaps(input: GapsInput, flows: readonly FlowWithNeeds[], findings: Finding[]): void {
  const reader = new Reader(input.project);
  const paths = [...input.gapsFiles, ...gapsFileAbove(reader)];
  const byFolder = new Map(paths.map((path) => [posix.dirname(path), readGapsFile(reader, path)]));
  for (const finding of reader.findings) findings.push(finding);

  const flowsBelow = new Map([...byFolder.values()].map((file) => [file, new Map<string, FlowWithNeeds>()]));
  for (const flow of flows) {
    const above = upwardsFrom(folderOf(flow)).flatMap((folder) => byFolder.get(folder) ?? []);
    for (const file of above) flowsBelow.get(file)!.set(flow.id, flow);
    checkListed(flow, above[0], reportInto(findings, keyOf(flow)));
  }

  for (const [file, below] of flowsBelow) {
    for (const [id, { place, gaps }] of file.flows ?? []) {
      const flow = below.get(id);
      if (flow) checkEntries(flow, gaps, reportInto(findings, keyOf(flow)));
      // A file above the graphs folder may well list flows that this run was not given.
      else if (!input.brokenFlows.has(id) && input.gapsFiles.includes(file.path)) {
        const message = `There is no flow "${id}" below this folder.${didYouMean(id, below.keys())}`;
        reportInto(findings)('gap-unknown', place, message, { element: `gaps/${id}` });
      }
    }
  }
}

const upwardsFrom = (folder: string): string[] =>
  folder === '.' ? [folder] : [folder, ...upwardsFrom(posix.dirname(folder))];

function gapsFileAbove(reader: Reader): string[] {
  return upwardsFrom(reader.project.graphs)
    .slice(1)
    .flatMap((folder) => ['yaml', 'yml'].map((ending) => posix.join(folder, `needs.gaps.${ending}`)))
    .filter((path) => reader.bytes(path) !== 'absent')
    .slice(0, 1);
}

function readGapsFile(reader: Reader, path: string): GapsFile {
  const file = reader.yaml(path, gapsSchema);
  const gaps = file?.data.gaps;
  if (!gaps) return { path };
  const flows: GapsFile['flows'] = new Map();
  for (const [flow, ids] of file.entries(gaps)) {
    const places = new Map(ids.map((id, index) => [id, file.placeOf(ids, index)]));
    flows.set(flow, { place: file.placeOfKey(gaps, flow), gaps: places });
  }
  return { path, flows };
}

function checkListed({ id: flow, needs }: FlowWithNeeds, file: GapsFile | undefined, report: Report): void {
  if (!needs?.understood || (file && !file.flows)) return;
  for (const { id, missing, place } of needs.items.filter(isGap)) {
    const detail = { element: needElement(id) };
    if (file?.flows?.get(flow)?.gaps.has(id)) {
      report(
        'need-gap',
        place,
        `The need "${id}" is missing: ${missing!.trim().replace(/\s+/g, ' ')}`,
        detail,
      );
    } else {
      const fix = file
        ? `List it under "${flow}" in ${file.path}.`
        : 'Add a needs.gaps.yaml that lists it, in this folder or one above.';
      report('need-unlisted', place, `The gap "${id}" is not listed. ${fix}`, detail);
    }
  }
}

function checkEntries({ id: flow, needs }: FlowWithNeeds, listed: Map<string, Place>, report: Report): void {
  if (needs?.understood === false) return;
  const byId = new Map(needs?.items.map((need) => [need.id, need]));
  for (const [id, place] of listed) {
    const need = byId.get(id);
    const element = `gaps/${id}`;
    if (!need) {
      const message = `The flow "${flow}" has no need "${id}".${didYouMean(id, byId.keys())}`;
      report('gap-unknown', place, message, { element });
    } else if (!isGap(need)) {
      const notes = [{ message: 'The need is here.', place: need.place }];
      report('gap-met', place, `The need "${id}" is not missing. Take it off this list.`, { element, notes });
    }
  }
}
