import { IntlMessageFormat } from 'intl-messageformat';
import { changesWords } from './changes.ts';
import { codeWords } from './code.ts';
import { diagramWords } from './diagram.ts';
import { domainWords } from './domain.ts';
import { flowWords } from './flow.ts';
import { frameWords } from './frame.ts';
import { guidesWords } from './guides.ts';
import { navWords } from './nav.ts';
import { playerWords } from './player.ts';
import { runbookWords } from './runbook.ts';
import { screensWords } from './screens.ts';
import { workflowWords } from './workflow.ts';
import type { Entry } from './entry.ts';

/** Every word that the site and the player say themselves. */
export const DICTIONARY = {
  ...frameWords,
  ...flowWords,
  ...diagramWords,
  ...screensWords,
  ...navWords,
  ...domainWords,
  ...codeWords,
  ...workflowWords,
  ...runbookWords,
  ...playerWords,
  ...guidesWords,
  ...changesWords,
};

export type WordKey = keyof typeof DICTIONARY;
export type Translate = (key: WordKey, values?: Record<string, string | number | bigint>) => string;

/** The `words` option: messages by language, then by key. */
export type WordOverrides = Record<string, Record<string, string>>;

/** The message as written. A locale falls back to its bare language, then to English. */
export function messageFor(key: WordKey, locale: string, overrides: WordOverrides = {}): string {
  const language = locale.split('-')[0]!.toLowerCase();
  const entry: Entry = DICTIONARY[key];
  const given = overrides[locale]?.[key] ?? overrides[language]?.[key];
  return given ?? (language === 'tr' ? entry.tr : (overrides.en?.[key] ?? entry.en));
}

export function translator(locale: string, overrides?: WordOverrides): Translate {
  const formats = new Map<WordKey, IntlMessageFormat>();
  return (key, values) => {
    if (!values) return messageFor(key, locale, overrides);
    if (!formats.has(key)) {
      const message = messageFor(key, locale, overrides);
      formats.set(key, new IntlMessageFormat(message, locale, undefined, { ignoreTag: true }));
    }
    return String(formats.get(key)!.format(values));
  };
}
