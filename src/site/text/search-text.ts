// The index and the query both pass through here, so they cannot drift apart.

/** Pagefind drops accents, which makes İ an i, but it keeps ı apart. An i with this mark stands for ı. */
const DOTLESS = 'i\u0323';
const THIN_SPACE = '\u200a';
const UNSPACED_SCRIPTS = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+/gu;
/** The blocks that those scripts lie in. Testing for them is many times quicker. */
const MAYBE_UNSPACED = /[\u0e00-\u0e7f\u2e80-\uffff]/;

let segmenter: Intl.Segmenter | undefined;

function splitWords(run: string): string {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return (
    THIN_SPACE + Array.from(segmenter.segment(run), ({ segment }) => segment).join(THIN_SPACE) + THIN_SPACE
  );
}

export function foldForSearch(text: string): string {
  const folded = text.replaceAll('ı', DOTLESS);
  return MAYBE_UNSPACED.test(folded) ? folded.replace(UNSPACED_SCRIPTS, splitWords) : folded;
}

/** English articles, and "the" while it is being typed. Every page has them, and each one found costs time. */
const ARTICLES = /(?<=^| )((the|an?) |(the|th?|an?)$)/g;

/** A Turkish browser would lower I to ı, so the query is lowered here first. */
export function foldQuery(query: string): string {
  const folded = foldForSearch(query.normalize().replace(/[İI]/g, 'i'))
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
  const isPhrase = folded.startsWith('"');
  return (!isPhrase && folded.replace(ARTICLES, '').trim()) || folded;
}

/** Gives excerpts back as they were written. */
export const unfold = (text: string): string => text.replaceAll(DOTLESS, 'ı').replaceAll(THIN_SPACE, '');
