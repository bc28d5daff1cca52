import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadKit, loadUnit } from '../../src/book/load-unit.ts';
import { assembleAndCompare } from '../../src/compare/compare.ts';
import { changeDiagram } from '../../src/compare/diagrams/change-diagram.ts';
import { resolveOptions } from '../../src/book/options.ts';
import { openProject } from '../../src/read/project.ts';
import { translator } from '../../src/words/index.ts';
import { flowFile, writeFiles } from '../support/project.ts';

const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];

export const git = (root, ...args) =>
  execFileSync('git', [...AUTHOR, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' });

export function commitAll(root) {
  git(root, 'init', '--quiet', '--initial-branch=main');
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--allow-empty', '--message=Add graphs');
  return root;
}

/** A repository whose `main` holds `before`, and whose working tree holds `after`. */
export function repository(before, after) {
  const root = commitAll(writeFiles(before));
  for (const path of Object.keys(before)) rmSync(join(root, path));
  return writeFiles(after, root);
}

/** A loader that lists in `read` each file that it is asked to load. */
export function countingLoader() {
  const read = [];
  return {
    read,
    async units(project, units) {
      read.push(...units.map(({ files }) => files[0]));
      return units.map((unit) => loadUnit(project, unit));
    },
    kit: async (project, path) => loadKit(project, path),
  };
}

export async function changesIn(root, given = {}, loader = countingLoader()) {
  const options = resolveOptions({ compare: 'main', app: false, ...given }, root);
  return (await assembleAndCompare(openProject(options.graphs), options, loader)).changes;
}

export const changesOf = async (before, after, options) =>
  (await changesIn(repository(before, after), options)).graphs;

/** The change of the one graph that changed. */
export async function changeOf(before, after, options) {
  const graphs = await changesOf(before, after, options);
  if (graphs.length !== 1) throw new Error(`${graphs.length} graphs changed.`);
  return graphs[0];
}

export const flow = (overrides) => ({ 'graphs/demo/flow.yaml': flowFile(overrides) });

/** Each part that came or went, and each edit, as a line. */
export const linesOf = ({ parts }, within = '') =>
  parts.flatMap((part) => {
    const name = `${within}${part.type} ${part.id}`.trim();
    if (part.change !== 'changed') return `${name}: ${part.change}`;
    const edits = part.edits.map(
      ({ name: key, before = '', after = '' }) => `${name}: ${key} ${before} => ${after}`,
    );
    return [...edits, ...linesOf(part, `${name} / `)];
  });

export const outcomesOf = ({ outcomes }) =>
  outcomes.map(({ type, subject, names = [] }) =>
    [type, subject?.id, ...names.map(({ id }) => id)].filter(Boolean).join(' '),
  );

/** What the graph's diagram marks. */
export function marksOf(graph) {
  const { nodes = [], edges = [] } = changeDiagram(graph, translator('en'), () => undefined) ?? {};
  return [
    ...nodes.map(({ id, change }) => [id, change]),
    ...nodes.flatMap(({ id, lines = [] }) => lines.map(({ text, change }) => [`${id} [${text}]`, change])),
    ...edges.map(({ from, to, change }) => [`${from} > ${to}`, change]),
  ]
    .filter(([, change]) => change)
    .map((mark) => mark.join(': '))
    .toSorted();
}
