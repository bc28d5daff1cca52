import { escape } from 'html-escaper';
import { isRightToLeft } from './text.ts';

type Attributes = Record<string, string | number | undefined>;

/** Also drops the characters that XML cannot hold. */
export const escaped = (text: string): string =>
  escape(text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ''));

/** `content` is markup. An attribute that is empty is left out. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  let open = name;
  for (const key in attributes) {
    const value = attributes[key];
    if (typeof value === 'number') open += ` ${key}="${value}"`;
    else if (value) open += ` ${key}="${escaped(value)}"`;
  }
  return content ? `<${open}>${content}</${name}>` : `<${open}/>`;
}

interface Block {
  class?: string;
  x: number;
  /** Where rows start when they are written from right to left. */
  right: number;
  /** The first row's baseline. */
  y: number;
  step: number;
}

export function textBlock(rows: string[], block: Block): string {
  const direction = isRightToLeft(rows.join(' ')) ? 'rtl' : undefined;
  const x = direction ? block.right : block.x;
  return rows
    .map((row, index) =>
      tag('text', { class: block.class, x, y: block.y + index * block.step, direction }, escaped(row)),
    )
    .join('');
}
