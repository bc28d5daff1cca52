// Turns a template into a tree in which sections nest properly with elements, tags and attribute values.
import { QuoteType, Tokenizer } from 'htmlparser2';
import { didYouMean } from '../../findings/suggest.ts';
import { LIMITS } from '../../read/limits.ts';
import type { Flag, Slot } from '../data.ts';

export interface Section<Item> {
  flag: Flag;
  set: boolean;
  items: Sectioned<Item>[];
}
export type Sectioned<Item> = Item | Section<Item>;

/** Decoded text, or a slot. */
export type Piece = string | { slot: Slot };

export interface Attribute {
  name: string;
  value: Sectioned<Piece>[];
}

export interface Element {
  tag: string;
  attributes: Sectioned<Attribute>[];
  children: Sectioned<Piece | Element>[];
}

export class RefusedTemplate extends Error {}

export function refuse(message: string): never {
  throw new RefusedTemplate(message);
}

export const VOID_TAGS = new Set('area br col hr img input source track wbr'.split(' '));
const REFUSED_TAGS = new Set(
  `script style iframe frame frameset object embed applet link meta base form noscript template portal audio video
  html head body plaintext xmp noembed noframes`.split(/\s+/),
);
const FLAGS = ['disabled', 'named', 'conditional', 'checked'];
const SLOTS = ['text', 'name', 'id', 'intent', 'tone', 'children'];

// A marker is set off by spaces and private characters, so that in a tag it reads as an attribute of its own.
const MARKER = /\{([?!/]?)([a-z]+)\}/g;
const SET_OFF = / \ue000([a-z]+)\ue001([?!|]?) /;
const setOff = (source: string): string =>
  source.replace(
    MARKER,
    (_, sign: string, name: string) => ` \ue000${name}\ue001${sign === '/' ? '|' : sign} `,
  );

export const isSection = <Item>(item: Sectioned<Item>): item is Section<Item> =>
  typeof item === 'object' && 'flag' in (item as object);

/** One element's content, one tag or one attribute value: a section must end in the one where it began. */
class Scope<Item> {
  readonly #top: Sectioned<Item>[] = [];
  readonly #open: Section<Item>[] = [];
  readonly #outerFlags: Flag[];

  constructor(outer?: Scope<unknown>) {
    this.#outerFlags = outer ? outer.#flags() : [];
  }

  #flags(): Flag[] {
    return [...this.#outerFlags, ...this.#open.map(({ flag }) => flag)];
  }

  add(item: Sectioned<Item>): void {
    (this.#open.at(-1)?.items ?? this.#top).push(item);
  }

  mark(name: string, sign: string): void {
    if (!FLAGS.includes(name)) refuse(`has the unknown flag "${name}".${didYouMean(name, FLAGS)}`);
    if (sign === '|') {
      if (this.#open.pop()?.flag !== name)
        refuse(`has a {/${name}} that ends no section begun in the same place.`);
      return;
    }
    if (this.#flags().includes(name as Flag)) refuse(`has a section on "${name}" inside another.`);
    const section: Section<Item> = { flag: name as Flag, set: sign === '?', items: [] };
    this.add(section);
    this.#open.push(section);
  }

  close(): Sectioned<Item>[] {
    const flag = this.#open[0]?.flag;
    return flag
      ? refuse(`needs {/${flag}} in the element, tag or value where that section begins.`)
      : this.#top;
  }
}

function addText(scope: Scope<Piece> | Scope<Piece | Element>, text: string): void {
  const parts = text.split(SET_OFF);
  for (let index = 0; index < parts.length; index += 3) {
    const [plain, name, sign] = [parts[index]!, parts[index + 1], parts[index + 2]];
    if (plain) scope.add(plain);
    if (name === undefined) break;
    if (sign) scope.mark(name, sign);
    else if (SLOTS.includes(name)) scope.add({ slot: name as Slot });
    else refuse(`has the unknown slot {${name}}.${didYouMean(name, SLOTS)}`);
  }
}

/** Throws `RefusedTemplate`. Comments are left out. */
export function parseTemplate(template: string): Element['children'] {
  const source = setOff(template.trim());
  const open = [{ tag: '', attributes: [] as Element['attributes'], content: new Scope<Piece | Element>() }];
  const content = (): Scope<Piece | Element> => open.at(-1)!.content;
  const nameAt = (start: number, end: number): string => source.slice(start, end).toLowerCase();
  const inSvg = (): boolean => open.some(({ tag }) => tag === 'svg');
  const stray = (): never => refuse('has a stray "<". Write "&lt;" for the character.');
  let tag: { name: string; attributes: Scope<Attribute> } | undefined;
  let attribute = { name: '', value: '' };

  const closeElement = (): void => {
    const { content: children, ...element } = open.pop()!;
    content().add({ ...element, children: children.close() });
  };
  const openElement = (selfClosing: boolean): void => {
    const { name, attributes } = tag!;
    tag = undefined;
    open.push({ tag: name, attributes: attributes.close(), content: new Scope(content()) });
    if (open.length > LIMITS.nesting) refuse(`nests past the limit of ${LIMITS.nesting} elements.`);
    if (selfClosing && !VOID_TAGS.has(name) && !inSvg()) refuse(`has <${name}/>. Write <${name}></${name}>.`);
    if (selfClosing || VOID_TAGS.has(name)) closeElement();
  };

  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) =>
        source.slice(start, end).includes('<') ? stray() : addText(content(), source.slice(start, end)),
      ontextentity: (codePoint) => content().add(String.fromCodePoint(codePoint)),
      onopentagname(start, end) {
        const name = nameAt(start, end);
        if (REFUSED_TAGS.has(name) || !/^[a-z][a-z0-9-]*$/.test(name))
          refuse(`has <${name}>, which a kit may not use.`);
        if (name.includes('-'))
          refuse(`has the custom element <${name}>, which a page may give a script. Use a class.`);
        tag = { name, attributes: new Scope(content()) };
      },
      onattribname: (start, end) => (attribute = { name: nameAt(start, end), value: '' }),
      onattribdata: (start, end) => (attribute.value += source.slice(start, end)),
      onattribentity: (codePoint) => (attribute.value += String.fromCodePoint(codePoint)),
      onattribend(quote) {
        const { attributes } = tag!;
        const [, name, sign] = SET_OFF.exec(` ${attribute.name} `) ?? [];
        if (name && sign && quote === QuoteType.NoValue) return attributes.mark(name, sign);
        if (name || (quote === QuoteType.Unquoted && attribute.value.includes('\ue000'))) {
          refuse('has a marker in a tag outside quotes. Slots go in content or in quoted values.');
        }
        const value = new Scope<Piece>(attributes);
        addText(value, attribute.value);
        attributes.add({ name: attribute.name, value: value.close() });
      },
      onopentagend: () => openElement(false),
      onselfclosingtag: () => openElement(true),
      onclosetag(start, end) {
        if (open.at(-1)!.tag !== nameAt(start, end))
          refuse(`has a </${nameAt(start, end)}> that closes nothing.`);
        closeElement();
      },
      oncomment: (_start, end) => source.startsWith('-->', end - 2) || stray(),
      oncdata: stray,
      ondeclaration: stray,
      onprocessinginstruction: stray,
      onend() {
        const unclosed = tag?.name ?? open.at(-1)!.tag;
        if (unclosed) refuse(`does not close its <${unclosed}>.`);
        if (/<\/?[a-z][^<>]*$/i.test(source)) stray();
      },
      isInForeignContext: inSvg,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  return content().close();
}
