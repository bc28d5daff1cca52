// The inline form only looks like YAML: it is read a line at a time, so `@skill:x` needs no quotes.
import type { Place, Report } from '../findings/finding.ts';
import type { Passage } from '../read/front-matter.ts';
import { didYouMean } from '../findings/suggest.ts';
import { listOf, valueOf, WrittenGraph, type Attributes } from './written-graph.ts';

const unquoted = (text: string): string => text.trim().replace(/^["']|["']$/g, '');
const KEPT_KEYS = ['agent', 'actor', 'reviewer_skill'];

/** The graph that `states:` and `transitions:` lists give, if the text has either. */
export function readInline(
  { lines, firstLine }: Passage,
  file: string,
  report: Report,
): WrittenGraph | undefined {
  let graph: WrittenGraph | undefined;
  let list: string | undefined;
  let hasStatesList = false;

  for (const [index, line] of unwrapped(lines).entries()) {
    if (line === '') continue;
    const place = { file, line: firstLine + index, column: lines[index]!.search(/\S/) + 1 };
    const opened = (): WrittenGraph => (graph ??= new WrittenGraph('yaml', place));
    if (!line.startsWith('- ')) {
      const [, key, names] = /^(states|transitions):\s*(\[.*\])?$/.exec(line) ?? [];
      list = key === 'states' && hasStatesList ? undefined : key;
      if (list) opened();
      if (list !== 'states') continue;
      hasStatesList = true;
      for (const name of listOf(names)) opened().declare(unquoted(name), place);
      continue;
    }
    const item = line.slice(2).trim();
    const fields = { attributes: fieldsOf(item, place) };
    const [from, to] = [valueOf(fields, 'from'), valueOf(fields, 'to')];
    const name = /^\{|:(\s|$)/.test(item) ? valueOf(fields, 'name') : unquoted(item);
    const attributes = new Map([...fields.attributes].filter(([key]) => KEPT_KEYS.includes(key)));
    if (from && to) {
      opened().connect({ from, to, attributes, place });
      if (/reviewer_skill:\s*("[^",]*|'[^',]*),/.test(item)) {
        report(
          'workflow-syntax',
          place,
          'Only the first of these gates counts. For several, use a "dot" fence.',
        );
      }
    } else if (list === 'states' && name) opened().declare(name, place, attributes);
    else if (list) {
      const form = list === 'states' ? '- {name: plan, agent: executor}' : '- {from: plan, to: done}';
      report('workflow-syntax', place, `This item is left out. Write it as "${form}".`);
    }
  }
  if (graph) settleEnds(graph, report);
  return graph;
}

/** Trimmed lines without comments. A `- {…}` that a formatter has wrapped is put back on its first line. */
function unwrapped(written: string[]): string[] {
  const lines = written.map((line) => line.split(/(?:^|\s)#/, 1)[0]!.trim());
  let open: number | undefined;
  lines.forEach((line, index) => {
    if (line.startsWith('- ')) open = /^- +\{/.test(line) ? index : undefined;
    else if (/^(states:|transitions:|```|~~~)/.test(line)) open = undefined;
    if (open === undefined || !line.includes('}')) return;
    lines[open] = lines.slice(open, index + 1).join(' ');
    lines.fill('', open + 1, index + 1);
    open = undefined;
  });
  return lines;
}

function fieldsOf(item: string, place: Place): Attributes {
  const fields: Attributes = new Map();
  if (!item.startsWith('{') || !item.includes('}')) return fields;
  for (const field of item.split(/[{},]/)) {
    const colon = field.indexOf(':');
    if (colon > 0)
      fields.set(unquoted(field.slice(0, colon)), { value: unquoted(field.slice(colon + 1)), place });
  }
  return fields;
}

/** Without a list of states the ends supply them. With one, an edge to any other name is left out. */
function settleEnds(graph: WrittenGraph, report: Report): void {
  const isListed = graph.nodes.size > 0;
  for (const edge of graph.edges.splice(0)) {
    const ends = [edge.from, edge.to];
    const unknown = isListed ? ends.find((end) => !graph.nodes.has(end)) : undefined;
    if (ends.includes('*')) {
      report('workflow-wildcard-edge', edge.place, '"*" is not a state, so this transition is left out.');
    } else if (unknown !== undefined) {
      const message = `This transition names "${unknown}", which is not under "states".${didYouMean(unknown, graph.nodes.keys())}`;
      report('workflow-unknown-state', edge.place, message, { element: `states/${unknown}` });
    } else {
      for (const end of ends) graph.declare(end, edge.place);
      graph.connect(edge);
    }
  }
}
