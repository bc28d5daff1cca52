import type { Entries } from './entry.ts';

export const navWords = {
  'nav.personas': { en: 'Personas', tr: 'Personalar' },
  'nav.reach': { en: 'Who reaches what', tr: 'Kim nereye ulaşır' },
  'nav.goals': { en: 'Goals', tr: 'Hedefler' },
  'nav.menus': { en: 'Menus', tr: 'Menüler' },
  'nav.map': { en: 'Site map', tr: 'Site haritası' },
  'nav.pages': { en: 'Pages', tr: 'Sayfalar' },
  'nav.conditions': { en: 'Named conditions', tr: 'Adlandırılmış koşullar' },
  'nav.notModeled': { en: 'Left out of this map', tr: 'Bu haritanın dışında kalanlar' },
  'nav.provenance': { en: 'Where this was read from', tr: 'Haritanın kaynağı' },

  'nav.size': {
    en: '{pages, plural, one {# page} other {# pages}}, {personas, plural, one {# persona} other {# personas}}',
    tr: '{pages, number} sayfa, {personas, number} persona',
  },
  'nav.goalsMet': {
    en: '{met, number} of {count, plural, one {# goal} other {# goals}} met',
    tr: '{count, number} hedeften {met, number} tanesi karşılanıyor',
  },
  'nav.clicks': { en: '{count, plural, one {# click} other {# clicks}}', tr: '{count, number} tıklama' },
  'nav.opens': {
    en: 'Can open {open, number} of {count, plural, one {# page} other {# pages}}',
    tr: '{count, number} sayfadan {open, number} tanesini açabilir',
  },
  'nav.landsOn': { en: 'Lands on', tr: 'İlk sayfası:' },
  'nav.landsNowhere': { en: 'Has no page to land on', tr: 'İlk sayfası yok' },
  'nav.facts': { en: 'Facts', tr: 'Özellikler' },
  'nav.none': { en: 'none', tr: 'yok' },

  'nav.standing.ok': { en: 'Opens', tr: 'Açılır' },
  'nav.standing.refused': { en: 'Refused', tr: 'Reddedilir' },
  'nav.standing.placeholder': { en: 'Not built', tr: 'Yapılmadı' },
  'nav.standing.missing': { en: 'Does not exist', tr: 'Mevcut değil' },
  'nav.standing.unreachable': { en: 'Cannot reach', tr: 'Ulaşamaz' },
  'nav.needsData': { en: 'Needs data', tr: 'Veri gerekir' },
  'nav.byAddress': { en: 'By its address', tr: 'Adresiyle açılır' },
  'nav.reachHint': {
    en: 'Each number is the fewest clicks from the start. Choose one to see its route.',
    tr: 'Her sayı, başlangıçtan itibaren gereken en az tıklamadır. Yolu görmek için bir sayı seçin.',
  },
  'nav.arrowKeys': {
    en: 'The arrow keys move between cells.',
    tr: 'Ok tuşlarıyla hücreler arasında gezebilirsiniz.',
  },
  'nav.earlierSteps': { en: 'after earlier steps', tr: 'önceki adımlardan sonra' },
  'nav.page': { en: 'Page', tr: 'Sayfa' },
  'nav.everyoneBut': { en: 'Everyone but {names}', tr: 'Şunlar dışında herkes: {names}' },
  'nav.routeOf': { en: 'Taken by: {names}', tr: 'Bu yolu izleyenler: {names}' },
  'nav.everyone': { en: 'Everyone', tr: 'Herkes' },

  'nav.budget': {
    en: 'within {count, plural, one {# click} other {# clicks}}',
    tr: 'en çok {count, number} tıklama',
  },
  'nav.goal.met': { en: 'Met in {clicks}', tr: '{clicks} ile karşılanıyor' },
  'nav.goal.far': { en: 'Takes {clicks}', tr: '{clicks} gerekiyor' },

  'nav.menuRow': { en: 'Menu row', tr: 'Menü satırı' },
  'nav.notShown': { en: 'Not shown', tr: 'Görünmez' },

  'nav.mapOf': { en: 'Site map of {title}', tr: '{title}: site haritası' },
  'nav.mapHint': {
    en: 'Arrows are menus and shortest routes. Other links are listed inside the page they are on.',
    tr: 'Oklar menüleri ve en kısa yolları gösterir. Diğer bağlantılar bulundukları sayfanın içinde listelenir.',
  },
  'nav.leadsTo': { en: 'To: {title}', tr: 'Git: {title}' },
  'nav.showFor': { en: 'Light up for', tr: 'Şu persona için vurgula' },
  'nav.everyPageOf': { en: 'On every page of {frame}', tr: 'Her {frame} sayfasında' },

  'nav.kind.placeholder': { en: 'Not built', tr: 'Yapılmadı' },
  'nav.kind.missing': { en: 'Does not exist', tr: 'Mevcut değil' },
  'nav.kind.redirect': { en: 'Redirect', tr: 'Yönlendirme' },
  'nav.kind.external': { en: 'External', tr: 'Dış sayfa' },
  'nav.how.auto': { en: 'Redirect', tr: 'Yönlendirme' },
  'nav.how.menu': { en: 'Menu', tr: 'Menü' },
  'nav.how.picker': { en: 'Picker', tr: 'Seçici' },
  'nav.how.user': { en: 'Account menu', tr: 'Hesap menüsü' },
  'nav.how.link': { en: 'Link', tr: 'Bağlantı' },
  'nav.how.button': { en: 'Button', tr: 'Düğme' },

  'nav.opensFor': { en: 'Opens for', tr: 'Kime açılır' },
  'nav.refusal': { en: 'Others meet', tr: 'Diğerlerinin gördüğü' },
  'nav.waysIn': { en: 'Ways in', tr: 'Geliş yolları' },
  'nav.when': { en: 'when', tr: 'koşul:' },
  'nav.flows': { en: 'Flows', tr: 'Akışlar' },
  'nav.code': { en: 'Code', tr: 'Kod' },
  'nav.notes': { en: 'Notes', tr: 'Notlar' },
  'nav.borrowsMenu': { en: 'Shows the menu of the frame named by', tr: 'Menüsünü belirleyen özellik:' },
} satisfies Entries;
