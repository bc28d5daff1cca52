// `flowbook/player`. Importing it defines the element, and on a server does nothing.
import { definePlayer } from './element.ts';

export type * from './public.ts';

definePlayer();
