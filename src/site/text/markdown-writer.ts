/** Makes text inert in Markdown: no link, image, HTML, emphasis, table cell, mention or entity comes of it. */
export const escapeMarkdown = (text: string): string =>
  text.replace(/[\\`*[\]<>|~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, '\\$&');

const escapeLineStart = (line: string): string =>
  line.replace(/^[#+=-]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2');

function fenceFor(code: string, least: number): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

const BLOCKS = new Set(
  'p div section article aside header footer figure figcaption details summary dl dd ul ol blockquote caption br hr nav fieldset legend'.split(
    ' ',
  ),
);

/** Turns the tags and text of our own pages into Markdown as they stream by. */
export class MarkdownWriter {
  readonly #resolveLink: (href: string) => string;
  readonly #blocks: string[] = [];
  /** For each open list, its last item's number, or nothing for bullets. */
  readonly #lists: (number | undefined)[] = [];
  readonly #indents: string[] = [];
  /** In pieces, none of them empty: looking at the end of one growing string would copy it each time. */
  #line: string[] = [];
  /** What the next block opens with: list markers, or a heading's hashes. */
  #marker = '';
  #heading = '';
  #code: string | undefined;
  #inPre = false;
  #link: { href: string; from: number } | undefined;
  #rows: string[][] | undefined;
  #tableDepth = 0;

  constructor(resolveLink: (href: string) => string) {
    this.#resolveLink = resolveLink;
  }

  text(text: string): void {
    if (this.#code !== undefined) this.#code += text;
    else if (text) this.#line.push(escapeMarkdown(text));
  }

  open(name: string, attributes: Record<string, string>): void {
    if (name === 'pre' && !this.#rows) {
      this.#flush();
      this.#inPre = true;
      this.#code = '';
    } else if (this.#inPre) return;
    else if (name === 'code') this.#code = '';
    else if (name === 'a' && attributes.href && !attributes.href.startsWith('#')) {
      this.#link = { href: attributes.href, from: this.#line.length };
    } else if (name === 'table' && this.#tableDepth++ === 0) {
      this.#flush();
      this.#rows = [];
    } else if (this.#rows) {
      if (name === 'tr' && this.#tableDepth === 1) {
        this.#flush();
        this.#rows.push([]);
      } else if (BLOCKS.has(name) || name === 'li') this.#line.push(' ');
    } else this.#openBlock(name, Number(attributes.start ?? 1));
  }

  close(name: string): void {
    if (name === 'pre' && this.#inPre) {
      const fence = fenceFor(this.#code!, 3);
      this.#write(`${fence}\n${this.#code!.replace(/\n$/, '')}\n${fence}`);
      this.#inPre = false;
      this.#code = undefined;
    } else if (this.#inPre) return;
    else if (name === 'code') this.#closeCode();
    else if (name === 'a') this.#closeLink();
    else if (this.#rows) this.#closeInTable(name, this.#rows);
    else if (name === 'dt') this.#line = [`${this.#line.join('').trimEnd()}: `];
    else if (name === 'li') {
      this.#flush();
      this.#indents.pop();
      this.#marker = '';
    } else if (BLOCKS.has(name) || /^h[1-6]$/.test(name)) {
      this.#flush();
      this.#heading = '';
      if (name === 'ul' || name === 'ol') this.#lists.pop();
    }
  }

  finish(): string {
    this.#flush();
    return `${this.#blocks.join('\n\n')}\n`;
  }

  #openBlock(name: string, listStart: number): void {
    if (name === 'dd' || !(BLOCKS.has(name) || /^(h[1-6]|li|dt)$/.test(name))) return;
    this.#flush();
    if (name === 'ul' || name === 'ol') this.#lists.push(name === 'ol' ? listStart - 1 : undefined);
    else if (name === 'li') {
      const count = this.#lists.at(-1);
      if (count !== undefined) this.#lists[this.#lists.length - 1] = count + 1;
      const marker = count === undefined ? '- ' : `${count + 1}. `;
      this.#marker += marker;
      this.#indents.push(' '.repeat(marker.length));
    } else if (/^h\d$/.test(name)) this.#heading = `${'#'.repeat(Number(name[1]))} `;
  }

  #closeCode(): void {
    const code = (this.#code ?? '').replace(/\s+/g, ' ').trim();
    this.#code = undefined;
    if (!code) return;
    const fence = fenceFor(code, 1);
    const padded = code.includes('`') ? ` ${code} ` : code;
    // Two spans side by side would join their fences, and let the second one's text out.
    if (this.#line.at(-1)?.endsWith('`')) this.#line.push(' ');
    this.#line.push(fence + (this.#rows ? padded.replaceAll('|', '\\|') : padded) + fence);
  }

  #closeLink(): void {
    if (!this.#link) return;
    const { href, from } = this.#link;
    this.#link = undefined;
    const label = this.#line.slice(from).join('').trim();
    const address = this.#resolveLink(href).replace(
      /[()<>\s|\\]/g,
      (unit) => `%${unit.charCodeAt(0).toString(16).padStart(2, '0')}`,
    );
    if (!label) return;
    if (from > 0) this.#line[from - 1] = this.#line[from - 1]!.replace(/!$/, '\\!');
    this.#line.splice(from, Infinity, `[${label}](${address})`);
  }

  #closeInTable(name: string, rows: string[][]): void {
    if ((name === 'td' || name === 'th') && this.#tableDepth === 1) rows.at(-1)?.push(this.#takeLine());
    else if (name === 'table' && --this.#tableDepth === 0) {
      this.#rows = undefined;
      const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
      const print = (row: string[]): string =>
        `| ${Array.from({ length: width }, (_, index) => row[index] ?? '').join(' | ')} |`;
      const [head, ...body] = rows.map(print);
      if (head) this.#write([head, `|${' --- |'.repeat(width)}`, ...body].join('\n'));
    } else if (BLOCKS.has(name) || name === 'li' || name === 'dt') this.#line.push(' ');
  }

  #takeLine(): string {
    const line = this.#line.join('').replace(/\s+/g, ' ').trim();
    this.#line = [];
    if (this.#link) this.#link.from = 0;
    return line;
  }

  #flush(): void {
    const line = this.#takeLine();
    if (line) this.#write(this.#heading + escapeLineStart(line));
  }

  #write(block: string): void {
    const indent = this.#indents.join('');
    const opening = indent.slice(this.#marker.length) + this.#marker;
    this.#blocks.push(opening + block.replace(/\r\n?|\n/g, `\n${indent}`));
    this.#marker = '';
  }
}
