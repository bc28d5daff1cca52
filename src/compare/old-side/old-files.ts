import { mkdirSync, mkdtempSync, realpathSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { LIMITS } from '../../read/limits.ts';
import type { Project } from '../../read/project.ts';
import { contentsOf, entriesOf, lookUp } from './git.ts';

/** What discovery could open. Pictures and videos beside the graphs stay packed. */
const GRAPH_FILE = /\.(ya?ml|json|md|markdown)$/i;
const UNVISITED = /(^|\/)(\.|node_modules\/)/;
/** A tree can be forged to hold any name, and a graph can name any path. */
const UNSAFE = /(^|\/)(\.\.|\.git|)(\/|$)|[\\\p{Cc}]|[^/]{256}|^.{900}/iu;

/** Part of a commit, in a temporary folder. A link is written as what it leads to, so none can lead out. */
export class OldFiles {
  readonly project: Project;
  readonly hasGraphsFolder: boolean;
  readonly #repository: string;
  readonly #commit: string;
  readonly #asked = new Set<string>();

  constructor({ root, graphs }: Project, commit: string) {
    this.#repository = root;
    this.#commit = commit;
    this.hasGraphsFolder = lookUp(root, commit, [graphs])[0]?.type === 'tree';
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'flowbook-compare-')));
    this.project = { root: folder, graphs, readable: [folder] };
  }

  unpackGraphs(): void {
    const { root, graphs } = this.project;
    mkdirSync(join(root, graphs), { recursive: true });
    const listed = new Set<string>();
    const files: string[] = [];
    for (let folders = [graphs]; folders.length > 0;) {
      const links: string[] = [];
      lookUp(this.#repository, this.#commit, folders).forEach((tree, index) => {
        if (tree?.type !== 'tree' || listed.has(tree.id)) return;
        listed.add(tree.id);
        for (const { path: below, id, type } of entriesOf(this.#repository, tree.id)) {
          const path = posix.join(folders[index]!, below);
          if (UNVISITED.test(below) || UNSAFE.test(path)) continue;
          if (type === 'other') listed.add(id);
          else if (GRAPH_FILE.test(path)) files.push(path);
          else if (type === 'link') links.push(path);
        }
      });
      folders = links;
    }
    this.unpack(files);
  }

  /** Gives those of `paths` that were not there before, and now are. */
  unpack(paths: Iterable<string>): Set<string> {
    const fresh = [...new Set(paths)].filter((path) => !this.#asked.has(path) && !UNSAFE.test(path));
    for (const path of fresh) this.#asked.add(path);
    const files = lookUp(this.#repository, this.#commit, fresh).flatMap((object, index) =>
      object?.type === 'blob' ? { ...object, path: fresh[index]! } : [],
    );
    const fitting = files.filter(({ size }) => size <= LIMITS.fileBytes);
    const contents = new Map(contentsOf(this.#repository, fitting).map((bytes, at) => [fitting[at], bytes]));
    for (const file of files) {
      const target = join(this.project.root, file.path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, contents.get(file) ?? '');
      // A file past the limit is refused by its size alone.
      if (!contents.has(file)) truncateSync(target, LIMITS.fileBytes + 1);
    }
    return new Set(files.map(({ path }) => path));
  }

  [Symbol.dispose](): void {
    rmSync(this.project.root, { recursive: true, force: true });
  }
}
