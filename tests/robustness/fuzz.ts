import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../bench/workload/random.ts';
import { assembleBook } from '../../src/book/assemble.ts';
import { loadKit, loadUnit } from '../../src/book/load-unit.ts';
import { openProject } from '../../src/read/project.ts';
import { mutantsOf } from './mutations.ts';

/** The checks across graphs cost more than most readers, so they run for one case in this many. */
const WHOLE_BOOK_EVERY = 8;

/** Damages `path` again and again. Gives the faults of ours, each with its input, and how many were noticed. */
export async function fuzz(root, path, cases, seed) {
  const project = openProject(join(root, 'graphs'));
  const untouched = new Map();
  let reread;
  const once = (key, load) => {
    const loaded = untouched.get(key) ?? load();
    if (loaded.stamps.has(path)) reread = load;
    else untouched.set(key, loaded);
    return loaded;
  };
  const loader = {
    units: async (_, units) => units.map((unit) => once(JSON.stringify(unit), () => loadUnit(project, unit))),
    kit: async (_, kit) => once(kit, () => loadKit(project, kit)),
  };
  const readAll = () => assembleBook(project, { app: root }, loader);
  const usual = new Set((await readAll()).findings.map(({ message }) => message));
  const readOwn = reread ?? readAll;
  const isLocated = ({ place: { file, line, column }, message }) =>
    file.length > 0 && line >= 1 && column >= 1 && message.length > 0 && !message.includes(root);

  const whole = readFileSync(join(root, path), 'utf8');
  const nextMutant = mutantsOf(path, whole, seededRandom(seed));
  const faults = new Map();
  let noticed = 0;
  for (let count = 0; count < cases; count++) {
    const text = nextMutant();
    writeFileSync(join(root, path), text);
    try {
      const { findings, value, graphs } = await (count % WHOLE_BOOK_EVERY === 0 ? readAll() : readOwn());
      noticed += Number(findings.some(({ message }) => !usual.has(message)));
      if (!findings.every(isLocated)) throw new Error('A finding has no place.');
      if (!value && !graphs && !findings.some(({ rule }) => rule === 'load' || rule === 'format-newer')) {
        throw new Error('It neither loaded nor said why.');
      }
    } catch (error) {
      faults.set(error.stack.split('\n', 3).join('\n'), text);
    }
  }
  writeFileSync(join(root, path), whole);
  return { faults: [...faults], noticed };
}
