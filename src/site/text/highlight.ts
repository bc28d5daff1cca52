import { escape } from 'html-escaper';
import type { HighlighterCore, LanguageRegistration } from 'shiki/core';

/** Longer code is shown plain: a grammar's time grows faster than its input. */
const MAX_LENGTH = 20_000;
const MAX_LINE_LENGTH = 1000;
const THEME = 'classes';

const expressionGrammar: LanguageRegistration = {
  name: 'expression',
  scopeName: 'source.expression',
  repository: {},
  patterns: [
    { name: 'string.quoted', match: `'[^']*'|"[^"]*"` },
    { name: 'keyword', match: '\\b(and|or|not|in)\\b|==|!=' },
    { name: 'constant.numeric', match: '\\b(true|false|null|\\d+(\\.\\d+)?)\\b' },
  ],
};

async function startShiki(): Promise<HighlighterCore> {
  const [{ createHighlighterCore, createCssVariablesTheme }, { createJavaScriptRegexEngine }] =
    await Promise.all([import('shiki/core'), import('shiki/engine/javascript')]);
  return createHighlighterCore({
    themes: [createCssVariablesTheme({ name: THEME, variablePrefix: '--' })],
    langs: [expressionGrammar],
    engine: createJavaScriptRegexEngine({ forgiving: true }),
  });
}

let shiki: Promise<HighlighterCore> | undefined;
const snippets = new Map<string, Promise<string>>();

async function tokenise(code: string, lang: string): Promise<string> {
  const { bundledLanguages } = await import('shiki/langs');
  const isBundled = Object.hasOwn(bundledLanguages, lang);
  if (code.length > MAX_LENGTH || (!isBundled && lang !== expressionGrammar.name)) return escape(code);
  const highlighter = await (shiki ??= startShiki());
  if (isBundled) await highlighter.loadLanguage(bundledLanguages[lang as keyof typeof bundledLanguages]);
  // No time limit, or a slow machine would write other bytes.
  const limits = { tokenizeTimeLimit: 0, tokenizeMaxLineLength: MAX_LINE_LENGTH };
  const lines = highlighter.codeToTokensBase(code, { lang, theme: THEME, ...limits });
  return lines
    .map((tokens) =>
      tokens
        .map(({ content, color }) => {
          const kind = /--token-([a-z]+)/.exec(color ?? '')?.[1];
          return kind ? `<span class="t-${kind}">${escape(content)}</span>` : escape(content);
        })
        .join(''),
    )
    .join('\n');
}

/**
 * Escaped HTML for the inside of a `<code>`. Colours are classes, since a strict CSP drops inline styles.
 * `lang` is a language of Shiki's, or `expression`; any other gives plain text.
 */
export function highlight(code: string, lang: string): Promise<string> {
  const key = `${lang}\n${code}`;
  return snippets.getOrInsertComputed(key, () => tokenise(code, lang));
}
