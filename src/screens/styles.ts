// The stylesheets of drawn screens, as text: the site writes them to files and the export inlines them.
import { digest } from '../read/file-bytes.ts';
import { BUILT_IN_CSS, FRAME_CSS } from './built-in-css.ts';
import { whenScheme } from './kit/css.ts';
import type { Kit, KitFont } from './kit/kit.ts';

export interface Stylesheet {
  /** A file name made from its content. */
  name: string;
  css: string;
}

const named = (css: string): Stylesheet => ({ name: `${digest(css).slice(0, 16)}.css`, css });

/**
 * An important declaration in the first layer of a shadow root beats everything in the kit and on the page.
 * `--flowbook-scheme` is the one property let in: with it an ancestor overrules the system's theme.
 */
const guardCss = (variables: string[]): string => `
:host{all:initial!important;display:grid!important;grid-template-columns:minmax(0,1fr)!important;
contain:content!important;isolation:isolate!important;visibility:inherit!important;
${variables.map((name) => `${name}:initial!important;`).join('')}--fb-scheme:var(--flowbook-scheme,light)!important}
@media (prefers-color-scheme:dark){:host{--fb-scheme:var(--flowbook-scheme,dark)!important}}
@media print{:host{--fb-scheme:light!important;print-color-adjust:exact!important}}
:host([hidden]){display:none!important}
:host::before,:host::after{content:none!important}
::picker(select){appearance:auto!important}
*,::before,::after{animation:none!important;transition:none!important}
[data-mark]:not(.fb-row>*),.fb-row>[data-mark]>*{outline:2px solid light-dark(#d9480f,#ffa94d)!important;outline-offset:3px!important}`;

const sheets = new WeakMap<Kit | typeof NO_KIT, Stylesheet>();
const NO_KIT = { css: '', darkCss: '', styles: [], variables: [] };

/** The one stylesheet that goes in a screen's shadow root. */
export function screenStyles(given: Kit | undefined): Stylesheet {
  const kit = given ?? NO_KIT;
  if (!sheets.has(kit)) {
    const dark = `${whenScheme('dark')}{.fb-stage{color-scheme:dark}.fb-screen{color-scheme:dark;${kit.darkCss}}}`;
    const parts = [
      `@layer guard{${guardCss(kit.variables)}}`,
      `@layer built-in{${BUILT_IN_CSS}}`,
      `@layer kit{.fb-screen{${kit.css}}}`,
      FRAME_CSS,
      kit.darkCss === undefined ? '' : dark,
      ...kit.styles.map((style, index) => `[data-style="${index}"]{${style}}`),
    ];
    sheets.set(kit, named(parts.join('\n')));
  }
  return sheets.get(kit)!;
}

export const fontDataUrl = ({ type, bytes }: KitFont): string =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;

/** Browsers ignore `@font-face` in a shadow root, so this one goes in the document. */
export function fontStyles(kit: Kit, urlOf = (font: KitFont): string => font.name): Stylesheet | undefined {
  const rules = kit.fonts.map((font) => `@font-face{${font.descriptors};src:url("${urlOf(font)}")}`);
  return rules.length > 0 ? named(rules.join('\n')) : undefined;
}
