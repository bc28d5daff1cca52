import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../findings/user-error.ts';
import { writerInto } from '../publish/out-folder.ts';
import { publish } from '../publish/publish.ts';
import { htmlPathOf, isPage } from '../route.ts';
import { routesOf } from '../routes.ts';
import type { Site } from '../site.ts';

/** Adds our files to the host's output, and gives the number of pages. None of the host's is ever replaced. */
export function publishInto(folder: string, site: Site): Promise<number> {
  const isTaken = (path: string): boolean => existsSync(join(folder, path));
  const clash = routesOf(site)
    .filter(({ yields }) => !yields)
    .map((route) => (isPage(route) ? htmlPathOf(route) : route.path))
    .find(isTaken);
  if (clash !== undefined) {
    throw new UserError(
      `This site has its own "${site.href(clash)}". Give flowbook a path that is free, as in flowbook({ base: '/flows/' }).`,
    );
  }
  const write = writerInto(folder);
  return publish(site, (path, content) => isTaken(path) || write(path, content));
}
