import type { Entries } from './entry.ts';

export const guidesWords = {
  'guides.previous': { en: 'Previous', tr: 'Önceki' },
  'guides.next': { en: 'Next', tr: 'Sonraki' },
  'guides.more': { en: 'More guides', tr: 'Diğer rehberler' },
  'guides.table': { en: 'Table', tr: 'Tablo' },
  'guides.done': { en: 'Done', tr: 'Tamamlandı' },
  'guides.footnotes': { en: 'Notes', tr: 'Dipnotlar' },
  'guides.backToText': { en: 'Back to the text', tr: 'Metne dön' },
  'guides.unpublished': { en: 'an unpublished page', tr: 'yayımlanmamış bir sayfa' },
} satisfies Entries;
