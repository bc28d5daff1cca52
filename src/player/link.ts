// Links are kept in chats and tickets for years, so every later release must still read version 1:
//
//   play=1&path=;pass:day/UNLOCK/DONE;battery:low&at=riding     a path, and where it ended
//   play=1&to=riding                                            the shortest way to a state
//   play=1&tour=3                                               a step of the tour, counted from 1
//
// Each may add `&locale=tr`. A path's acts are joined by `/`: the start, then events or `@hop`, `@enter`
// and `@leave`. Each act has its picks as `;variable:value`, and `;@pause:state` to wait in that state.
import type { Act } from './run.ts';

const VERSION = '1';

/** Picks are read as text, since only the flow knows their types. */
export interface Link {
  path?: Act[];
  at?: string;
  to?: string;
  tour?: number;
  locale?: string;
}

/** Chat apps and Markdown would end a link at the punctuation that `encodeURIComponent` leaves. */
const escape = (text: unknown): string =>
  encodeURIComponent(String(text).replace(/\p{Surrogate}/gu, '\uFFFD')).replace(
    /[!'()*~]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );

function writeAct({ kind, event, picks = {}, pause }: Act): string {
  const pairs = Object.entries(picks).map(([name, value]) => `;${escape(name)}:${escape(value)}`);
  const head = kind === 'start' ? '' : kind === 'send' ? escape(event) : `@${kind}`;
  return head + pairs.join('') + (pause === undefined ? '' : `;@pause:${escape(pause)}`);
}

/** The text after the `#`. */
export function writeLink({ path, ...rest }: Link): string {
  const fields = Object.entries(rest).flatMap(([key, value]) =>
    value === undefined ? [] : `&${key}=${escape(value)}`,
  );
  return `play=${VERSION}${path ? `&path=${path.map(writeAct).join('/')}` : ''}${fields.join('')}`;
}

function readAct(text: string, index: number): Act {
  const [head, ...pairs] = text.split(';') as [string, ...string[]];
  const special = (['hop', 'enter', 'leave'] as const).find((kind) => head === `@${kind}`);
  const kind = index === 0 ? 'start' : (special ?? 'send');
  const picks: [string, string][] = [];
  let pause: string | undefined;
  for (const [name, value = ''] of pairs.map((pair) => pair.split(':'))) {
    if (name === '@pause') pause = decodeURIComponent(value);
    else picks.push([decodeURIComponent(name!), decodeURIComponent(value)]);
  }
  const event = kind === 'send' ? decodeURIComponent(head) : undefined;
  return { kind, event, picks: Object.fromEntries(picks), pause };
}

/** Takes a whole URL, a hash or the text after it. Gives nothing for a damaged link or a later version's. */
export function readLink(text: string): Link | undefined {
  const pairs = text.slice(text.indexOf('#') + 1).split('&');
  const fields = new Map(pairs.map((pair) => pair.split('=') as [string, string | undefined]));
  const field = (key: string): string | undefined => fields.get(key) && decodeURIComponent(fields.get(key)!);
  if (fields.get('play') !== VERSION) return undefined;
  try {
    return {
      path: fields.get('path')?.split('/').map(readAct),
      at: field('at'),
      to: field('to'),
      tour: fields.has('tour') ? Number(field('tour')) : undefined,
      locale: field('locale'),
    };
  } catch {
    // A `%` escape was cut in half.
    return undefined;
  }
}
