import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';
import { stringify } from 'yaml';
import { assembleBook } from '../../src/book/assemble.ts';
import { openProject } from '../../src/read/project.ts';

/** A new empty folder, removed when the run ends. */
export const scratchFolder = () => realpathSync(mkdtempSync(join(inject('scratch'), 'case-')));

/** Writes `files` under `root`. A value that is neither text nor bytes is written as JSON or YAML, by its name. */
export function writeFiles(files, root = scratchFolder()) {
  for (const [path, content] of Object.entries(files)) {
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    const serialise = path.endsWith('.json') ? JSON.stringify : stringify;
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), isRaw ? content : serialise(content));
  }
  return root;
}

/** The Book of a project made of `files`, whose paths start with `graphs/`. */
export const bookOf = (files, options = { app: false }) =>
  assembleBook(openProject(join(writeFiles(files), 'graphs')), options);

export const rulesOf = (book) => book.findings.map(({ rule }) => rule);

export const header = (kind, id) => ({ schema: 'delurio-graph/0', kind, id });

/** A flow file that loads with no finding, with `overrides` laid over it. */
export const flowFile = (overrides = {}) => ({
  ...header('flow', 'demo'),
  initial: 'start',
  states: { start: { on: { GO: 'done' } }, done: { type: 'final' } },
  ...overrides,
});
