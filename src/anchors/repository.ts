import { spawnSync } from 'node:child_process';
import { posix, relative } from 'node:path';
import { encodePath } from '../findings/uri.ts';
import { UserError } from '../findings/user-error.ts';
import { gitRootOf, toPosix } from '../read/project.ts';
import type { Target } from './model.ts';

/** How to link to the files under one folder. */
export interface Repository {
  /** A URL with `{path}` in it and, in its fragment, `{line}`. */
  template: string;
  /** The way from the repository's root to that folder. */
  prefix: string;
}

const GITHUB_LAYOUT = 'blob/HEAD/{path}#L{line}';
/** `HEAD` rather than a commit, so that a page stays the same for as long as what it shows does. */
const LAYOUTS: [host: RegExp, layout: string][] = [
  [/(^|\.)github\.|\.ghe\.com$/, GITHUB_LAYOUT],
  [/(^|\.)gitlab\./, '-/blob/HEAD/{path}#L{line}'],
  [/^bitbucket\.org$/, 'src/HEAD/{path}#lines-{line}'],
  [/^git\.sr\.ht$/, 'tree/HEAD/item/{path}#L{line}'],
];

/** The web address of a git remote. Credentials, which may also be in its query, are dropped. */
function webAddressOf(remote: string): URL | undefined {
  const spelled = remote.includes('://') ? remote : remote.replace(/^([^/:]+\.[^/:]+):\/?/, 'ssh://$1/');
  const url = URL.parse(spelled);
  if (!url?.hostname || !/^(git\+)?(https?|ssh|git):$/.test(url.protocol)) return undefined;
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname}`;
  return URL.parse(origin + url.pathname.replace(/(\.git)?\/*$/, '')) ?? undefined;
}

const layoutOf = ({ hostname }: URL): string | undefined =>
  LAYOUTS.find(([host]) => host.test(hostname))?.[1];

function templateFromOption(option: string): string {
  const address = webAddressOf(option);
  if (!address) throw new UserError('"repository" must be a URL, such as https://github.com/acme/app.');
  if (!option.includes('{path}')) return `${address.href}/${layoutOf(address) ?? GITHUB_LAYOUT}`;
  return address.origin + option.replace(/^[^/]*\/\/[^/]*/, '');
}

function templateFromRemote(gitRoot: string): string | undefined {
  const git = spawnSync('git', ['config', '--get', 'remote.origin.url'], { cwd: gitRoot, encoding: 'utf8' });
  const address = git.status === 0 ? webAddressOf(git.stdout.trim()) : undefined;
  const layout = address && layoutOf(address);
  return layout && `${address.href}/${layout}`;
}

/** Where the app's files and the graphs' files are hosted. `option` names the app's repository. */
export function findRepositories(
  appRoot: string,
  projectRoot: string,
  option: string | undefined,
): { app?: Repository; graphs?: Repository } {
  const [appGit, projectGit] = [gitRootOf(appRoot), gitRootOf(projectRoot)];
  const ofApp = option === undefined ? appGit && templateFromRemote(appGit) : templateFromOption(option);
  const ofGraphs = !projectGit || projectGit === appGit ? ofApp : templateFromRemote(projectGit);
  const at = (template: string | undefined, top: string, folder: string): Repository | undefined =>
    template ? { template, prefix: toPosix(relative(top, folder)) } : undefined;
  return {
    app: at(ofApp, appGit ?? appRoot, appRoot),
    graphs: at(projectGit || option ? ofGraphs : undefined, projectRoot, projectRoot),
  };
}

export function linkTo({ template, prefix }: Repository, { path, line }: Target): string {
  const url = line === undefined ? template.replace(/#.*/, '') : template;
  return url.replaceAll('{line}', String(line ?? 1)).replace('{path}', encodePath(posix.join(prefix, path)));
}
