import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findRepositories, linkTo } from '../../src/anchors/repository.ts';
import { scratchFolder, writeFiles } from '../support/project.ts';

const target = { path: 'src/[id]/a#b.ts', line: 7 };
const PATH = 'src/%5Bid%5D/a%23b.ts';

function cloneOf(remote) {
  const root = writeFiles({ 'app/index.ts': '' });
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['remote', 'add', 'origin', remote], { cwd: root });
  return root;
}

it.each([
  ['git@github.com:acme/app.git', `https://github.com/acme/app/blob/HEAD/${PATH}#L7`],
  [
    'https://ci:s3cret@github.com/acme/app.git?token=s3cret',
    `https://github.com/acme/app/blob/HEAD/${PATH}#L7`,
  ],
  ['ssh://git@gitlab.acme.test:2222/a/b/app', `https://gitlab.acme.test/a/b/app/-/blob/HEAD/${PATH}#L7`],
  ['https://me@bitbucket.org/acme/app.git', `https://bitbucket.org/acme/app/src/HEAD/${PATH}#lines-7`],
  ['https://code.acme.test/app.git', undefined],
  ['/srv/git/app.git', undefined],
])('links from the remote %s', (remote, expected) => {
  const root = cloneOf(remote);
  const { app } = findRepositories(root, root, undefined);
  expect(app && linkTo(app, target)).toBe(expected);
});

it('links an app in a subfolder, and graphs in a repository of their own', () => {
  const code = cloneOf('git@github.com:acme/app.git');
  const { app, graphs } = findRepositories(
    join(code, 'app'),
    cloneOf('git@github.com:acme/docs.git'),
    undefined,
  );
  expect(linkTo(app, { path: 'index.ts' })).toBe('https://github.com/acme/app/blob/HEAD/app/index.ts');
  expect(linkTo(graphs, { path: 'flow.yaml' })).toBe('https://github.com/acme/docs/blob/HEAD/flow.yaml');
});

it('takes a template as the option, without its credentials, and refuses what is no web address', () => {
  const root = scratchFolder();
  const { app } = findRepositories(root, root, 'https://me:s3cret@code.acme.test/src/v2/{path}#n{line}');
  expect(linkTo(app, target)).toBe(`https://code.acme.test/src/v2/${PATH}#n7`);
  expect(() => findRepositories(root, root, 'javascript:alert(1)')).toThrow('must be a URL');
});
