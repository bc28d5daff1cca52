import type { Location, Log, Message, ReportingDescriptor, Result, ThreadFlowLocation } from 'sarif';
import { isFatal, type Finding, type Note, type Place } from './finding.ts';
import { fingerprintsOf, graphIdOf } from './fingerprint.ts';
import { RULES } from './rules/index.ts';
import { printable } from './text.ts';
import { encodePath } from './uri.ts';

export type ComparedFinding = Finding & { baselineState?: 'new' | 'unchanged' };

export interface SarifRun {
  version: string;
  exitCode: number;
  /** The graphs folder, which keeps the uploads of several folders apart. */
  folder: string;
  /** The app's code that the finding's element is anchored to. */
  codeOf(finding: Finding): { path: string; line?: number } | undefined;
}

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const RULE_INDEX = new Map(Object.keys(RULES).map((id, index) => [id, index]));

/** In a SARIF message, brackets make a link and braces a placeholder. */
export const sarifText = (text: string): string =>
  printable(text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&'));

const messageOf = (text: string): Message & { text: string } => ({ text: sarifText(text) });

/** A SARIF 2.1.0 log. It holds no time and no path of this machine, so the same graphs give the same bytes. */
export function findingsAsSarif(findings: readonly ComparedFinding[], run: SarifRun): string {
  const fingerprints = fingerprintsOf(findings);
  const fatal = findings.filter(isFatal);
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'flowbook', semanticVersion: run.version, rules: describeRules() } },
        automationDetails: { id: `flowbook/${printable(run.folder)}/` },
        originalUriBaseIds: {
          SRCROOT: { description: { text: 'The root of the project that holds the graphs.' } },
          APPROOT: { description: { text: "The root of the app's repository." } },
        },
        columnKind: 'utf16CodeUnits',
        invocations: [
          {
            executionSuccessful: fatal.length === 0,
            exitCode: run.exitCode,
            toolExecutionNotifications: unlessEmpty(
              fatal.map(({ message, place }) => ({
                level: 'error',
                message: messageOf(message),
                locations: [at(place)],
              })),
            ),
          },
        ],
        results: findings.map((finding, index) => resultOf(finding, fingerprints[index]!, run)),
      },
    ],
  };
  return `${JSON.stringify(log, undefined, 2)}\n`;
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

function describeRules(): ReportingDescriptor[] {
  return Object.entries(RULES).map(([id, { level, when, fix }]) => ({
    id,
    shortDescription: messageOf(when),
    fullDescription: messageOf(`${when} ${fix}`),
    help: messageOf(fix),
    defaultConfiguration: { level },
  }));
}

function at({ file, line, column }: Place): Location {
  const artifactLocation = { uri: encodePath(file), uriBaseId: 'SRCROOT' };
  return { physicalLocation: { artifactLocation, region: { startLine: line, startColumn: column } } };
}

function resultOf(finding: ComparedFinding, fingerprint: string, run: SarifRun): Result {
  const { rule, level, message, place, element, notes = [], baselineState } = finding;
  const graph = graphIdOf(finding);
  const name = graph && printable(element ? `${graph}/${element}` : graph);
  const locate = (note: Note): Location => ({ ...at(note.place ?? place), message: messageOf(note.message) });
  const steps = notes.flatMap((note): ThreadFlowLocation[] =>
    note.context ? [{ location: locate(note), state: stateOf(note.context) }] : [],
  );
  const related = [
    ...notes.filter(({ context }) => !context).map(locate),
    ...codeLocation(run.codeOf(finding)),
  ];
  return {
    ruleId: rule,
    ruleIndex: RULE_INDEX.get(rule),
    level,
    message: messageOf(message),
    locations: [{ ...at(place), logicalLocations: name ? [{ fullyQualifiedName: name }] : undefined }],
    relatedLocations: unlessEmpty(related.map((location, index) => ({ id: index + 1, ...location }))),
    codeFlows: steps.length > 0 ? [{ threadFlows: [{ locations: steps }] }] : undefined,
    fingerprints: { 'flowbook/v1': fingerprint },
    baselineState,
  };
}

const stateOf = (context: Record<string, string>): ThreadFlowLocation['state'] =>
  Object.fromEntries(Object.entries(context).map(([name, value]) => [printable(name), messageOf(value)]));

function codeLocation(code: ReturnType<SarifRun['codeOf']>): Location[] {
  if (!code) return [];
  const artifactLocation = { uri: encodePath(code.path), uriBaseId: 'APPROOT' };
  const region = code.line && Number.isSafeInteger(code.line) ? { startLine: code.line } : undefined;
  return [{ physicalLocation: { artifactLocation, region }, message: { text: 'The anchored code.' } }];
}
