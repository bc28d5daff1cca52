import { existsSync } from 'node:fs';
import { posix, relative, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { didYouMean } from '../../findings/suggest.ts';
import { UserError } from '../../findings/user-error.ts';
import { readProjectFile, UNREADABLE } from '../../read/file-bytes.ts';
import { openProject, toPosix } from '../../read/project.ts';
import { besideFile } from '../../read/reader.ts';
import type { FileRoute } from '../route.ts';
import { perSite, type Site } from '../site.ts';
import { ASSETS } from '../urls.ts';
import { hrefsByFile } from '../workflow/files.ts';
import { asProject } from './folder.ts';
import { allGuides, GUIDE_FILE, guidePath, namesIn, type Guide } from './guide.ts';

const NOT_OURS = /^([a-z][a-z\d+.-]*:|\/\/|[#?]|$)/i;
const HIDDEN = /(^|\/)\./;

/** Other tools let a link leave out a guide's extension, and name an index by its folder. */
const stemOf = (path: string): string => posix.join(...namesIn(path));

const surroundingsOf = perSite(({ guides, options }) => ({
  byPath: new Map(allGuides(guides).map((guide) => [guide.path.normalize(), guide])),
  byStem: new Map(allGuides(guides).map((guide) => [stemOf(guide.path), guide])),
  folder: asProject(resolve(options.root, options.content!)),
  graphsRoot: openProject(options.graphs).root,
}));

export interface Target {
  /** Absent where the target exists but is not published. */
  url?: string;
  /** A file of the guides' folder, which the site must now carry. */
  file?: FileRoute;
}

/** Where an address written in a guide leads. `isEmbedded` is for an image or the like, which must be a file. */
export function targetOf(site: Site, guide: Guide, written: string, isEmbedded: boolean): Target {
  if (NOT_OURS.test(written)) return { url: written };
  if (written.startsWith('/')) return { url: site.href(written.slice(1)) };

  const { byPath, byStem, folder, graphsRoot } = surroundingsOf(site);
  const [address, suffix = ''] = written.split(/(?=[?#])(.*)/s) as [string, string?];
  const path = besideFile(guide.path, unescape(address));
  const isGuide = GUIDE_FILE.test(path);
  const linked = byPath.get(path.normalize()) ?? (isGuide ? undefined : byStem.get(stemOf(path)));
  if (linked && !isEmbedded) return { url: site.href(guidePath(linked)) + suffix };

  const absolute = resolve(folder.root, path);
  const graphHref = hrefsByFile(site).get(encodeURI(toPosix(relative(graphsRoot, absolute))));
  if (graphHref) return { url: graphHref + suffix };

  const bytes = isGuide || HIDDEN.test(path) ? 'outside' : readProjectFile(folder, path);
  if (typeof bytes !== 'string') {
    const published = `${ASSETS}guides/${path}`;
    const url = site.href(published.split('/').map(encodeURIComponent).join('/')) + suffix;
    return { url, file: { path: published, content: () => bytes } };
  }
  if (isEmbedded || bytes === 'tooLarge') {
    const cause = bytes === 'outside' ? "is hidden, or is outside the guides' folder" : UNREADABLE[bytes];
    throw new UserError(`"${address}" ${cause}.`);
  }
  if (bytes === 'outside' && existsSync(absolute)) return {};
  // What names no file is an address in the site, as the browser will read it.
  if (!isGuide) return { url: written };
  const others = [...byPath.keys()].map((other) => posix.relative(posix.dirname(guide.path), other));
  throw new UserError(`There is no guide "${address}".${didYouMean(address.replace(/^\.\//, ''), others)}`);
}
