import type { Entries } from './entry.ts';

const anchors = (status: string): string => `{count, plural, one {# anchor} other {# anchors}} ${status}`;

export const codeWords = {
  'anchor.title': { en: 'Anchors', tr: 'Çapalar' },
  'anchor.intro': {
    en: 'An anchor ties part of a graph to a line of code. This is how they stood when the site was built.',
    tr: 'Çapa, çizgenin bir parçasını bir kod satırına bağlar. Site oluşturulduğunda durumları şöyleydi.',
  },
  'anchor.byGraph': { en: 'Anchors by graph', tr: 'Çizgelere göre çapalar' },
  'anchor.graph': { en: 'Graph', tr: 'Çizge' },
  'anchor.movedTo': { en: 'moved to line {line}', tr: '{line}. satıra taşındı' },
  'anchor.changedAt': { en: 'changed, now at line {line}', tr: 'değişti, artık {line}. satırda' },

  'anchor.unchanged': { en: 'unchanged', tr: 'değişmedi' },
  'anchor.moved': { en: 'moved', tr: 'taşındı' },
  'anchor.changed': { en: 'changed', tr: 'değişti' },
  'anchor.gone': { en: 'gone', tr: 'kayıp' },
  'anchor.ambiguous': { en: 'ambiguous', tr: 'belirsiz' },
  'anchor.unlocked': { en: 'unlocked', tr: 'kilitsiz' },
  'anchor.unchecked': { en: 'unchecked', tr: 'denetlenmedi' },

  'anchor.count.unchanged': { en: anchors('unchanged'), tr: '{count, number} çapa değişmedi' },
  'anchor.count.moved': { en: anchors('moved'), tr: '{count, number} çapa taşındı' },
  'anchor.count.changed': { en: anchors('changed'), tr: '{count, number} çapa değişti' },
  'anchor.count.gone': { en: anchors('gone'), tr: '{count, number} çapa kayıp' },
  'anchor.count.ambiguous': { en: anchors('ambiguous'), tr: '{count, number} çapa belirsiz' },
  'anchor.count.unlocked': { en: anchors('unlocked'), tr: '{count, number} çapa kilitsiz' },
  'anchor.count.unchecked': { en: anchors('unchecked'), tr: '{count, number} çapa denetlenmedi' },

  'anchor.means.unchanged': {
    en: 'The code is as it was when locked.',
    tr: 'Kod, kilitlendiği zamanki gibi.',
  },
  'anchor.means.moved': {
    en: 'The same line is now elsewhere in its file.',
    tr: 'Aynı satır artık dosyanın başka bir yerinde.',
  },
  'anchor.means.changed': {
    en: 'The line differs from when it was locked.',
    tr: 'Satır, kilitlendiği zamankinden farklı.',
  },
  'anchor.means.gone': { en: 'The file or line is not there.', tr: 'Dosya ya da satır yerinde yok.' },
  'anchor.means.ambiguous': {
    en: 'The line could be any of several.',
    tr: 'Satır, birkaç satırdan herhangi biri olabilir.',
  },
  'anchor.means.unlocked': {
    en: 'The code exists, but no lock says what it was.',
    tr: 'Kod mevcut, ancak eski hâlini gösteren bir kilit yok.',
  },
  'anchor.means.unchecked': {
    en: "The site was built without the app's code.",
    tr: 'Site, uygulamanın kodu olmadan oluşturuldu.',
  },

  'source.graph': { en: 'Source:', tr: 'Kaynak:' },
  'source.flow': { en: 'Code behind the flow:', tr: 'Akışın kodu:' },
  'source.screens': { en: 'Code behind the screens:', tr: 'Ekranların kodu:' },
  'source.nodes': {
    en: 'Code behind each part of the screens ({count, number})',
    tr: 'Ekran öğelerinin kodu ({count, number})',
  },

  'needs.title': { en: 'Needs', tr: 'Gereksinimler' },
  'needs.misread': {
    en: 'The needs file is not in a shape that flowbook knows, so no need is shown as met.',
    tr: "Gereksinim dosyası flowbook'un tanıdığı biçimde değil; bu yüzden hiçbir gereksinim karşılanmış gösterilmiyor.",
  },
  'needs.met': { en: 'Met', tr: 'Karşılandı' },
  'needs.gap': { en: 'Gap', tr: 'Eksik' },
  'needs.unbacked': { en: 'Not backed', tr: 'Kanıtsız' },
  'needs.unchecked': { en: 'Not checked', tr: 'Denetlenmedi' },
  'needs.count.met': { en: '{count, number} met', tr: '{count, number} karşılandı' },
  'needs.count.gap': { en: '{count, plural, one {# gap} other {# gaps}}', tr: '{count, number} eksik' },
  'needs.count.unbacked': {
    en: '{count, number} not backed by evidence',
    tr: '{count, number} kanıtla desteklenmiyor',
  },
  'needs.count.unchecked': {
    en: '{count, number} said to be met, not checked',
    tr: '{count, number} karşılandı deniyor, denetlenmedi',
  },
  'needs.missing': { en: 'Missing:', tr: 'Eksik olan:' },
  'needs.planned': { en: 'planned', tr: 'planlandı' },
  'needs.notFound': { en: 'not found', tr: 'bulunamadı' },
  'needs.evidence': { en: 'Evidence ({count, number})', tr: 'Kanıtlar ({count, number})' },
  'needs.evidence.source': { en: 'Code', tr: 'Kod' },
  'needs.evidence.test': { en: 'Test', tr: 'Test' },
  'needs.evidence.scenario': { en: 'Scenario', tr: 'Senaryo' },
  'needs.evidence.setting': { en: 'Setting', tr: 'Ayar' },
  'needs.evidence.state': { en: 'State', tr: 'Durum' },
  'needs.evidence.node': { en: 'On screen', tr: 'Ekranda' },

  'gaps.title': { en: 'Gaps', tr: 'Eksikler' },
  'gaps.intro': {
    en: 'What the product needs and does not have yet.',
    tr: 'Ürünün gereksinim duyduğu ancak henüz sahip olmadığı şeyler.',
  },
  'gaps.none': { en: 'No flow lists a missing need.', tr: 'Hiçbir akışta eksik gereksinim yok.' },
  'gaps.allNeeds': { en: 'All needs of this flow', tr: 'Bu akışın tüm gereksinimleri' },

  'findings.intro': {
    en: 'What the checks found in the graphs, by rule, errors first.',
    tr: 'Denetimlerin çizgelerde buldukları; kurala göre, önce hatalar.',
  },
  'findings.noFaults': { en: 'No errors or warnings', tr: 'Hata ya da uyarı yok' },
  'findings.none': { en: 'No findings', tr: 'Bulgu yok' },
  'findings.count.error': {
    en: '{count, plural, one {# error} other {# errors}}',
    tr: '{count, number} hata',
  },
  'findings.count.warning': {
    en: '{count, plural, one {# warning} other {# warnings}}',
    tr: '{count, number} uyarı',
  },
  'findings.count.note': { en: '{count, plural, one {# note} other {# notes}}', tr: '{count, number} not' },
  'findings.more': { en: '{count, number} more', tr: '{count, number} bulgu daha' },
  'findings.moreByGraph': {
    en: '{count, number} more, by graph',
    tr: 'Çizgelere göre {count, number} bulgu daha',
  },
  'findings.unlisted': {
    en: '{count, number} more are not listed here. `flowbook check` prints them all.',
    tr: '{count, number} bulgu daha burada listelenmiyor. `flowbook check` tümünü yazdırır.',
  },
  'findings.details': { en: 'Details', tr: 'Ayrıntılar' },
} satisfies Entries;
