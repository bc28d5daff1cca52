import type { Place, Report } from '../findings/finding.ts';
import type { RuleId } from '../findings/rules/index.ts';
import { didYouMean } from '../findings/suggest.ts';
import { LIMITS } from '../read/limits.ts';
import type { Conformed } from '../read/reader.ts';
import type { NodeData, UiData, WordsData } from '../read/schemas/ui.ts';
import type { Row, Words } from './data.ts';
import type { Locale } from './locales.ts';
import { fillMessage } from './message.ts';

export const keysOf = (words?: WordsData): string[] =>
  words?.key === undefined ? (words?.oneOf ?? []) : [words.key];

/** Fills the messages of one ui.yaml, and reports each fault once. */
export class WordReader {
  readonly samples = new Map<string, string>();
  readonly #rows = new Map<string, Row[]>();
  readonly #file: Conformed<UiData>;
  readonly #locales: Locale[];
  readonly #report: Report;
  readonly #reported = new Set<string>();
  #charactersLeft: number = LIMITS.drawnCharacters;

  constructor(file: Conformed<UiData>, locales: Locale[], report: Report) {
    this.#file = file;
    this.#locales = locales;
    this.#report = report;
    for (const [name, sample] of file.entries(file.data.samples)) {
      if (typeof sample === 'string') this.samples.set(name, sample);
      else if (sample.length > 0)
        this.#rows.set(
          name,
          sample.map((row) => ({ ...row })),
        );
    }
  }

  rowsOf({ repeat }: NodeData): Row[] | undefined {
    return repeat === undefined ? undefined : this.#rows.get(repeat);
  }

  /** By locale, then by row. */
  wordsOf(id: string, node: NodeData, isDrawn: boolean): Words[][] {
    return this.#locales.map((locale) =>
      (this.rowsOf(node) ?? [undefined]).map((row) => {
        const fill = (words?: WordsData): string[] =>
          this.#fill(words, locale, row, isDrawn || words === node.value ? `nodes/${id}` : undefined);
        const texts = fill(node.text);
        const name = this.#labelOf(node, locale, row) ?? (node.name?.oneOf ? undefined : fill(node.name)[0]);
        const [value] = fill(node.value);
        // An icon button has only a name, and there is no icon to draw. A field's label node is drawn already.
        const hidesName =
          ['list', 'page'].includes(node.type) || (node.type === 'field' && node.name?.labelledBy);
        if (texts.length === 0 && name && !hidesName) texts.push(name);
        return { texts, ...(name && name !== texts[0] && { name }), ...(value && { value }) };
      }),
    );
  }

  /** `task` or `changes` by locale, leaving out the locales that lack it. */
  noticeOf(words: { key?: string }, rule: RuleId, element: string): Record<string, string> {
    const key = words.key!;
    const texts = this.#locales.flatMap((locale) => {
      if (locale.messages.get(key)?.trim()) return [[locale.tag, this.#fill(words, locale)[0]]];
      const hint = locale.messages.has(key) ? '' : didYouMean(key, locale.messages.keys());
      const message = `The key "${key}" is absent or blank in ${locale.path}.${hint}`;
      this.#report(rule, this.#file.placeOf(words, 'key'), message, { element: `${element}/${locale.tag}` });
      return [];
    });
    return Object.fromEntries(texts);
  }

  #labelOf(node: NodeData, locale: Locale, row?: Row): string | undefined {
    const id = node.name?.labelledBy;
    const label = id === undefined ? undefined : this.#file.data.nodes?.[id];
    const labelRow = label && (label.repeat === node.repeat ? row : this.rowsOf(label)?.[0]);
    return label && this.#fill(label.text, locale, labelRow).join(' ');
  }

  /** Rows, locales and samples multiply a text, so each use counts. Past the limit it gives nothing. */
  #counted(text: string): string {
    if (this.#charactersLeft < 0) return '';
    this.#charactersLeft -= text.length + 1;
    if (this.#charactersLeft >= 0) return text;
    const message = `Counting rows and locales, the words of this file pass the limit of ${LIMITS.drawnCharacters} characters.`;
    this.#report('load', this.#file.placeOfKey(this.#file.data, 'nodes'), message);
    return '';
  }

  /** Faults are reported only when there is an `element` to blame. */
  #fill(words: WordsData | undefined, locale: Locale, row?: Row, element?: string): string[] {
    if (!words || this.#charactersLeft < 0) return [];
    if (words.literal !== undefined) return [this.#counted(words.literal)];
    const sampleOf = (name: string): string | undefined => {
      const field = /^row\.(.+)/.exec(words.params?.[name] ?? '')?.[1];
      const sample =
        row && field && Object.hasOwn(row, field) ? String(row[field] ?? '') : this.samples.get(name);
      return sample && this.#counted(sample);
    };
    const complain = (rule: RuleId, place: Place, part: string, message: () => string): void => {
      const fault = `${element}/${part}`;
      if (element === undefined || this.#reported.has(rule + fault)) return;
      this.#reported.add(rule + fault);
      this.#report(rule, place, message(), { element: fault });
    };

    return keysOf(words).map((key, index) => {
      const place = words.oneOf ? this.#file.placeOf(words.oneOf, index) : this.#file.placeOf(words, 'key');
      const message = locale.messages.get(key);
      if (message === undefined) {
        complain(
          'catalog-key-missing',
          place,
          `${key}/${locale.tag}`,
          () => `The key "${key}" is not in ${locale.path}.${didYouMean(key, locale.messages.keys())}`,
        );
        return `⟨missing ${key}⟩`;
      }
      const { text, missing, malformed } = fillMessage(this.#counted(message), locale.tag, sampleOf);
      if (malformed) {
        complain(
          'message-malformed',
          locale.places.get(key)!,
          `${key}/${locale.tag}`,
          () =>
            `"${key}" is not a valid ICU message. Check its braces, and that each plural or select has "other".`,
        );
      }
      for (const name of locale === this.#locales[0] ? missing : []) {
        complain(
          'sample-missing',
          place,
          name,
          () =>
            `The placeholder {${name}} of "${key}" has no value.${didYouMean(name, this.samples.keys()) || ` Add "${name}" to "samples".`}`,
        );
      }
      return text;
    });
  }
}
