import type { Entries } from './entry.ts';

/** Said when the player's data did not come, so these few are part of `player.js` itself. */
export const playerLoadWords = {
  noSource: {
    en: 'This player needs a “src” or a “flow” attribute.',
    tr: 'Bu oynatıcının “src” ya da “flow” özniteliğine ihtiyacı var.',
  },
  status: {
    en: 'The flow could not be loaded: {url} answered with the status {status}.',
    tr: 'Akış yüklenemedi: {url} adresi {status} durum koduyla yanıt verdi.',
  },
  cors: {
    en: 'The flow could not be loaded: {url} does not let this page read it. Its server must send the CORS header Access-Control-Allow-Origin.',
    tr: 'Akış yüklenemedi: {url} adresi bu sayfanın okumasına izin vermiyor. Sunucusu Access-Control-Allow-Origin CORS başlığını göndermeli.',
  },
  unreachable: {
    en: 'The flow could not be loaded: {url} cannot be reached, or this page’s Content-Security-Policy forbids it.',
    tr: 'Akış yüklenemedi: {url} adresine ulaşılamıyor ya da bu sayfanın Content-Security-Policy ayarı buna izin vermiyor.',
  },
  notData: {
    en: 'The flow could not be loaded: {url} is not a player.json that this player.js can play. Take both from the same build.',
    tr: 'Akış yüklenemedi: {url}, bu player.js dosyasının oynatabileceği bir player.json değil. İkisini de aynı derlemeden alın.',
  },
  useFrame: { en: 'Play it in a frame instead', tr: 'Bunun yerine çerçeve içinde oynat' },
  frameTitle: { en: 'Flow player', tr: 'Akış oynatıcısı' },
} satisfies Entries;
