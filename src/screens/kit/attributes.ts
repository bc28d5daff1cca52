// What a template's attributes may say. Each is written out anew, so only what was checked reaches a page.
import { escape } from 'html-escaper';
import type { Flag, Part, Template } from '../data.ts';
import { isSection, refuse, type Attribute, type Piece, type Sectioned } from './parse-template.ts';

/** Checks the declarations of a `style` attribute, and gives the number that stands for them. */
export type TakeStyle = (declarations: string) => number;

const words = (list: string): Set<string> => new Set(list.split(/\s+/));

const ADDRESSES =
  words(`href src srcset action formaction xlink:href poster data background ping codebase cite
  longdesc manifest srcdoc lowsrc`);
/** SVG reads these as CSS, `url()` included. */
const PAINTS = words('fill stroke filter mask clip-path cursor marker marker-start marker-mid marker-end');
/** These would reach outside the screen, retarget another attribute, or pass for what drawing adds. */
const LEFT_OUT =
  words(`accesskey attributename attributionsrc autofocus command commandfor download interestfor is
  popover popovertarget target xml:base data-node data-row data-emits data-mark data-style`);
const FETCHING_TAGS = words('image feimage');

/** Compiles the items of any scope, keeping its sections. */
export const compileSections = <Item>(
  items: Sectioned<Item>[],
  compile: (item: Item) => Template,
): Template =>
  items.flatMap((item): Template =>
    isSection(item) ? [[item.flag, item.set, compileSections(item.items, compile)]] : compile(item),
  );

export const compilePiece = (piece: Piece): Template => [
  typeof piece === 'string' ? escape(piece) : [piece.slot],
];

const withFlag = (value: Sectioned<Piece>[], flag: Flag, set: boolean): Sectioned<Piece>[] =>
  value.flatMap((item) => {
    if (!isSection(item)) return item;
    const items = withFlag(item.items, flag, set);
    return item.flag !== flag ? { ...item, items } : item.set === set ? items : [];
  });

/** Compiles each value that the sections can add up to, since parts that are harmless alone may not be together. */
function forEachOutcome(value: Sectioned<Piece>[], compile: (pieces: Piece[]) => Template): Template {
  const flag = value.find((item) => isSection(item))?.flag;
  if (!flag) return compile(value as Piece[]);
  return [true, false].map((set): Part => [flag, set, forEachOutcome(withFlag(value, flag, set), compile)]);
}

export function compileAttribute(tag: string, { name, value }: Attribute, takeStyle: TakeStyle): Template {
  if (name.startsWith('on') || !/^[a-z_:][-a-z0-9_:.]*$/.test(name)) {
    refuse(`has the attribute "${name}", which a kit may not use.`);
  }
  const written = (content: Template): Template => [` ${name}="`, ...content, '"'];
  const isCss = name === 'style' || PAINTS.has(name);

  const checked = forEachOutcome(value, (pieces) => {
    const slots = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : piece.slot));
    const text = pieces.map((piece) => (typeof piece === 'string' ? piece : `{${piece.slot}}`)).join('');
    if (/javascript:/i.test(text.replace(/\s/g, ''))) refuse(`has "javascript:" in "${name}".`);
    if (slots.includes('children'))
      refuse(`has {children} in "${name}". It goes only in an element's content.`);
    if (isCss) {
      // The one slot allowed is the node's id in url(#…), which is how an SVG names its own gradient.
      if (slots.length > 0 && (name === 'style' || !/^url\(#[\w-]*\{id\}[\w-]*\)$/.test(text))) {
        refuse(`has {${slots[0]}} in "${name}", where it would act as a style. Use a class.`);
      }
      if (name === 'style') return [` data-style="${takeStyle(text)}"`];
      if (slots.length === 0 && /[(\\]/.test(text)) takeStyle(`${name}:${text}`);
    } else if (ADDRESSES.has(name)) {
      const isImage = name === 'src' && text.startsWith('data:image/') && slots.length === 0;
      if (!isImage && !(/^(#|$)/.test(text) && slots.every((slot) => slot === 'id'))) {
        refuse(
          `has ${name}="${text.slice(0, 60)}". An address may only be empty or "#…", with no slot but {id}.`,
        );
      }
      // Anywhere but on a link, even "#" makes the browser fetch the page again.
      if (!isImage && (!text || !name.endsWith('href') || FETCHING_TAGS.has(tag))) return [];
    }
    return written(pieces.flatMap(compilePiece));
  });
  if (LEFT_OUT.has(name)) return [];
  return isCss || ADDRESSES.has(name) ? checked : written(compileSections(value, compilePiece));
}
