import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';

/** The sample for a placeholder. */
export type SampleOf = (placeholder: string) => string | undefined;

export interface FilledMessage {
  text: string;
  /** The placeholders that have no sample. */
  missing: string[];
  /** Set when it is not ICU, and only its plain placeholders were filled. */
  malformed?: boolean;
}

const NUMBER = /^-?\d+(\.\d+)?$/;
const ISO_MOMENT = /^(\d{4}-\d\d-\d\d)?[T ]?(\d\d:\d\d(?::\d\d)?)?(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?$/;

/** The clock time as written, taken as UTC and shown in UTC, so that no machine's zone moves it. */
function momentOf(sample: string): Date | undefined {
  const [, day, time] = ISO_MOMENT.exec(sample) ?? [];
  const moment = new Date(`${day ?? '1970-01-01'}T${time ?? '00:00'}Z`);
  return (day ?? time) && !Number.isNaN(moment.getTime()) ? moment : undefined;
}

/**
 * In ICU an apostrophe before a brace or tag starts a quotation. Authors who write `l'{item}` or
 * `Delete '{name}'?` mean an apostrophe, which is plain from the placeholder having a sample.
 */
const withPlainApostrophes = (message: string, sampleOf: SampleOf): string =>
  message
    .replace(/(?<!')'\{(\w+)\}('(?!'))?/g, (whole, name: string, closing?: string) =>
      sampleOf(name) === undefined ? whole : `''{${name}}${closing ? "''" : ''}`,
    )
    .replace(/(?<=\p{L})'(?=<\w+>)/gu, "''");

function parseMessage(message: string, locale: string): MessageFormatElement[] {
  const options = { locale: new Intl.Locale(locale), shouldParseSkeletons: true, requiresOtherClause: true };
  try {
    return parse(message.replace(/<br ?\/?>/g, ' '), options);
  } catch {
    // What only looks like a tag, such as "<name>" with no end, is text.
    return parse(message, { ...options, ignoreTag: true });
  }
}

const literal = (value: string): MessageFormatElement => ({ type: TYPE.literal, value });

export function fillMessage(message: string, locale: string, sampleOf: SampleOf): FilledMessage {
  if (!/[{<']/.test(message)) return { text: message, missing: [] };
  const missing = new Set<string>();
  const values: Record<string, string | number | Date> = {};
  let count = 0;

  const shown = (name: string): string => {
    const sample = sampleOf(name);
    if (sample === undefined) missing.add(name);
    return sample ?? `⟨${name}⟩`;
  };
  /** Gives the value a name of its own, since one sample may be used as text and as a number. */
  const bind = (value: string | number | Date): string => {
    values[`v${++count}`] = value;
    return `v${count}`;
  };

  /** Drops tags, and turns what the library could not format into the sample as it is written. */
  const settle = (elements: MessageFormatElement[], pound?: string): MessageFormatElement[] =>
    elements.flatMap((element): MessageFormatElement | MessageFormatElement[] => {
      if (element.type === TYPE.literal) return element;
      if (element.type === TYPE.pound) return pound === undefined ? element : literal(pound);
      if (element.type === TYPE.tag) return settle(element.children, pound);
      const sample = shown(element.value);
      const isNumber = NUMBER.test(sample);
      switch (element.type) {
        case TYPE.argument:
          return literal(sample);
        case TYPE.number:
          // The plain "currency" style names no currency, so there is nothing to format with.
          return isNumber && element.style !== 'currency'
            ? { ...element, value: bind(Number(sample)) }
            : literal(sample);
        case TYPE.date:
        case TYPE.time: {
          const moment = momentOf(sample);
          return moment ? { ...element, value: bind(moment) } : literal(sample);
        }
        case TYPE.select:
          return settle(
            element.options[Object.hasOwn(element.options, sample) ? sample : 'other']!.value,
            pound,
          );
        case TYPE.plural: {
          if (!isNumber) return settle(element.options.other!.value, sample);
          const options = Object.entries(element.options).map(([form, { value }]) => [
            form,
            { value: settle(value) },
          ]);
          return { ...element, value: bind(Number(sample)), options: Object.fromEntries(options) };
        }
      }
    });

  try {
    const elements = settle(parseMessage(withPlainApostrophes(message, sampleOf), locale));
    return { text: format(elements, locale, values), missing: [...missing] };
  } catch {
    const text = message.replace(/\{(\w+)\}/g, (_, name: string) => shown(name));
    return { text, missing: [...missing], malformed: true };
  }
}

function format(
  elements: MessageFormatElement[],
  locale: string,
  values: Record<string, string | number | Date>,
): string {
  if (elements.every((element) => element.type === TYPE.literal)) {
    return elements.map((element) => element.value).join('');
  }
  // A locale that Intl lacks would otherwise fall back to the machine's.
  const locales = [locale, 'en'];
  const formatters = {
    getNumberFormat: (_: unknown, options?: object) => new Intl.NumberFormat(locales, options),
    getPluralRules: (_: unknown, options?: object) => new Intl.PluralRules(locales, options),
    getDateTimeFormat: (_: unknown, options?: object) =>
      new Intl.DateTimeFormat(locales, { ...options, timeZone: 'UTC' }),
  };
  return String(new IntlMessageFormat(elements, locales, undefined, { formatters }).format(values));
}
