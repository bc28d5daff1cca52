// Runs a compiled guide on Astro's JSX runtime. Every element passes through here with its line.
import { Fragment, jsx } from 'astro/jsx-runtime';
import { didYouMean } from '../../findings/suggest.ts';
import { UserError } from '../../findings/user-error.ts';
import type { FileRoute } from '../route.ts';
import type { Site } from '../site.ts';
import Embed from './Embed.astro';
import { FIGURE_MAKERS, graphLinkOf, type Props } from './embeds.ts';
import { faultAt, lineOf } from './faults.ts';
import { COMPONENTS, FIGURES, type Guide } from './guide.ts';
import { targetOf } from './links.ts';
import { elementMaker } from './markup.ts';

export interface RunGuide {
  /** For a template to render. */
  content: unknown;
  /** The images and downloads that it names. */
  files: FileRoute[];
  faults: string[];
}

/** One address in a `srcset`, and the size after it. */
const IMAGE_CANDIDATE = /([^\s,]\S*[^\s,])((?:\s[^,]*)?)/g;

type Component = (props: Props) => unknown;

function componentsOf(site: Site): Record<string, Component> {
  const figures = FIGURES.map((name): [string, Component] => [
    name,
    (given) => {
      const figure = FIGURE_MAKERS[name](site, given);
      return figure && jsx(Embed, { name, figure });
    },
  ]);
  const GraphLink: Component = ({ children, ...given }) => {
    const { href, title } = graphLinkOf(site, given);
    return href ? jsx('a', { href, children: children ?? title }) : (children ?? title);
  };
  return { ...Object.fromEntries(figures), GraphLink };
}

/** The engine tells only the name that it missed, so the line is looked up by that. */
function runtimeFault({ file, source }: Guide, { message }: Error): string {
  const component = /^Expected (?:component|object) `(.+?)`/.exec(message)?.[1];
  if (component !== undefined) {
    const cause = `There is no component <${component}>.${didYouMean(component, COMPONENTS)}`;
    return faultAt(file, lineOf(source, `<${component}`), cause);
  }
  const name = /^(\S+) is not defined/.exec(message)?.[1];
  if (name === undefined) return faultAt(file, 1, `The code in this guide failed: ${message}`);
  const line = lineOf(source, `{${name}`) || lineOf(source, name);
  return faultAt(file, line, `${message}. In MDX braces hold code; write \\{ for a plain one.`);
}

export function runGuide(site: Site, guide: Guide): RunGuide {
  const run: RunGuide = { content: undefined, files: [], faults: [] };
  const components = componentsOf(site);
  const element = elementMaker(site, guide.title);

  function urlOf(written: string, isEmbedded: boolean): string | undefined {
    const { url, file } = targetOf(site, guide, written, isEmbedded);
    if (file) run.files.push(file);
    return url;
  }

  function linked(tag: string, props: Props): unknown {
    const urls: Props = {};
    for (const [name, written] of Object.entries(props)) {
      if (typeof written !== 'string' || !/^(href|src|poster|srcset)$/i.test(name)) continue;
      urls[name] = /^srcset$/i.test(name)
        ? written.replace(IMAGE_CANDIDATE, (_, address: string, size: string) => urlOf(address, true) + size)
        : urlOf(written, name !== 'href');
      if (urls[name] === undefined) return props.children;
    }
    return element(tag, { ...props, ...urls });
  }

  function jsxDEV(
    type: unknown,
    props: Props,
    _key: unknown,
    _isStatic: boolean,
    at: { lineNumber?: number },
  ): unknown {
    try {
      if (typeof type === 'string') return linked(type, props);
      return type === Fragment ? jsx(type, props) : (type as Component)(props);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const name = COMPONENTS.find((known) => components[known] === type);
      // Markdown loses its lines when the HTML in it is parsed.
      const line =
        at.lineNumber ?? (lineOf(guide.source, String(props.href ?? props.src ?? props.srcset)) || 1);
      run.faults.push(faultAt(guide.file, line, (name ? `<${name}>: ` : '') + error.message));
      return undefined;
    }
  }

  try {
    // oxlint-disable-next-line no-new-func -- MDX is code, from the one folder that the user named for it
    const body = new Function('frontmatter', `return function () {${guide.code}\n}`)(guide.frontmatter);
    const module = body({ ...components, Fragment, jsxDEV }) as { default: Component };
    run.content = module.default({ components });
  } catch (error) {
    run.faults.push(runtimeFault(guide, error as Error));
  }
  return run;
}
