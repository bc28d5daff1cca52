// The prose of a workflow or runbook comes from any pull request, so it may bring no markup and fetch nothing.
import { escape } from 'html-escaper';
import type { MarkdownIt, Token } from 'markdown-it';
import { highlight } from '../text/highlight.ts';
import { sectionId } from '../urls.ts';

export interface MarkdownOptions {
  /** The page for a relative link's file, if the site has one. */
  hrefOfFile(relative: string): string | undefined;
  /** Names the box that a wide table scrolls in. */
  tableLabel: string;
  /** A fence to fold away, by the line that opens it. */
  folded?: { line: number; label: string };
}

/** The prose stands in a section of the page, whose own heading is of level 2. */
const TOP_LEVEL = 3;
const ELSEWHERE = /^(https?:\/\/|mailto:)/i;
/** `[[name]]` stands for the file `name.md` beside this one. */
const WIKI_LINK = /\[\[([\w.-]+)\]\]/g;

let parser: Promise<MarkdownIt> | undefined;

export async function markdownHtml(source: string, options: MarkdownOptions): Promise<string> {
  const markdown = await (parser ??= import('markdown-it').then(({ default: create }) =>
    create({ html: false }),
  ));
  const tokens = withoutEmptySections(markdown.parse(source, {}));
  const anchors = placeHeadings(tokens);
  const resolve = (href: string): string | undefined => {
    if (ELSEWHERE.test(href)) return href;
    return href.startsWith('#') ? anchors.get(href.slice(1).toLowerCase()) : options.hrefOfFile(href);
  };
  for (const token of tokens) {
    if (token.type === 'inline') settleLinks(token.children!, resolve);
    else if (token.type === 'fence') becomeHtml(token, await fenceHtml(token, options.folded));
    else if (token.type === 'table_open') {
      const label = escape(options.tableLabel);
      becomeHtml(token, `<div class="table-box" role="group" aria-label="${label}" tabindex="0"><table>`);
    } else if (token.type === 'table_close') becomeHtml(token, '</table></div>');
    else if (token.attrGet('style')) {
      token.attrs = [['class', `written-${String(token.attrGet('style')).replace('text-align:', '')}`]];
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

function becomeHtml(token: Token, html: string): void {
  token.type = 'html_inline';
  token.content = html;
}

const linkHtml = (href: string, html: string): string => `<a href="${escape(href)}">${html}</a>`;

const levelOf = (heading: Token): number => Number(heading.tag.slice(1));

/** A section is left empty when the page shows its content elsewhere, as with guardrails. */
function withoutEmptySections(tokens: Token[]): Token[] {
  const kept: Token[] = [];
  const dropHeadingsFrom = (level: number): void => {
    // A heading is three tokens.
    while (kept.at(-1)?.type === 'heading_close' && levelOf(kept.at(-1)!) >= level) kept.length -= 3;
  };
  for (const token of tokens) {
    if (token.type === 'heading_open') dropHeadingsFrom(levelOf(token));
    kept.push(token);
  }
  dropHeadingsFrom(1);
  return kept;
}

/** Moves headings below the page's own, skipping no level. Gives the link for each name that GitHub would use. */
function placeHeadings(tokens: Token[]): Map<string, string> {
  const anchors = new Map<string, string>();
  const counts = new Map<string, number>();
  const open: number[] = [];
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    while ((open.at(-1) ?? 0) >= levelOf(token)) open.pop();
    open.push(levelOf(token));
    token.tag = tokens[index + 2]!.tag = `h${Math.min(TOP_LEVEL + open.length - 1, 6)}`;
    const slug = tokens[index + 1]!.content.toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    const id = sectionId('note', slug) + (count > 0 ? `.${count}` : '');
    token.attrSet('id', id);
    anchors.set(encodeURI(count > 0 ? `${slug}-${count}` : slug).toLowerCase(), `#${id}`);
  });
  return anchors;
}

/** A link that would be dead keeps only its words, and an image becomes a link to itself. */
function settleLinks(tokens: Token[], resolve: (href: string) => string | undefined): void {
  let link: 'live' | 'dead' | undefined;
  for (const token of tokens) {
    if (token.type === 'link_open') {
      const href = resolve(String(token.attrGet('href')));
      link = href ? 'live' : 'dead';
      if (href) token.attrSet('href', href);
      else becomeHtml(token, '');
    } else if (token.type === 'link_close') {
      if (link === 'dead') becomeHtml(token, '');
      link = undefined;
    } else if (token.type === 'image') {
      const source = String(token.attrGet('src'));
      const words = escape(token.content || source);
      const isLinked = link !== 'live' && ELSEWHERE.test(source);
      becomeHtml(token, isLinked ? linkHtml(source, words) : words);
    } else if (token.type === 'text' && !link) {
      const html = escape(token.content).replace(WIKI_LINK, (_, name: string) => {
        const href = resolve(`${name}.md`);
        return href ? linkHtml(href, name) : `<code>${name}</code>`;
      });
      becomeHtml(token, html);
    }
  }
}

async function fenceHtml({ content, info, map }: Token, folded: MarkdownOptions['folded']): Promise<string> {
  const code = await highlight(content.trimEnd(), info.trim().split(/\s/, 1)[0]!);
  const html = `<pre><code>${code}</code></pre>`;
  return map![0] === folded?.line
    ? `<details><summary>${escape(folded.label)}</summary>${html}</details>`
    : html;
}
