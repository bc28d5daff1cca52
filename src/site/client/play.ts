// Starts a page's players when they are first used, and keeps the page's own one in step with the URL's hash.
import type { DelurioPlayer } from '../../player/public.ts';
import { allOnPage } from './parts/on-page.ts';

const players = allOnPage<DelurioPlayer>('delurio-player');
const linked = players.find((player) => 'linked' in player.dataset);
let script: Promise<boolean> | undefined;

/** Whether the player came to life. */
async function start(player: DelurioPlayer): Promise<boolean> {
  script ??= new Promise((resolve) => {
    const tag = Object.assign(document.createElement('script'), { src: player.dataset.script });
    tag.addEventListener('load', () => resolve(true));
    tag.addEventListener('error', () => {
      const message = { className: 'callout danger', role: 'alert', textContent: player.dataset.cannotStart };
      player.before(Object.assign(document.createElement('p'), message));
      resolve(false);
    });
    document.head.append(tag);
  });
  return (await script) && player.ready;
}

for (const player of players) {
  const waking = new AbortController();
  const options = { signal: waking.signal, capture: true };
  const wake = async (): Promise<void> => {
    await start(player);
    waking.abort();
  };
  for (const type of ['pointermove', 'pointerdown', 'focusin']) player.addEventListener(type, wake, options);
  // The picture that the page came with looks alive, so a press on it is kept until it is.
  player.addEventListener(
    'click',
    async (event) => {
      const pressed = event.composedPath()[0] as Element;
      event.preventDefault();
      event.stopPropagation();
      await wake();
      const { detail } = event as MouseEvent;
      pressed.dispatchEvent(
        new MouseEvent('click', { bubbles: true, composed: true, cancelable: true, detail }),
      );
    },
    options,
  );
  // The picture is of the start, not of a given state. And a share page is opened only to be played.
  if (player.matches('[state], .share *')) void wake();
}

const isPlayHash = (hash: string): boolean => hash.startsWith('#play=');

async function openHash(player: DelurioPlayer, hash: string): Promise<void> {
  if (!isPlayHash(hash)) return;
  if (!player.closest('.share')) player.scrollIntoView({ block: 'nearest' });
  if (await start(player)) await player.open(hash);
}

function textToCopy(player: DelurioPlayer, what: string | undefined): string {
  const absolute = (url: string): string => new URL(url, location.href).href;
  if (what === 'link') return absolute(player.link ? `#${player.link}` : '#play');
  return `<script src="${absolute(player.dataset.script!)}"></script>\n<delurio-player src="${absolute(player.getAttribute('src')!)}"></delurio-player>`;
}

async function copy(button: HTMLElement, text: string): Promise<void> {
  const status = button.lastElementChild!;
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = button.dataset.copied!;
    setTimeout(() => (status.textContent = ''), 2000);
  } catch {
    // There is no clipboard over plain HTTP, nor in a frame that was not given it.
    prompt(button.dataset.byHand, text);
  }
}

if (linked) {
  const share = document.querySelector<HTMLAnchorElement>('.play-share');
  linked.addEventListener('delurio-step', ({ detail }) => {
    if (detail.cause === 'start') return;
    const hash = `#${linked.link}`;
    if (share) share.hash = hash;
    if (detail.cause === 'move') history.replaceState(history.state, '', hash);
  });
  addEventListener('hashchange', () => void openHash(linked, location.hash));
  document.addEventListener('click', async ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>('a[href^="#play="]');
    const button = (target as Element).closest<HTMLElement>('[data-copies]');
    if (button) await copy(button, textToCopy(linked, button.dataset.copies));
    // A link to the hash that the page has already changes nothing by itself.
    if (link?.hash === location.hash) await openHash(linked, link.hash);
    if (link && (await start(linked))) linked.focus({ preventScroll: true });
  });
  void openHash(linked, location.hash);
}
