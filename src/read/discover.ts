import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, posix } from 'node:path';
import { compareText, startOf, type Report } from '../findings/finding.ts';
import type { Kind } from './graph.ts';
import { mayRead, type Project } from './project.ts';
import { sniffKind } from './sniff.ts';

const COMPANIONS = ['ui', 'needs', 'tutorial', 'binding'] as const;
type Companion = (typeof COMPANIONS)[number];

/** The files that make one graph. */
export interface Unit {
  kind: Kind;
  /** One file, or for a domain its parts in merging order. */
  files: [string, ...string[]];
  /** The files beside a flow. */
  companions: Partial<Record<Companion, string>>;
}

export interface Discovery {
  units: Unit[];
  gapsFiles: string[];
  /** The bindings other than a flow's own: variants, shared ones and those of navs. */
  bindingFiles: string[];
}

/** The format keeps these names for generated files. */
const GENERATED_FOLDERS = new Set(['viz', 'video', 'recording']);
const YAML_NAME = /^(.*)\.ya?ml$/i;
/** The names under which a kind is read, without `.yaml`. */
const STEMS = new Map([
  ...['flow', 'nav', 'kit', ...COMPANIONS].map((kind) => [kind, kind] as const),
  ['gaps', 'needs.gaps'],
]);
const NEVER_SNIFFED = new Set([...STEMS.values(), 'nav.extracted', 'anchors.lock']);

export function discover(project: Project, report: Report): Discovery {
  const generated: string[] = [];
  const visited = new Set<string>();
  const found = search(project, project.graphs, visited, generated, report);
  for (const folder of generated) {
    const message = `A folder named "${posix.basename(folder)}" is for generated files, so this is not read. Rename the folder.`;
    for (const { files } of search(project, folder, visited, generated, () => {}).units) {
      report('file-not-read', startOf(files[0]), message);
    }
  }
  return found;
}

/** Adds to `generated` the folders that it leaves out. */
function search(
  project: Project,
  top: string,
  visited: Set<string>,
  generated: string[],
  report: Report,
): Discovery {
  const found: Discovery = { units: [], gapsFiles: [], bindingFiles: [] };

  function visit(folder: string): void {
    const real = realpathSync.native(join(project.root, folder));
    if (visited.has(real)) return;
    visited.add(real);
    if (!mayRead(project, real)) {
      report(
        'file-not-read',
        startOf(folder),
        'This folder is a link out of the project, so it is not read.',
      );
      return;
    }
    const entries = readdirSync(real, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
      .toSorted((a, b) => compareText(a.name, b.name));
    const folders = new Set(entries.filter((entry) => isFolder(real, entry)));
    const pathOf = ({ name }: Dirent): string => posix.join(folder, name);
    sortOutFiles(project, entries.filter((entry) => !folders.has(entry)).map(pathOf), found, report);
    for (const entry of folders) {
      if (GENERATED_FOLDERS.has(entry.name)) generated.push(pathOf(entry));
      else visit(pathOf(entry));
    }
  }

  visit(top);
  return found;
}

function isFolder(parent: string, entry: Dirent): boolean {
  if (!entry.isSymbolicLink()) return entry.isDirectory();
  try {
    return statSync(join(parent, entry.name)).isDirectory();
  } catch {
    // A dangling or circular link is taken for a file; reading it names the fault.
    return false;
  }
}

function sortOutFiles(project: Project, paths: string[], found: Discovery, report: Report): void {
  const byStem = new Map<string, string>();
  const domainParts: string[] = [];
  const add = (kind: Kind, files: Unit['files'], companions = {}): void =>
    void found.units.push({ kind, files, companions });

  for (const path of paths) {
    const stem = YAML_NAME.exec(posix.basename(path))?.[1]?.toLowerCase();
    if (stem !== undefined && (NEVER_SNIFFED.has(stem) || stem === 'domain')) {
      const twin = byStem.get(stem);
      if (twin) {
        report(
          'load',
          startOf(path),
          `"${posix.basename(twin)}" is in this folder too. Keep one of the two.`,
        );
        continue;
      }
      byStem.set(stem, path);
      if (stem === 'domain') domainParts.unshift(path);
    } else if (stem !== undefined || /\.(json|mdx?|markdown|ya?ml\.txt)$/i.test(path)) {
      const kind = sniffKind(project, path, ['domain', ...STEMS.keys()], report);
      if (kind === 'domain' && stem !== undefined) domainParts.push(path);
      else if (kind === 'workflow' || kind === 'runbook') add(kind, [path]);
      else if (kind === 'binding') found.bindingFiles.push(path);
      else if (kind !== undefined && kind !== 'kit') {
        const name = `${STEMS.get(kind) ?? kind}.yaml`;
        report(
          'file-not-read',
          startOf(path),
          `This file has "kind: ${kind}", which is read only from "${name}".`,
        );
      }
    }
  }

  const [flow, nav, gaps] = ['flow', 'nav', 'needs.gaps'].map((stem) => byStem.get(stem));
  const companions = COMPANIONS.flatMap((name) =>
    byStem.has(name) ? [[name, byStem.get(name)!] as const] : [],
  );
  if (flow) add('flow', [flow], Object.fromEntries(companions));
  for (const [name, path] of flow ? [] : companions) {
    const rule = name === 'needs' ? 'needs-place' : 'file-not-read';
    if (name === 'binding') found.bindingFiles.push(path);
    else report(rule, startOf(path), 'There is no flow.yaml beside this file, so it is not read.');
  }
  if (nav && flow)
    report('file-not-read', startOf(nav), 'A flow.yaml is beside this file. Give it a folder of its own.');
  else if (nav) add('nav', [nav]);
  if (domainParts.length > 0) add('domain', domainParts as Unit['files']);
  if (gaps) found.gapsFiles.push(gaps);
}
