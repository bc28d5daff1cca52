// A page's Markdown, search text and outline are all read off its HTML, so they cannot drift from it.
import { Parser } from 'htmlparser2';
import { MarkdownWriter } from './markdown-writer.ts';

/** The text from one linkable heading to the next. */
export interface TextSection {
  id?: string;
  level: number;
  heading: string;
  text: string;
}

export interface PageText {
  markdown: string;
  sections: TextSection[];
}

const SILENT = new Set(['svg', 'button', 'template', 'script', 'style', 'select', 'textarea']);
/** A diagram says nothing here and is half of a page, so it is cut out unparsed. No escaped text has a quote. */
const DIAGRAM = /<svg xmlns="[^"]*" class="d-svg".*?<\/svg>/gs;
const INLINE = new Set(['a', 'b', 'code', 'em', 'i', 'mark', 'strong', 'q', 'kbd', 'wbr', 'abbr']);

/**
 * `data-plain="words"` stands for an element's whole content, and an empty one leaves the element out.
 * `data-unsearched` keeps what only repeats other sections out of search alone.
 * `resolveLink` gives the address to write for an `href`.
 */
export function readPageText(html: string, resolveLink: (href: string) => string): PageText {
  const writer = new MarkdownWriter(resolveLink);
  const sections: TextSection[] = [{ level: 1, heading: '', text: '' }];
  let section = sections[0]!;
  let skippedDepth = 0;
  let unsearchedDepth = 0;
  let inHeading = false;
  let codeDepth = 0;

  function addText(text: string): void {
    writer.text(text);
    if (inHeading) section.heading += text;
    else if (unsearchedDepth === 0) section.text += text;
  }

  function boundary(name: string, step: number): void {
    if (name === 'code') codeDepth += step;
    // Spans in code are the pieces of one word; elsewhere they are set apart by CSS.
    if (INLINE.has(name) || (name === 'span' && codeDepth > 0)) return;
    if (name === 'span' || name === 'small') writer.text(' ');
    if (inHeading) section.heading += ' ';
    else section.text += ' ';
  }

  new Parser({
    onopentag(name, attributes) {
      const plain = attributes['data-plain'];
      if (
        skippedDepth > 0 ||
        (plain === undefined && (SILENT.has(name) || attributes['aria-hidden'] === 'true'))
      ) {
        skippedDepth++;
      } else if (plain !== undefined) {
        skippedDepth++;
        if (!plain) return;
        writer.open(name, attributes);
        addText(` ${plain} `);
        writer.close(name);
      } else {
        if (unsearchedDepth > 0 || 'data-unsearched' in attributes) unsearchedDepth++;
        const level = /^h[1-6]$/.test(name) ? Number(name[1]) : 0;
        if (level > 0 && attributes.id) {
          sections.push((section = { id: attributes.id, level, heading: '', text: '' }));
          inHeading = true;
        }
        boundary(name, 1);
        writer.open(name, attributes);
        if (name === 'img') addText(attributes.alt ?? '');
      }
    },
    ontext(text) {
      if (skippedDepth === 0) addText(text);
    },
    onclosetag(name) {
      if (skippedDepth > 0) {
        skippedDepth--;
        return;
      }
      if (unsearchedDepth > 0) unsearchedDepth--;
      if (/^h[1-6]$/.test(name)) inHeading = false;
      writer.close(name);
      boundary(name, -1);
    },
  }).end(html.replace(DIAGRAM, ''));

  for (const each of sections) each.heading = each.heading.replace(/\s+/g, ' ').trim();
  return { markdown: writer.finish(), sections };
}
