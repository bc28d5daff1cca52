import { posix } from 'node:path';
import { startOf, type Report } from '../findings/finding.ts';
import { withoutComments } from '../process/comments.ts';
import { fencesIn, type Fence } from '../process/fences.ts';
import { takeHeading } from '../process/heading.ts';
import { playable } from '../process/playable.ts';
import { parseLooseFrontMatter, parsePassage, splitFrontMatter } from '../read/front-matter.ts';
import type { MarkdownFile } from '../read/front-matter.ts';
import { checkId, humanize } from '../read/graph.ts';
import { conformed, type Reader } from '../read/reader.ts';
import { guardrailsSchema, workflowSchema } from '../read/schemas/workflow.ts';
import { checkAttributes } from './check-attributes.ts';
import { checkDescription, checkLifecycle } from './check-lifecycle.ts';
import { workflowFlow } from './flow.ts';
import { lifecycleOf } from './lifecycle.ts';
import type { Guardrails, Workflow, WrittenWorkflow } from './model.ts';
import { nodesOf } from './nodes.ts';
import { readDot } from './read-dot.ts';
import { readInline } from './read-inline.ts';
import { listOf, Unreadable, valueOf } from './written-graph.ts';

export function readWorkflow(reader: Reader, path: string): Workflow | undefined {
  const text = reader.text(path);
  const file = text === undefined ? undefined : splitFrontMatter(text, path, reader.report);
  if (!file) return undefined;
  try {
    const workflow = readParts(reader, path, file);
    return { ...workflow, ...playable(workflowFlow(workflow)) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    reader.report('load', error.place, error.message);
    return undefined;
  }
}

function readParts(reader: Reader, path: string, { head, body }: MarkdownFile): WrittenWorkflow {
  const { report } = reader;
  // Real files often slip in the parts that only describe, and those must not cost them their page.
  const warn: Report = (_rule, ...rest) => report('workflow-metadata', ...rest);
  const tree = parseLooseFrontMatter(head, path, warn);
  const matter = tree && conformed(tree, workflowSchema, warn);
  const data = matter?.data ?? {};
  const stem = posix.parse(path).name;
  const id = data.name ?? stem;
  const place = matter?.placeOfKey(data, 'name') ?? startOf(path);
  if (checkId(id, place, (rule, at, message) => report(rule, at, message.replace('an "id"', 'a "name"')))) {
    reader.graphId = id;
  }
  if (id !== stem) {
    report('workflow-metadata', place, `The name "${id}" differs from the file's, "${stem}".`, {
      element: 'name',
    });
  }

  const fences = fencesIn(body);
  const dot = fences.find(({ language }) => language === 'dot');
  const graph = dot ? readDot(dot, path, report) : readInline(body, path, report);
  if (!graph)
    throw new Unreadable(place, 'This workflow has no graph. Add a "dot" fence, or a "states:" list.');
  const nodes = nodesOf(graph);
  checkAttributes(graph, nodes, report);
  const lifecycle = lifecycleOf(graph, nodes);
  checkLifecycle(lifecycle, graph.place, report);
  const { description } = data;
  if (description) checkDescription(description, lifecycle, matter!.placeOf(data, 'description'), report);

  const { heading, lines } = takeHeading(withoutComments(body.lines));
  const { line } = graph.place;
  const source =
    dot ?? fences.find((each) => each.firstLine <= line && line < each.firstLine + each.lines.length);
  const advice = fences.find((each) => /^ya?ml$/.test(each.language) && each.lines.some(opensGuardrails));
  const { guardrails, isAll } = readGuardrails(advice, path, warn);
  if (advice && isAll) lines.fill('', advice.start, advice.end);

  const goal = valueOf(graph, 'goal');
  return {
    kind: 'workflow',
    id,
    title: data.title || heading || humanize(id),
    summary: goal ?? description,
    place,
    anchors: [],
    citations: [],
    ...lifecycle,
    goal,
    description,
    scope: data.scope,
    categories: data.applies_to ?? [],
    vars: listOf(valueOf(graph, 'vars')),
    createReview: data.hooks?.[0]?.skill ?? data.create_review,
    guardrails,
    prose: lines.join('\n'),
    graphLine: source?.start,
  };
}

const opensGuardrails = (line: string): boolean => line.trimStart().startsWith('guardrails:');

/** `isAll` tells whether the fence holds nothing else, so that the prose loses nothing without it. */
function readGuardrails(
  fence: Fence | undefined,
  path: string,
  report: Report,
): { guardrails: Guardrails; isAll: boolean } {
  const tree = fence && parsePassage({ ...fence, lines: fence.lines.map(quoteSentence) }, path, report);
  const file = tree && conformed(tree, guardrailsSchema, report);
  const { always = [], ask_first: askFirst = [], never = [] } = file?.data.guardrails ?? {};
  const isAll = file?.dropped.length === 0 && Object.keys(file.data).length === 1;
  return { guardrails: { always, askFirst, never }, isAll };
}

/** A guardrail is a sentence, even where YAML would take it for a map or refuse it. */
function quoteSentence(line: string, index: number, lines: string[]): string {
  const [, bullet, text] = /^(\s*- )([^\s"'[{|>].*)$/.exec(line) ?? [];
  if (bullet === undefined) return line;
  const runsOn = (lines[index + 1] ?? '').search(/\S/) >= bullet.length;
  return runsOn ? line : bullet + JSON.stringify(text!.trim());
}
