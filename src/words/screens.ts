import type { Entries } from './entry.ts';

export const screensWords = {
  'screen.transcript': { en: 'On the screen', tr: 'Ekrandakiler' },
  'screen.button': { en: 'button', tr: 'düğme' },
  'screen.link': { en: 'link', tr: 'bağlantı' },
  'screen.field': { en: 'field', tr: 'alan' },
  'screen.option': { en: 'option', tr: 'seçenek' },
  'screen.alert': { en: 'alert', tr: 'uyarı' },
  'screen.dialog': { en: 'dialog', tr: 'iletişim kutusu' },
  'screen.checked': { en: 'checked', tr: 'işaretli' },
  'screen.disabled': { en: 'disabled', tr: 'devre dışı' },
  'screen.marked': { en: 'pressed in this step', tr: 'bu adımda basılır' },
} satisfies Entries;
