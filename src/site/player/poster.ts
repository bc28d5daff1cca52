import type { PlayerData } from '../../player/data.ts';
import { Session } from '../../player/session.ts';
import { markup, markupOf, raw } from '../../player/view/html.ts';
import { frameOf, pictureOf } from '../../player/view/picture.ts';
import { tellingOf } from '../../player/view/telling.ts';
import type { Site } from '../site.ts';
import { PLAYER_STYLES, TO_BASE } from './data.ts';

export interface Opening {
  mode?: 'play' | 'tour';
  locale?: string;
}

/**
 * The player's first picture, as a declarative shadow root. It needs no script, so `player.js` can wait until
 * it is used, and the element then takes this very markup over.
 */
export function posterOf(site: Site, data: PlayerData, { mode, locale }: Opening): string {
  const shadow = (styles: string, content: string): string =>
    markupOf(
      markup`<template shadowrootmode="open"><link rel="stylesheet" href="${site.href(styles)}">${raw(content)}</template>`,
    );
  const session = new Session(data, async () => undefined);
  session.restart(mode === 'tour');
  const picture = pictureOf(tellingOf(session, { locale, unfolded: new Set() }));
  const screen = picture.screen && shadow(data.styles!.slice(TO_BASE.length), picture.screen);
  return shadow(PLAYER_STYLES.path, frameOf(picture, screen));
}
