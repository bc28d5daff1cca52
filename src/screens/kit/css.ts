// CSS is checked token by token, as a browser reads it, so no nesting or new syntax can hide a URL.
import { tokenize, tokenTypes as T } from 'css-tree/tokenizer';
import { ident, string, url } from 'css-tree/utils';
import type { Place } from '../../findings/finding.ts';
import type { Refuse } from './kit.ts';

interface Token {
  type: number;
  text: string;
  offset: number;
}

/** The screen's theme, as `styles.ts` declares it. */
export const whenScheme = (scheme: string): string => `@container style(--fb-scheme:${scheme})`;

const CLOSERS = new Map<number, number>([
  [T.LeftCurlyBracket, T.RightCurlyBracket],
  [T.LeftSquareBracket, T.RightSquareBracket],
  [T.LeftParenthesis, T.RightParenthesis],
  [T.Function, T.RightParenthesis],
]);
const CLOSING = new Set(CLOSERS.values());
const AT_RULES = new Set(['@media', '@supports', '@container']);
/** These take a plain string as an address, or once ran script. */
const REFUSED_FUNCTIONS = /^(expression|src|image|(-webkit-)?image-set)\($/;
const SCHEME_QUERY = /^@media (?:screen and )?\( ?prefers-color-scheme ?: ?(dark|light) ?\)$/i;
const NAMES_ELEMENT = /^(fill|stroke|(backdrop-)?filter|clip-path|mask|marker(-\w+)?|offset-path)$/;
const LOCAL_URL = /^ *(data:|#)/i;

/** Trimmed by token: a space at the end may belong to an escape, which would then take the next brace. */
const textOf = (tokens: Token[]): string =>
  tokens
    .slice(tokens.findIndex(isSolid), tokens.findLastIndex(isSolid) + 1)
    .map(({ text }) => text)
    .join('');
const nameOf = ({ text }: Token): string => ident.decode(text).toLowerCase();
const isSolid = ({ type }: Token): boolean => type !== T.WhiteSpace && type !== T.Comment;

/** Where an image is meant, `url(#…)` makes the browser fetch the page again, and draws nothing. */
function withoutFragments(tokens: Token[]): Token[] {
  let previous: Token | undefined;
  return tokens.map((token) => {
    const isQuotedUrl = token.type === T.String && previous && nameOf(previous) === 'url(';
    const address =
      token.type === T.Url ? url.decode(token.text) : isQuotedUrl ? string.decode(token.text) : '';
    if (isSolid(token)) previous = token;
    return /^ *#/.test(address) ? { ...token, text: isQuotedUrl ? '"data:,"' : 'url(data:,)' } : token;
  });
}

function faultOf(token: Token, next?: Token): string | undefined {
  const { type, text } = token;
  const onlyLocal = 'A kit fetches nothing: url() takes only "data:" or "#".';
  if (type === T.BadString) return 'This string is not closed.';
  if (type === T.BadUrl || (type === T.Url && !LOCAL_URL.test(url.decode(text)))) return onlyLocal;
  if (type === T.String && /^\s*(https?:)?\/\//i.test(string.decode(text))) {
    return 'A kit cannot name a remote address.';
  }
  if (type === T.AtKeyword && !AT_RULES.has(nameOf(token))) {
    return `"${text}" is not allowed. A kit may use @media, @supports and @container.`;
  }
  if (type !== T.Function) return undefined;
  if (text.includes('\\') || REFUSED_FUNCTIONS.test(nameOf(token)))
    return `"${text})" is not allowed in a kit.`;
  const isLocal = next?.type === T.String && LOCAL_URL.test(string.decode(next.text));
  return nameOf(token) === 'url(' && !isLocal ? onlyLocal : undefined;
}

function tokensOf(source: string, refuse: Refuse): Token[] {
  const tokens: Token[] = [];
  // The brace stands for the rule that this will be nested in. Anything left open swallows it.
  const padded = `${source.replaceAll('\0', '\ufffd')}\n}`;
  tokenize(padded, (type, offset, end) => tokens.push({ type, offset, text: padded.slice(offset, end) }));
  const last = tokens.pop()!;
  if (last.type !== T.RightCurlyBracket) refuse('This comment, string or url() is not closed.', last.offset);
  for (const { 0: found, index } of source.matchAll(/<|javascript:|-moz-binding/gi)) {
    refuse(`"${found}" is not allowed in a kit's CSS.`, index);
  }
  const open: Token[] = [];
  tokens.filter(isSolid).forEach((token, index, solid) => {
    const fault = faultOf(token, solid[index + 1]);
    if (fault) refuse(fault, token.offset);
    if (CLOSERS.has(token.type)) open.push(token);
    else if (token.text === '\\') refuse('This "\\" escapes nothing.', token.offset);
    else if (CLOSING.has(token.type) && CLOSERS.get(open.pop()?.type ?? -1) !== token.type) {
      refuse(`This "${token.text}" closes nothing.`, token.offset);
    }
  });
  if (open[0]) refuse(`This "${open[0].text}" is not closed.`, open[0].offset);
  return tokens;
}

function checkSelectors(prelude: Token[], refuse: Refuse): void {
  let depth = 0;
  prelude.filter(isSolid).forEach((token, index, solid) => {
    const starts = index === 0 || (depth === 0 && solid[index - 1]!.type === T.Comma);
    const name = token.type === T.Colon && solid[index + 1] ? `:${nameOf(solid[index + 1]!)}` : nameOf(token);
    if (starts && [':root', 'html', 'body'].includes(name)) {
      refuse(`A selector cannot start with "${name}". Write "&" for the screen.`, token.offset);
    }
    depth += Number(CLOSERS.has(token.type)) - Number(CLOSING.has(token.type));
  });
}

/** Compiles the pieces of one kit's CSS, and notes what they declare and read. */
export class CssCompiler {
  readonly variables = new Set<string>();
  /** The first value of each custom property. */
  readonly properties = new Map<string, string>();
  readonly fontUses: { property: string; value: string; place: Place }[] = [];
  hasDarkRules = false;
  readonly #families: ReadonlyMap<string, string>;

  /** `families` gives the unique name of each bundled family, by its own in lower case. */
  constructor(families: ReadonlyMap<string, string>) {
    this.#families = families;
  }

  /** Rules or declarations, made fit to be nested in a rule. Usable only if nothing was refused. */
  compile(source: string, refuse: Refuse, placeAt: (offset: number) => Place): string {
    let css = '';
    const statement: Token[] = [];
    let previous: Token | undefined;
    for (const token of tokensOf(source, refuse)) {
      const { type, text } = token;
      if (type === T.LeftCurlyBracket) css += this.#prelude(statement.splice(0), refuse) + text;
      else if (type === T.Semicolon || type === T.RightCurlyBracket) {
        css += this.#declaration(statement.splice(0), refuse, placeAt) + text;
      } else if (type === T.WhiteSpace) {
        if (statement.at(-1)?.type !== T.WhiteSpace) statement.push({ ...token, text: ' ' });
      } else if (type === T.Comment) {
        // With no space before it, a comment is all that keeps two tokens apart.
        if (statement.length > 0 && isSolid(statement.at(-1)!)) statement.push({ ...token, text: '/**/' });
      } else {
        if (previous?.type === T.Function && nameOf(previous) === 'var(' && type === T.Ident) {
          this.variables.add(ident.encode(ident.decode(text)));
        }
        // A rem is the size of the page's text, which differs wherever the player is embedded.
        const rems = type === T.Dimension && /^([-+.\d]+)rem$/i.exec(text);
        statement.push(rems ? { ...token, text: `${Number(rems[1]) * 16}px` } : token);
      }
      if (isSolid(token)) previous = token;
    }
    const last = this.#declaration(statement, refuse, placeAt);
    return last ? `${css}${last};` : css;
  }

  #prelude(tokens: Token[], refuse: Refuse): string {
    const text = textOf(tokens);
    const scheme = SCHEME_QUERY.exec(text)?.[1]?.toLowerCase();
    if (!text.startsWith('@')) checkSelectors(tokens, refuse);
    this.hasDarkRules ||= scheme === 'dark';
    return scheme ? whenScheme(scheme) : text;
  }

  #declaration(tokens: Token[], refuse: Refuse, placeAt: (offset: number) => Place): string {
    const [name, colon] = tokens.filter(isSolid);
    if (name?.type !== T.Ident || colon?.type !== T.Colon) return textOf(tokens);
    const property = nameOf(name);
    if (property === 'behavior') refuse('The property "behavior" is not allowed.', name.offset);
    const isCustom = property.startsWith('--');
    const isFont = property === 'font' || property === 'font-family';
    const given = tokens.slice(tokens.indexOf(colon) + 1);
    const written = NAMES_ELEMENT.test(property) ? given : withoutFragments(given);
    const value = textOf(isCustom || isFont ? this.#withUniqueFamilies(written) : written);
    if (isCustom && !this.properties.has(name.text)) this.properties.set(name.text, value);
    if (isFont) this.fontUses.push({ property, value, place: placeAt(name.offset) });
    this.hasDarkRules ||= property === 'color-scheme' && /light dark|dark light/.test(value);
    return `${name.text}:${value}`;
  }

  /** A family is one string, or a run of words. */
  #withUniqueFamilies(tokens: Token[]): Token[] {
    if (this.#families.size === 0) return tokens;
    const renamed: Token[] = [];
    for (let index = 0; index < tokens.length;) {
      const token = tokens[index]!;
      let end = index + 1;
      while (
        token.type === T.Ident &&
        tokens[end]?.type === T.WhiteSpace &&
        tokens[end + 1]?.type === T.Ident
      )
        end += 2;
      const run = tokens.slice(index, end);
      const family = token.type === T.String ? string.decode(token.text) : textOf(run);
      const unique = this.#families.get(family.toLowerCase());
      for (const each of unique ? [{ ...token, text: `"${unique}"` }] : run) renamed.push(each);
      index = end;
    }
    return renamed;
  }
}
