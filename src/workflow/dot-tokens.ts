import type { Place } from '../findings/finding.ts';
import type { Passage } from '../read/front-matter.ts';
import { Unreadable } from './written-graph.ts';

export interface Token {
  /** A `mark` is punctuation, a line break, or the empty text at the end. */
  type: 'word' | 'string' | 'mark';
  text: string;
  place: Place;
}

const MARK = /->|[\n;,={}[\]]/y;
const BLANK = /[^\S\n]+|\/\/[^\n]*/y;
const WORD_END = /[\s;,={}[\]"]|->|\/[/*]|$/g;

/** Cuts DOT into tokens as they are asked for, and reads no character more than a few times. */
export function* dotTokens({ lines, firstLine }: Passage, file: string): Generator<Token, never> {
  const text = lines.join('\n');
  let [offset, line, lineStart] = [0, firstLine, 0];
  const here = (): Place => ({ file, line, column: offset - lineStart + 1 });
  const endOf = (pattern: RegExp): number | undefined => {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : undefined;
  };
  const takeTo = (end: number): string => {
    const start = offset;
    for (; offset < end; offset++) if (text[offset] === '\n') [line, lineStart] = [line + 1, offset + 1];
    return text.slice(start, end);
  };
  const takeBetween = (open: string, close: string, name: string): string => {
    const end = text.indexOf(close, offset + open.length);
    if (end < 0) throw new Unreadable(here(), `This ${name} is never closed. End it with ${close}.`);
    return takeTo(end + close.length).slice(open.length, -close.length);
  };

  while (offset < text.length) {
    const place = here();
    const [blankEnd, markEnd] = [endOf(BLANK), endOf(MARK)];
    if (blankEnd) takeTo(blankEnd);
    else if (markEnd) yield { type: 'mark', text: takeTo(markEnd), place };
    else if (text.startsWith('/*', offset)) takeBetween('/*', '*/', 'comment');
    else if (text[offset] === '"') yield { type: 'string', text: takeBetween('"', '"', 'string'), place };
    else {
      WORD_END.lastIndex = offset;
      yield { type: 'word', text: takeTo(WORD_END.exec(text)!.index), place };
    }
  }
  for (;;) yield { type: 'mark', text: '', place: here() };
}
