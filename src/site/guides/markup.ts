// Turns a guide's plain elements into the site's: linked headings, highlighted code, tables that scroll.
import { isVNode, jsx } from 'astro/jsx-runtime';
import Slugger from 'github-slugger';
import Code from '../components/Code.astro';
import TableBox from '../components/TableBox.astro';
import type { Site } from '../site.ts';
import type { Props } from './embeds.ts';

/** The ids that the frame and the home page use. */
const TAKEN_IDS = ['content', 'sidebar', 'outline', 'map'];

function textOf(node: unknown): string {
  if (Array.isArray(node)) return node.map(textOf).join('');
  if (isVNode(node)) return textOf(node.props.children);
  return typeof node === 'string' || typeof node === 'number' ? String(node) : '';
}

const holdsLink = (node: unknown): boolean =>
  Array.isArray(node)
    ? node.some(holdsLink)
    : isVNode(node) && (node.type === 'a' || holdsLink(node.props.children));

function codeBlock(props: Props): unknown {
  const code = props.children;
  if (!isVNode(code) || code.type !== 'code') return jsx('pre', props);
  const lang = /\blanguage-(\S+)/.exec(String(code.props.class))?.[1]?.toLowerCase() ?? 'text';
  return jsx(Code, { code: textOf(code).replace(/\n$/, ''), lang, block: true });
}

/** A column's alignment comes as a style, which a strict CSP drops. */
function cell(tag: string, { style, ...props }: Props): unknown {
  const align = (style as { textAlign?: string } | undefined)?.textAlign;
  return jsx(tag, align ? { ...props, class: `written-${align}` } : { ...props, style });
}

/** Makes the elements of one guide. Headings must come in their order, as repeated ones are numbered. */
export function elementMaker({ t }: Site, title: string): (tag: string, props: Props) => unknown {
  const slugger = new Slugger();
  for (const id of TAKEN_IDS) slugger.slug(id);

  function heading(tag: string, props: Props): unknown {
    // The page shows the title itself.
    if (tag === 'h1' && textOf(props.children) === title) return undefined;
    if (props.id === 'footnote-label') return jsx(tag, { id: props.id, children: t('guides.footnotes') });
    const id = props.id ?? slugger.slug(textOf(props.children));
    const children = holdsLink(props.children)
      ? props.children
      : jsx('a', { href: `#${id}`, children: props.children });
    return jsx(tag === 'h1' ? 'h2' : tag, { ...props, id, children });
  }

  return (tag, props) => {
    if (/^h[1-6]$/.test(tag)) return heading(tag, props);
    if (tag === 'pre') return codeBlock(props);
    if (tag === 'table') return jsx(TableBox, { label: t('guides.table'), children: jsx(tag, props) });
    if (tag === 'th' || tag === 'td') return cell(tag, props);
    if (tag === 'input' && props.type === 'checkbox' && props.disabled) {
      return jsx(tag, { 'aria-label': t('guides.done'), ...props });
    }
    if ('data-footnote-backref' in props) return jsx(tag, { ...props, 'aria-label': t('guides.backToText') });
    return jsx(tag, props);
  };
}
