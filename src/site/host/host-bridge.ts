import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Bridge } from '../../components/bridge.ts';
import { UserError } from '../../findings/user-error.ts';
import { toPosix } from '../../read/project.ts';
import Embed from '../guides/Embed.astro';
import { FIGURE_MAKERS, graphLinkOf, type Props } from '../guides/embeds.ts';
import { faultAt } from '../guides/faults.ts';
import { newLocals, renderComponent } from '../publish/render.ts';
import type { Site } from '../site.ts';
import HostEmbed from './HostEmbed.astro';
import { stackless } from './stackless.ts';

/** Astro marks what it passes to a component with the styles' scope, as `data-astro-cid-…`. */
const ownProps = (props: object): Props =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !name.startsWith('data-astro-')));

/** Astro does not tell a component where it was written, so the sources are searched for a tag with its values. */
function placed(message: string, name: string, props: Props, sources: string, root: string): string {
  const values = Object.values(props).filter((value) => typeof value === 'string');
  const isSought = ([tag]: RegExpExecArray): boolean =>
    values.every((value) => tag.includes(`"${value}"`) || tag.includes(`'${value}'`));
  const paths = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(astro|mdx)$/.test(path),
  );
  for (const path of paths.toSorted()) {
    const file = join(sources, path);
    const text = readFileSync(file, 'utf8');
    const tag = [...text.matchAll(new RegExp(`<${name}\\b[^>]*`, 'g'))].find(isSought);
    if (tag)
      return faultAt(toPosix(relative(root, file)), text.slice(0, tag.index).split('\n').length, message);
  }
  return message;
}

/** Vite's reload is lost on a page that is still loading. This script compares versions, so it misses none. */
const liveScripts = ({ live, asset }: Site): string[] =>
  live ? [`${asset('live.js')}?version=${live}`] : [];

/** Serves `flowbook/components` from the site that `currentSite` gives. `sources` is the host's src folder. */
export function hostBridge(currentSite: () => Promise<Site>, sources: string): Bridge {
  function make<Made>(
    site: Site,
    name: string,
    given: object,
    maker: (site: Site, props: Props) => Made,
  ): Made {
    const props = ownProps(given);
    try {
      return maker(site, props);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(placed(`<${name}>: ${error.message}`, name, props, sources, site.options.root));
    }
  }

  return {
    async figure(name, props) {
      const site = await currentSite();
      const figure = await stackless(() => make(site, name, props, FIGURE_MAKERS[name]));
      if (!figure) return '';
      const locals = { ...newLocals(site), scripts: new Set(liveScripts(site)) };
      const html = await renderComponent(Embed, { name, figure }, locals);
      return renderComponent(HostEmbed, { html }, locals);
    },
    async link(props) {
      const site = await currentSite();
      return {
        ...(await stackless(() => make(site, 'GraphLink', props, graphLinkOf))),
        scripts: liveScripts(site),
      };
    },
  };
}
