// Workflows use a looser DOT than Graphviz: bare values hold hyphens, and a line break ends a statement.
import type { Report } from '../findings/finding.ts';
import type { Passage } from '../read/front-matter.ts';
import { LIMITS } from '../read/limits.ts';
import { dotTokens, type Token } from './dot-tokens.ts';
import { pastLimit, Unreadable, WrittenGraph, type Attributes } from './written-graph.ts';

const STATEMENT_ENDS = ['', '\n', ';', '{', '}'];
const HEADINGS = new Set(['strict', 'digraph', 'subgraph']);
const DEFAULTS = new Set(['graph', 'node', 'edge']);

export const readDot = (source: Passage, file: string, report: Report): WrittenGraph =>
  new DotReader(source, file, report).read();

class DotReader {
  readonly #graph: WrittenGraph;
  readonly #tokens: Generator<Token, never>;
  readonly #report: Report;
  #token: Token;
  #following: Token;
  #depth = 0;

  constructor(source: Passage, file: string, report: Report) {
    this.#graph = new WrittenGraph('dot', { file, line: source.firstLine - 1, column: 1 });
    this.#tokens = dotTokens(source, file);
    this.#report = report;
    this.#token = this.#tokens.next().value;
    this.#following = this.#tokens.next().value;
  }

  read(): WrittenGraph {
    while (!this.#at('')) {
      if (this.#at('{') && ++this.#depth > LIMITS.nesting) {
        throw pastLimit(this.#token.place, `${LIMITS.nesting} levels of nesting`);
      }
      if (this.#at('}')) this.#depth--;
      if (this.#at(...STATEMENT_ENDS)) this.#take();
      else this.#statement();
    }
    return this.#graph;
  }

  #at(...marks: string[]): boolean {
    return this.#token.type === 'mark' && marks.includes(this.#token.text);
  }

  #take(): Token {
    const taken = this.#token;
    [this.#token, this.#following] = [this.#following, this.#tokens.next().value];
    return taken;
  }

  #atName(): boolean {
    return this.#token.type !== 'mark';
  }

  #atAssignment(): boolean {
    return this.#atName() && this.#following.type === 'mark' && this.#following.text === '=';
  }

  #fault({ place }: Token, message: string): void {
    this.#report('workflow-syntax', place, message);
  }

  #skipStatement(fault?: string): void {
    if (fault) this.#fault(this.#token, `${fault} The statement is left out.`);
    while (!this.#at(...STATEMENT_ENDS)) this.#take();
  }

  #statement(): void {
    if (!this.#atName()) return this.#skipStatement(`A statement cannot start with "${this.#token.text}".`);
    if (this.#atAssignment()) {
      const { text: key, place } = this.#take();
      this.#take();
      if (!this.#atName()) return this.#skipStatement(`"${key}=" has no value.`);
      return this.#describeGraph(new Map([[key, { value: this.#take().text, place }]]));
    }
    const first = this.#take();
    const keyword = first.type === 'word' && !this.#at('->') ? first.text : '';
    if (HEADINGS.has(keyword)) return this.#skipStatement();
    if (!DEFAULTS.has(keyword)) return this.#chain(first);
    const attributes = this.#attributes();
    if (keyword === 'graph') this.#describeGraph(attributes);
  }

  /** What a subgraph says of itself is not about the workflow. */
  #describeGraph(attributes: Attributes): void {
    if (this.#depth <= 1) for (const [key, value] of attributes) this.#graph.attributes.set(key, value);
  }

  #chain(first: Token): void {
    const names = [first];
    while (this.#at('->')) {
      this.#take();
      if (!this.#atName()) return this.#skipStatement('One state must follow "->", on the same line.');
      names.push(this.#take());
    }
    if (!this.#at('[', ...STATEMENT_ENDS)) {
      const hint = 'Join states with "->", and quote a name that holds spaces.';
      return this.#skipStatement(`"${this.#token.text}" cannot follow "${names.at(-1)!.text}". ${hint}`);
    }
    const attributes = this.#attributes();
    const unnamed = names.find(({ text }) => text === '*' || text.trim() === '');
    if (unnamed?.text === '*') {
      const message =
        '"*" is not a state, so this statement is left out. Put from="*" on the target instead.';
      return this.#report('workflow-wildcard-edge', unnamed.place, message);
    }
    if (unnamed) return this.#fault(unnamed, 'A state needs a name. The statement is left out.');
    if (names.length === 1) return this.#graph.declare(first.text, first.place, attributes);
    names.forEach(({ text, place }, index) => {
      this.#graph.declare(text, place);
      const from = names[index - 1];
      if (from) this.#graph.connect({ from: from.text, to: text, attributes, place: from.place });
    });
  }

  #attributes(): Attributes {
    const attributes: Attributes = new Map();
    while (this.#at('[')) {
      const open = this.#take();
      while (!this.#at(']')) {
        if (this.#at('', '}', '->')) throw unclosed(open);
        if (this.#atAssignment()) {
          const { text: key, place } = this.#take();
          this.#take();
          attributes.set(key, { value: this.#value(), place });
        } else if (this.#at(',', ';', '\n')) this.#take();
        else {
          const stray = this.#take();
          this.#fault(stray, `"${stray.text}" is not key=value. Put a value that holds commas in quotes.`);
        }
      }
      this.#take();
    }
    return attributes;
  }

  #value(): string {
    const parts: string[] = [];
    if (!this.#at('[')) {
      while (this.#atName() && !this.#atAssignment()) parts.push(this.#take().text);
      return parts.join(' ');
    }
    const open = this.#take();
    while (!this.#at(']')) {
      if (this.#at('')) throw unclosed(open);
      if (this.#atName()) parts.push(this.#token.text);
      this.#take();
    }
    this.#take();
    return parts.join(',');
  }
}

const unclosed = ({ place }: Token): Unreadable =>
  new Unreadable(place, 'This "[" is never closed. End its attributes with "]".');
