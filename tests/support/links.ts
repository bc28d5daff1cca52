import { Parser } from 'htmlparser2';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from './site.ts';

function readPage(file) {
  const page = { ids: new Set(), links: [], repeatedIds: [] };
  let templateDepth = 0;
  new Parser({
    onopentag(name, { id, href, src }) {
      if (name === 'template') templateDepth++;
      // Inside a screen's shadow root, ids and `#` links are the kit's own.
      if (id && templateDepth === 0) {
        if (page.ids.has(id)) page.repeatedIds.push(id);
        page.ids.add(id);
      }
      for (const link of [href, src])
        if (link && !(templateDepth > 0 && link.startsWith('#'))) page.links.push(link);
    },
    onclosetag(name) {
      if (name === 'template') templateDepth--;
    },
  }).end(readFileSync(file, 'utf8'));
  return page;
}

/** Every link, asset and section link of a built site that leads nowhere, and every repeated id. */
export function brokenLinks(out, base = '/') {
  const files = new Set(filesUnder(out));
  const pages = new Map(
    [...files].filter((path) => path.endsWith('.html')).map((path) => [path, readPage(join(out, path))]),
  );
  return [...pages].flatMap(([path, { links, repeatedIds }]) => {
    const isBroken = (link) => {
      const url = new URL(link, `http://site${base}${path}`);
      if (url.origin !== 'http://site') return false;
      if (!url.pathname.startsWith(base)) return true;
      const target = decodeURIComponent(url.pathname.slice(base.length)).replace(/(^|\/)$/, '$1index.html');
      // A hash with "=" is a script's state, not a section.
      const section = url.hash.includes('=') ? '' : decodeURIComponent(url.hash.slice(1));
      return !files.has(target) || (section !== '' && !pages.get(target)?.ids.has(section));
    };
    return [
      ...[...new Set(links)].filter(isBroken).map((link) => `${path}: broken link ${link}`),
      ...repeatedIds.map((id) => `${path}: repeated id ${id}`),
    ];
  });
}
