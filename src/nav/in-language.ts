import type { Label, Nav } from './model.ts';

/** The nav with its labels in the site's language, as far as a catalog in that language has them. */
export function inLanguage(nav: Nav, language: string): Nav {
  const locale = language.split('-')[0]!.toLowerCase();
  if (!Object.hasOwn(nav.translations, locale)) return nav;
  const messages = new Map(nav.translations[locale]);
  const translate = (label: Label): Label => {
    const text = label.from && messages.get(label.from.key);
    return text ? { text, from: { key: label.from!.key, locale } } : label;
  };
  return {
    ...nav,
    pages: nav.pages.map((page) => ({ ...page, title: translate(page.title) })),
    entries: nav.entries.map((entry) => ({ ...entry, label: entry.label && translate(entry.label) })),
  };
}
