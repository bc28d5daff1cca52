import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { openTab, THROTTLING, visit, wakePlayer } from './browser.ts';
import { repeat } from './run-command.ts';

const STEPS = 60;
/** A brisk reader: the pointer rests this long on a control, and the button is then down this long. */
const [REST_MS, DOWN_MS] = [200, 60];

/** Gives the main thread's time for the next click: its handlers, then the frame that follows, up to its paint. */
const TIME_NEXT_CLICK = `void (window.painted = new Promise((painted) => {
  let began, handling;
  addEventListener('click', () => {
    began = performance.now();
    requestAnimationFrame(() => {
      const framed = performance.now();
      scheduler.postTask(() => painted(handling + performance.now() - framed), { priority: 'user-blocking' });
    });
  }, { capture: true, once: true });
  addEventListener('click', () => (handling = performance.now() - began), { once: true });
}))`;

/** Every fifth press is Back and every third a branch, where there is one. The rest are Next, or Restart at the end. */
const controlFor = (index: number): string => `(() => {
  const find = (selector) => document.querySelector('delurio-player').shadowRoot.querySelector(selector);
  const control =
    (${index % 5 === 4} && find('.back[aria-disabled=false]')) ||
    (${index % 3 === 2} && find('.option[data-do=send]')) ||
    find('.next[aria-disabled=false]') || find('.restart');
  control.scrollIntoView({ block: 'nearest' });
  return control;
})()`;

export type Press = (page: Page, control: string) => Promise<void>;

export const byHand: Press = async (page, control) => {
  const box = await page.evaluate<{ x: number; y: number }>(`${control}.getBoundingClientRect().toJSON()`);
  await page.mouse.move(box.x + 10, box.y + 10);
  await pause(REST_MS);
  await page.mouse.down();
  await pause(DOWN_MS);
  await page.mouse.up();
};

/** Nothing is painted ahead for these, as for a key that is held down. */
export const byScript: Press = (page, control) => page.evaluate(`${control}.click()`);

/** Milliseconds that each of a series of presses takes to paint, throttled. */
export const timeSteps = (dist: string, path: string, press: Press): Promise<number[]> =>
  visit(dist, async ({ browser, origin }) => {
    const page = await openTab(browser, THROTTLING);
    await page.goto(origin + path);
    await wakePlayer(page);
    return repeat(STEPS, async (index) => {
      await page.evaluate(TIME_NEXT_CLICK);
      await press(page, controlFor(index));
      const milliseconds = await page.evaluate<number>('window.painted');
      await pause(REST_MS);
      return milliseconds;
    });
  });
