/** One phrase in each built-in language, as an ICU message. */
export interface Entry {
  en: string;
  tr: string;
}

export type Entries = Record<string, Entry>;
