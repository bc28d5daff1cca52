// Fetches a flow's data, with the stylesheet and fonts of its screens.
import type { playerLoadWords } from '../words/player-load.ts';
import { DATA_VERSION, type PlayerData } from './data.ts';

export interface LoadFault {
  word: keyof typeof playerLoadWords;
  url?: string;
  status?: number;
}

export class LoadError extends Error {
  readonly fault: LoadFault;

  constructor(fault: LoadFault) {
    super(fault.word);
    this.fault = fault;
  }
}

/** Where each loaded flow came from, and the stylesheet of its screens. */
export const sources = new WeakMap<PlayerData, { url: string; sheet?: CSSStyleSheet }>();

const sheets = new Map<string, CSSStyleSheet>();

export function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

const resolve = (address: string, base: string): string =>
  address.startsWith('#') ? address : new URL(address, base.startsWith('#') ? document.baseURI : base).href;

async function textAt(url: string): Promise<string> {
  if (url.startsWith('#')) return document.getElementById(url.slice(1))?.textContent ?? '';
  let response: Response;
  try {
    response = await fetch(url);
    if (response.ok) return await response.text();
  } catch {
    // A browser hides why a fetch failed. One that asks for no access succeeds only if CORS was the reason.
    const answers = await fetch(url, { mode: 'no-cors', method: 'HEAD' }).catch(() => undefined);
    throw new LoadError({ word: answers?.type === 'opaque' ? 'cors' : 'unreachable', url });
  }
  throw new LoadError({ word: 'status', url, status: response.status });
}

/** A stylesheet in the page is a JSON string, which is how any text can stand in a script element. */
async function sheetAt(url: string): Promise<CSSStyleSheet> {
  if (!sheets.has(url)) {
    const text = await textAt(url);
    sheets.set(url, sheetOf(url.startsWith('#') ? JSON.parse(text) : text));
  }
  return sheets.get(url)!;
}

/** Browsers ignore `@font-face` in a shadow root. Each kit's families have names of their own. */
async function registerFonts(url: string): Promise<void> {
  const { cssRules } = await sheetAt(url);
  const unquoted = (family: string): string => family.replaceAll('"', '');
  const known = new Set([...document.fonts].map(({ family }) => unquoted(family)));
  for (const { style } of cssRules as Iterable<CSSFontFaceRule>) {
    const value = (name: string): string | undefined => style.getPropertyValue(name) || undefined;
    const family = unquoted(value('font-family')!);
    if (known.has(family)) continue;
    const file = resolve(value('src')!.split('"')[1]!, url);
    const descriptors = {
      weight: value('font-weight'),
      style: value('font-style'),
      unicodeRange: value('unicode-range'),
    };
    document.fonts.add(new FontFace(family, `url("${file}")`, descriptors));
  }
}

/** Fails with a `LoadError` alone. */
export async function loadFlow(address: string, base: string): Promise<PlayerData> {
  let url = address;
  try {
    url = resolve(address, base);
    const data = JSON.parse(await textAt(url)) as PlayerData;
    if (data.version !== DATA_VERSION || !data.routes) throw new LoadError({ word: 'notData', url });
    const [sheet] = await Promise.all([
      data.styles === undefined ? undefined : sheetAt(resolve(data.styles, url)),
      data.fonts === undefined ? undefined : registerFonts(resolve(data.fonts, url)),
    ]);
    sources.set(data, { url, sheet });
    return data;
  } catch (error) {
    throw error instanceof LoadError ? error : new LoadError({ word: 'notData', url });
  }
}
