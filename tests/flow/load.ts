import { join } from 'node:path';
import { analyseFlow } from '../../src/checker/analyse.ts';
import { explore } from '../../src/checker/state-space.ts';
import { readFlow } from '../../src/flow/read-flow.ts';
import { openProject } from '../../src/read/project.ts';
import { Reader } from '../../src/read/reader.ts';
import { flowFile, writeFiles } from '../support/project.ts';

let project;

/** Reads a flow file made of `overrides`, and checks it if it can be run. */
export function load(overrides, { ui, limits } = {}) {
  project ??= openProject(join(writeFiles({ 'graphs/flow.yaml': '' }), 'graphs'));
  writeFiles({ 'graphs/flow.yaml': flowFile(overrides) }, project.root);
  const reader = new Reader(project);
  const flow = readFlow(reader, 'graphs/flow.yaml');
  const space = reader.failed ? undefined : explore(flow, limits);
  const analysis = reader.failed ? undefined : analyseFlow(flow, space, ui, reader.report);
  const { findings } = reader;
  return { flow, space, analysis, findings, rules: findings.map(({ rule }) => rule) };
}

export const exit = { type: 'final' };
export const flag = (initial = 'any') => ({ values: [false, true], initial });
export const range = (length) => Array.from({ length }, (_, index) => index);
export const mapOf = (length, entry) => Object.fromEntries(range(length).map(entry));

/** Screens with just what the checker reads. */
export function uiOf(nodes, samples = {}) {
  const place = { file: 'graphs/ui.yaml', line: 1, column: 1 };
  return {
    nodes: nodes.map((node) => ({ id: 'button', disabledIn: [], expressions: [], place, ...node })),
    screenStates: [...new Set(nodes.flatMap((node) => node.listedIn))],
    samples,
  };
}
