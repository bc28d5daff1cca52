import { posix } from 'node:path';
import type { Report } from '../findings/finding.ts';
import { withoutComments } from '../process/comments.ts';
import { takeHeading } from '../process/heading.ts';
import { playable } from '../process/playable.ts';
import { firstWay } from '../process/walk.ts';
import { parsePassage, splitFrontMatter } from '../read/front-matter.ts';
import { checkId, humanize } from '../read/graph.ts';
import { LIMITS } from '../read/limits.ts';
import { conformed, type Reader } from '../read/reader.ts';
import { proseRunbookSchema, runbookSchema, type RunbookData } from '../read/schemas/runbook.ts';
import { isMap, type Tree } from '../read/tree.ts';
import { checkRoutes } from './check-routes.ts';
import { checkSteps } from './check-steps.ts';
import { draftSteps, type WrittenStep } from './drafts.ts';
import { runbookFlow } from './flow.ts';
import { ENDS, isForward, targetsOf } from './model.ts';
import type { Input, Runbook, Step, WrittenRunbook } from './model.ts';
import { routeSteps } from './routes.ts';

type Untyped = Tree<Record<string, unknown>>;
type Body = Partial<RunbookData['runbook']>;

export function readRunbook(reader: Reader, path: string): Runbook | undefined {
  const { report } = reader;
  const { tree, markdown = [] } = readFile(reader, path);
  if (!tree) return undefined;
  const written = isMap(tree.data.runbook) ? tree.data.runbook : {};
  const items = [written.steps ?? []].flat();
  const isProse = written.profile === 'P0' && items.length === 0;
  const refusal = isProse ? undefined : refusalOf(items);
  if (refusal) {
    report('load', tree.placeOfKey(tree.data, 'runbook'), refusal);
    return undefined;
  }
  const list = Array.isArray(written.steps) ? written.steps : written;
  const writtenSteps = items.map((value, index): WrittenStep => ({
    value,
    place: tree.placeOf(list, index),
    faults: [],
  }));
  const file = conformed(
    tree,
    isProse ? proseRunbookSchema : runbookSchema,
    keepingFaults(writtenSteps, report),
  );
  // The schema drops a map that lacks a required key, but mends it in place first.
  const body = written as Body;

  const holder = body.id === undefined ? file.data : body;
  const id = holder.id ?? posix.parse(path).name;
  const place = file.placeOfKey(holder, 'id');
  if (!checkId(id, place, report)) return undefined;
  reader.graphId = id;

  const declared = { capabilities: [...new Set(body.capabilities)], inputs: readInputs(body, file) };
  const drafts = draftSteps(writtenSteps, file, report);
  routeSteps(drafts, file);
  checkSteps(drafts, declared);
  checkRoutes(drafts);

  const steps = drafts.map(({ step }) => step);
  const targets = new Set(steps.flatMap(({ routes }) => targetsOf(routes)));
  const { heading, lines } = takeHeading(withoutComments(markdown));
  const runbook: WrittenRunbook = {
    kind: 'runbook',
    id,
    title: body.title || file.data.title || heading || humanize(id),
    summary: body.summary ?? file.data.summary ?? body.description ?? file.data.description,
    place,
    anchors: [],
    citations: [],
    ...declared,
    steps,
    ends: ENDS.filter((end) => targets.has(end)),
    story: happyPath(steps),
    prose: lines.join('\n').trim(),
  };
  return { ...runbook, ...playable(runbookFlow(runbook)) };
}

function readFile(reader: Reader, path: string): { tree?: Untyped; markdown?: string[] } {
  if (/\.json$/i.test(path)) return { tree: reader.jsonTree(path) };
  if (/\.ya?ml$/i.test(path)) return { tree: reader.yamlTree(path) };
  const text = reader.text(path);
  const file = text === undefined ? undefined : splitFrontMatter(text, path, reader.report);
  return file ? { tree: parsePassage(file.head, path, reader.report), markdown: file.body.lines } : {};
}

function refusalOf(items: unknown[]): string | undefined {
  if (items.length === 0)
    return '"runbook" must be a map with a "profile" and at least one step under "steps".';
  if (items.length > LIMITS.states) {
    return `This runbook has ${items.length} steps, past the limit of ${LIMITS.states}. Split it.`;
  }
  const retries = items.filter((item) => isMap(item) && item.retry).length;
  if (retries <= LIMITS.variables) return undefined;
  return `This runbook has ${retries} steps that retry, past the limit of ${LIMITS.variables}. Split it.`;
}

/** Notes what the schema says of each step, for its place on the page. */
const keepingFaults =
  (steps: WrittenStep[], report: Report): Report =>
  (rule, place, message, detail) => {
    const index = /^runbook\/steps\/(\d+)/.exec(detail?.element ?? '')?.[1];
    steps[Number(index)]?.faults.push(
      message.replace(/ in "runbook\.steps\[\d+\]"|runbook\.steps\[\d+\]\./, ''),
    );
    // Steps that the schema drops are kept here, so the list has not run empty.
    if (detail?.element !== 'runbook/steps') report(rule, place, message, detail);
  };

function readInputs({ inputs }: Body, file: Tree): Input[] {
  const entries = Array.isArray(inputs)
    ? inputs.map((input) =>
        typeof input === 'string' ? ([input, null] as const) : ([input.name, input] as const),
      )
    : file.entries(inputs);
  return Array.from(new Map<string, (typeof entries)[number][1]>(entries), ([name, input]) => {
    if (!isMap(input)) return { name, description: input?.toString() };
    // As typed, so that the version 1.10 does not become 1.1.
    const initial = file.spots.get(input)?.entries.get('default')?.typed ?? input.default;
    const isShown = typeof initial === 'string' && input.default !== null;
    return { name, description: input.description, initial: isShown ? initial : undefined };
  });
}

function happyPath(steps: Step[]): string[] {
  if (steps.length === 0) return [];
  const exits = new Map(steps.map(({ key, routes }) => [key, targetsOf(routes.filter(isForward))]));
  const stops = steps.filter(({ key }) => exits.get(key)!.length === 0).map(({ key }) => key);
  return firstWay(steps[0]!.key, [...ENDS, ...stops], (key) => exits.get(key) ?? []);
}
