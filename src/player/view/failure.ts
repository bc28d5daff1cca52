import { playerLoadWords } from '../../words/player-load.ts';
import type { LoadFault } from '../load.ts';
import { fillIn, markup, markupOf } from './html.ts';

/** Says why a flow did not load, above the element's own children. `framed` shows the share page instead. */
export function failureOf({ word, url, status }: LoadFault, locale: string, framed: boolean): string {
  const language = /^tr\b/i.test(locale) ? 'tr' : 'en';
  const say = (key: LoadFault['word']): string => fillIn(playerLoadWords[key][language], { url, status });
  const canFrame = word === 'cors' && new URL(url!).pathname.endsWith('/player.json');
  if (canFrame && framed) {
    return markupOf(
      markup`<iframe part="frame" src="${new URL('play/', url).href}" title="${say('frameTitle')}"></iframe>`,
    );
  }
  return markupOf(
    markup`<div class="player" lang="${language}"><div class="fault" part="error"><p role="alert">${say(word)}</p>${
      canFrame && markup`<button class="next" data-do="frame">${say('useFrame')}</button>`
    }</div></div><slot></slot>`,
  );
}
