import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { App } from '../../src/anchors/app.ts';
import { updateLocks } from '../../src/anchors/update-locks.ts';
import { assembleBook } from '../../src/book/assemble.ts';
import { openProject } from '../../src/read/project.ts';
import { flowFile, writeFiles } from '../support/project.ts';

export const LOCK = 'graphs/demo/anchors.lock.yaml';

export const DOCK = `import { bikes } from './bikes';

export function release(dock) {
  const bike = bikes.at(dock);
  if (!bike) {
    return null;
  }
  bike.unlock();
  return bike;
}

export function park(dock, id) {
  const slot = dock.freeSlot();
  if (!slot) {
    return null;
  }
  slot.hold(id);
  return slot;
}
`;

/** A flow whose states, in a row, carry these anchors. */
export function flowAnchoredAt(sources, overrides = {}) {
  const ids = [...Object.keys(sources), 'done'];
  const states = Object.entries(sources).map(([id, source], index) => [
    id,
    { source, on: { GO: ids[index + 1] } },
  ]);
  return flowFile({
    initial: ids[0],
    states: { ...Object.fromEntries(states), done: { type: 'final' } },
    ...overrides,
  });
}

/** A temporary repository with one flow and src/dock.ts. */
export function repository(sources, files = {}) {
  const root = writeFiles({
    '.git/HEAD': 'ref: refs/heads/main\n',
    'src/dock.ts': DOCK,
    'graphs/demo/flow.yaml': flowAnchoredAt(sources),
    ...files,
  });
  const project = openProject(join(root, 'graphs'));
  const read = (path) => readFileSync(join(root, path), 'utf8');
  const write = (changed) => writeFiles(changed, root);
  const book = (options = {}) => assembleBook(project, options);
  return {
    root,
    read,
    write,
    book,
    edit: (change) => write({ 'src/dock.ts': change(read('src/dock.ts')) }),
    anchor: (changed) => write({ 'graphs/demo/flow.yaml': flowAnchoredAt(changed) }),
    lock: async (accept = false) => updateLocks(project, (await book()).graphs, new App(root), accept),
    /** Each anchor as `status` or `status@line`. */
    statuses: async (options) =>
      (await book(options)).code.anchors
        .get('flow:demo')
        .map(({ status, target }) => (target?.line ? `${status}@${target.line}` : status)),
  };
}

export async function locked(sources, files) {
  const repo = repository(sources, files);
  await repo.lock();
  return repo;
}
