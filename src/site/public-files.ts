import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { UserError } from '../findings/user-error.ts';
import { isInside, mayRead, projectAt } from '../read/project.ts';
import { htmlPathOf, isPage, type FileRoute, type Route } from './route.ts';
import type { Site } from './site.ts';

/** Other names that start with a dot, such as .env and .git, are never published. */
const PUBLISHED_DOT_NAMES = new Set(['.well-known', '.nojekyll']);

function publicFiles({ root, graphs }: Site['options'], name: string): FileRoute[] {
  const folder = resolve(root, name);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`The option "public" names "${name}", which is not a folder.`);
  }
  const real = realpathSync.native(folder);
  if (!mayRead(projectAt(root), real) || isInside(real, realpathSync.native(root))) {
    throw new UserError(
      `The option "public" must name a folder inside the project, and "${name}" is not one.`,
    );
  }
  if (isInside(real, realpathSync.native(graphs)) || real.split(sep).includes('.git')) {
    throw new UserError(
      `The option "public" names "${name}". Bindings and git's files hold secrets, so name a folder with neither.`,
    );
  }
  const list = (prefix: string): FileRoute[] =>
    readdirSync(join(real, prefix), { withFileTypes: true })
      .filter((entry) => !entry.name.startsWith('.') || PUBLISHED_DOT_NAMES.has(entry.name))
      .flatMap((entry) => {
        const path = prefix + entry.name;
        if (entry.isDirectory()) return list(`${path}/`);
        if (entry.isFile()) return { path, content: () => readFileSync(join(real, path)) };
        throw new UserError(`"${name}/${path}" is a link or a device. Only plain files are published.`);
      });
  return list('');
}

/** `routes`, and the files of the `public` folder. */
export function withPublicFiles({ options }: Site, routes: Route[]): Route[] {
  if (options.public === undefined) return routes;
  const files = publicFiles(options, options.public);
  const paths = new Set(files.map(({ path }) => path));
  const kept = routes.filter((route) => {
    const path = isPage(route) ? htmlPathOf(route) : route.path;
    if (!paths.has(path)) return true;
    if (route.yields) return false;
    throw new UserError(
      `"${options.public}/${path}" has the name of a file that flowbook writes. Rename it.`,
    );
  });
  return [...kept, ...files];
}
