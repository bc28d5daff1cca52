// The classic `player.js`.
import { definePlayer } from './element.ts';

const { src } = (document.currentScript ?? {}) as { src?: string };
definePlayer(src ? new URL('.', src).href : undefined);
