// The library's stages are run one by one, so that a file past a limit is refused before it fills the heap.
import { Composer, CST, Lexer, Parser, type Document, type YAMLError } from 'yaml';
import { LIMITS } from './limits.ts';

export type Fail = (offset: number, message: string) => void;

export const TOO_DEEP = `This is nested deeper than the limit of ${LIMITS.nesting} levels.`;
const QUOTE_IT = 'If this is text that holds ": ", put it in quotes.';
const EXPLANATIONS: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'This line is indented with a tab. YAML allows only spaces.',
  BLOCK_AS_IMPLICIT_KEY: `A second ": " on this line starts a map inside a value. ${QUOTE_IT}`,
  MULTILINE_IMPLICIT_KEY: `A key runs over several lines. Check the indentation and the ":". ${QUOTE_IT}`,
  BAD_DQ_ESCAPE: 'This "\\" starts no escape. Write it twice, or use single quotes.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};
/** Besides the open maps and lists, the parser holds the document and the value being read. */
const MOST_OPEN = LIMITS.nesting + 2;
const MOST_STRAYS = 20;

/** The library ends some messages with the text at fault. That may be a secret, and findings are published. */
const explain = ({ code, message }: YAMLError): string =>
  EXPLANATIONS[code] ?? `This is not valid YAML: ${message.replace(/(?<=\w): .*/s, '')}.`;

function lexemesOf(text: string): string[] | undefined {
  const lexemes: string[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme !== CST.SCALAR && ++count > LIMITS.tokens) return undefined;
    lexemes.push(lexeme);
  }
  return lexemes;
}

function compose(tokens: CST.Token[], length: number): (Document.Parsed | undefined)[] {
  // The library makes an Error of each fault. In a file with very many, their stack traces would take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // The library's duplicate-key test is quadratic, so the converter does that one.
    const [first, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, length);
    return [first, second];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** Gives nothing, after calling `fail`, unless `text` is one valid document. */
export function parseOneDocument(
  text: string,
  onNewLine: (offset: number) => void,
  fail: Fail,
): Document.Parsed | undefined {
  onNewLine(0);
  const lexemes = lexemesOf(text);
  if (!lexemes) {
    return void fail(0, `This file passes the limit of ${LIMITS.tokens} keys, values and signs. Split it.`);
  }
  const parser = new Parser(onNewLine);
  const tokens: CST.Token[] = [];
  let strays = 0;
  for (const lexeme of lexemes) {
    for (const token of parser.next(lexeme)) {
      tokens.push(token);
      if (token.type === 'error') strays++;
    }
    if (parser.stack.length > MOST_OPEN) return void fail(parser.offset - lexeme.length, TOO_DEEP);
    if (strays > MOST_STRAYS) break;
  }
  tokens.push(...parser.end());

  const [document, second] = compose(tokens, text.length);
  for (const error of document!.errors) fail(error.pos[0], explain(error));
  if (second) fail(second.range[0], 'A second document starts here. Keep one document in a file.');
  return second || document!.errors.length > 0 ? undefined : document;
}
