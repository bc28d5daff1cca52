// Only git's plumbing is run. It reads objects as they are stored: no index, filter or hook is involved.
import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { UserError } from '../../findings/user-error.ts';

export interface GitObject {
  id: string;
  type: string;
  size: number;
}

export interface TreeEntry {
  path: string;
  id: string;
  type: 'file' | 'link' | 'other';
}

function run(root: string, args: string[], lines: string[] = []): SpawnSyncReturns<Buffer> {
  const input = lines.map((line) => `${line}\n`).join('');
  const result = spawnSync('git', args, { cwd: root, input, maxBuffer: Infinity });
  if (result.pid) return result;
  throw new UserError('--compare needs git, which could not be started. Install it, or leave --compare out.');
}

function git(root: string, args: string[], lines?: string[]): Buffer {
  const { status, stdout, stderr } = run(root, args, lines);
  if (status === 0) return stdout;
  throw new UserError(`--compare could not read the repository. Git says:\n${String(stderr).trim()}`);
}

export function commitOf(root: string, ref: string): string {
  const { status, stdout } = run(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]);
  const commit = String(stdout).trim();
  if (status === 0 && /^[\da-f]+$/.test(commit)) return commit;
  const isShallow = String(git(root, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
  throw new UserError(
    isShallow
      ? `This is a shallow clone, and "${ref}" is not in it. Run "git fetch --unshallow" and fetch that branch ` +
          'too, or in GitHub Actions give actions/checkout "fetch-depth: 0".'
      : `Git knows no commit "${ref}". Give --compare a branch, tag or commit: "git branch --all" lists the ` +
          'branches. One that is only on the remote needs "git fetch", and is then named like "origin/main".',
  );
}

/** What each path is in a commit. Git follows the links, and gives nothing for one that leaves the tree. */
export function lookUp(root: string, commit: string, paths: string[]): (GitObject | undefined)[] {
  if (paths.length === 0) return [];
  const names = paths.map((path) => `${commit}:${path === '.' ? '' : path}`);
  const output = git(root, ['cat-file', '--batch-check', '--follow-symlinks'], names).toString('latin1');
  let from = 0;
  return paths.map(() => {
    const line = output.slice(from, output.indexOf('\n', from));
    const [, explained] = /^(?:symlink|dangling|loop|notdir) (\d+)$/.exec(line) ?? [];
    from += line.length + 1 + (explained ? Number(explained) + 1 : 0);
    const [, id, type, size] = /^([\da-f]+) (\w+) (\d+)$/.exec(line) ?? [];
    return id ? { id, type: type!, size: Number(size) } : undefined;
  });
}

/** Everything under a tree, at any depth. */
export function entriesOf(root: string, tree: string): TreeEntry[] {
  const listing = String(git(root, ['ls-tree', '-r', '-t', '-z', '--full-tree', tree]));
  return Array.from(listing.matchAll(/(\d+) (\w+) (\w+)\t([^\0]*)\0/g), ([, mode, type, id, path]) => ({
    path: path!,
    id: id!,
    type: mode === '120000' ? 'link' : type === 'blob' ? 'file' : 'other',
  }));
}

export function contentsOf(root: string, blobs: GitObject[]): Buffer[] {
  if (blobs.length === 0) return [];
  const ids = blobs.map(({ id }) => id);
  const output = git(root, ['cat-file', '--batch'], ids);
  let end = -1;
  return blobs.map(({ size }) => {
    const start = output.indexOf('\n', end + 1) + 1;
    end = start + size;
    return output.subarray(start, end);
  });
}
