import { extname, relative, resolve } from 'node:path';
import { UserError } from '../findings/user-error.ts';
import { digest, readProjectFile, UNREADABLE } from '../read/file-bytes.ts';
import { projectAt } from '../read/project.ts';
import type { Content, FileRoute } from './route.ts';
import { perSite, type Site } from './site.ts';
import { ASSETS } from './urls.ts';

export const DEFAULT_ACCENT = '#4349d6';

/** The URLs of what the options add to every page, and the files behind them. */
interface Branding {
  logo?: string;
  favicon: string;
  styles: string[];
  routes: FileRoute[];
}

function readNamed({ options: { root } }: Site, option: string, path: string): Buffer {
  const project = projectAt(root);
  const bytes = readProjectFile(project, relative(project.root, resolve(root, path)));
  if (typeof bytes !== 'string') return bytes;
  throw new UserError(`The option "${option}" names "${path}", which ${UNREADABLE[bytes]}.`);
}

/** The hue is kept, and the lightness held to where text in it can be read on either background. */
const accentStyles = (colour: string): string =>
  `:root,:host{--accent:light-dark(oklch(from ${colour} min(l,.48) c h),oklch(from ${colour} max(l,.78) min(c,.13) h))}`;

const defaultIcon = (colour: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${colour}"/>` +
  '<path d="M11 9v14M11 16h6a4 4 0 0 0 4-4" fill="none" stroke="#fff" stroke-width="2.5"/>' +
  '<g fill="#fff"><circle cx="11" cy="9" r="3"/><circle cx="11" cy="23" r="3"/><circle cx="21" cy="10" r="3"/></g></svg>';

export const brandingOf = perSite((site): Branding => {
  const { logo, accent, css } = site.options;
  const routes: FileRoute[] = [];
  const add = (name: string, extension: string, content: Content): string => {
    const path = `${ASSETS}${name}.${digest(content).slice(0, 8)}${extension}`;
    routes.push({ path, content: () => content });
    return site.href(path);
  };
  const logoUrl = logo && add('logo', extname(logo).toLowerCase(), readNamed(site, 'logo', logo));
  const sheets = [
    ...(accent ? [accentStyles(accent)] : []),
    ...css.map((path) => readNamed(site, 'css', path)),
  ];
  routes.push({ path: 'favicon.svg', yields: true, content: () => defaultIcon(accent ?? DEFAULT_ACCENT) });
  return {
    logo: logoUrl,
    favicon: logoUrl ?? site.href('favicon.svg'),
    styles: sheets.map((sheet, index) => add(`custom${index}`, '.css', sheet)),
    routes,
  };
});
