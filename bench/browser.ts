// What is measured in Chromium: a page's weight, its diagram's arrival, search, and `dev` reloading.
import { lookup } from 'mrmime';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launchBrowser } from '../tests/support/chromium.ts';
import { repeat } from './run-command.ts';

export interface Visit {
  browser: Browser;
  origin: string;
  /** The gzipped size of each file served so far, by path. */
  served: Map<string, number>;
}

export const THROTTLING = 4;

export async function withBrowser<Result>(work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await launchBrowser();
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** Serves a built site gzipped on loopback. A folder that it lacks gets the home page, as a single-page app needs. */
export async function visit<Result>(dist: string, work: (visit: Visit) => Promise<Result>): Promise<Result> {
  const zipped = new Map<string, Buffer>();
  const served = new Map<string, number>();
  const server = createServer((request, response) => {
    const asked = new URL(request.url!, 'http://localhost').pathname;
    const candidates = asked.endsWith('/') ? [`${asked}index.html`, '/index.html'] : [asked];
    const path = candidates.find((each) => statSync(join(dist, each), { throwIfNoEntry: false })?.isFile());
    if (!path) return response.writeHead(404).end();
    const body = zipped.getOrInsertComputed(path, () => gzipSync(readFileSync(join(dist, path))));
    served.set(path, body.length);
    const type = lookup(path) ?? 'application/octet-stream';
    const headers = { 'content-type': type, 'content-encoding': 'gzip', 'cache-control': 'max-age=600' };
    response.writeHead(200, headers).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    return await withBrowser((browser) => work({ browser, origin, served }));
  } finally {
    server.close();
  }
}

export async function openTab(browser: Browser, throttling = 1): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: throttling });
  return page;
}

export async function wakePlayer(page: Page): Promise<void> {
  await page.locator('delurio-player').hover();
  await page.waitForFunction("document.querySelector('delurio-player').link");
}

/** In gzipped KiB: the scripts that a page loads unasked, and everything but fonts once its player runs. */
export const weighPage = (dist: string, path: string): Promise<{ scripts: number; whole: number }> =>
  visit(dist, async ({ browser, origin, served }) => {
    const sum = (counts: (extension: string) => boolean): number =>
      [...served].reduce((total, [file, size]) => total + (counts(extname(file)) ? size / 1024 : 0), 0);
    const page = await openTab(browser);
    await page.goto(origin + path, { waitUntil: 'networkidle' });
    // Some pages load more when the browser is idle.
    await pause(1000);
    const scripts = sum((extension) => extension.endsWith('js'));
    if ((await page.locator('delurio-player').count()) > 0) await wakePlayer(page);
    return { scripts, whole: sum((extension) => !extension.startsWith('.woff')) };
  });

const labelWatcher = (selector: string, labels: string[]): string => `{
  const bare = (text) => text.replace(/\\s/g, '');
  const observer = new MutationObserver(() => {
    const text = bare([...document.querySelectorAll(${JSON.stringify(selector)})].map((each) => each.textContent).join(''));
    if (!text || !${JSON.stringify(labels)}.every((label) => text.includes(bare(label)))) return;
    window.labelsAt = performance.now();
    observer.disconnect();
  });
  observer.observe(document, { childList: true, subtree: true, characterData: true });
}`;

/** Milliseconds from navigation until the diagram holds every label, in 15 new throttled tabs, as single loads vary twofold. */
export const timeDiagram = (
  dist: string,
  path: string,
  selector: string,
  labels: string[],
): Promise<number[]> =>
  visit(dist, ({ browser, origin }) =>
    repeat(15, async () => {
      const page = await openTab(browser, THROTTLING);
      await page.addInitScript(labelWatcher(selector, labels));
      // Waiting for a function runs Playwright's own script, 100 ms of the page's thread, so it comes after loading.
      await page.goto(origin + path);
      const found = await page.waitForFunction('window.labelsAt', null, { polling: 100 });
      const milliseconds = (await found.jsonValue()) as number;
      await page.close();
      return milliseconds;
    }),
  );

const typeAndWait = (query: string): string => `new Promise((shown) => {
  const dialog = document.querySelector('dialog.search');
  const input = dialog.querySelector('input');
  const pressed = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    shown(performance.now() - pressed);
  }).observe(dialog.querySelector('[role=status]'), { childList: true });
  input.value = ${JSON.stringify(query)};
  input.dispatchEvent(new Event('input', { bubbles: true }));
})`;

/** Milliseconds from each key of each phrase to its results, once a first search has loaded Pagefind. */
export const timeSearch = (dist: string, phrases: string[]): Promise<number[]> =>
  visit(dist, async ({ browser, origin }) => {
    const page = await openTab(browser);
    await page.goto(origin);
    await page.keyboard.press('/');
    await page.locator('dialog.search input').fill('overview');
    await page.locator('dialog.search [role=status]:not(:empty)').waitFor();
    const queries = phrases.flatMap((phrase) => Array.from(phrase, (_, index) => phrase.slice(0, index + 1)));
    const typed = queries.filter((query) => !query.endsWith(' '));
    return repeat(typed.length, (index) => page.evaluate<number>(typeAndWait(typed[index]!)));
  });

const LOADED_AT = `performance.timeOrigin + performance.getEntriesByType('navigation')[0].domContentLoadedEventStart`;

/** Milliseconds from each of seven saves until the open page has reloaded with the words that `save` gives. */
export const timeReloads = (url: string, save: () => string): Promise<number[]> =>
  withBrowser(async (browser) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(url);
    return repeat(7, async () => {
      await pause(1000);
      const reloaded = page.waitForEvent('load');
      const saved = Date.now();
      const words = save();
      await reloaded;
      if (!(await page.content()).includes(words)) throw new Error(`The reloaded page lacks "${words}".`);
      return (await page.evaluate<number>(LOADED_AT)) - saved;
    });
  });
