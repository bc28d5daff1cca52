import { openTab, THROTTLING, visit, wakePlayer } from './browser.ts';
import { repeat } from './run-command.ts';

const STEPS = 60;

/** Presses Next, or Restart at the end, as a frame begins. The next task runs once that frame is painted. */
const PRESS_AND_PAINT = `new Promise((painted) => {
  const root = document.querySelector('delurio-player').shadowRoot;
  requestAnimationFrame(() => {
    const pressed = performance.now();
    (root.querySelector('.next[aria-disabled=false]') ?? root.querySelector('.restart')).click();
    scheduler.postTask(() => painted(performance.now() - pressed), { priority: 'user-blocking' });
  });
})`;

/** Milliseconds from each press to the end of the main thread's style, layout and paint for it, throttled. */
export const timeSteps = (dist: string, path: string): Promise<number[]> =>
  visit(dist, async ({ browser, origin }) => {
    const page = await openTab(browser, THROTTLING);
    await page.goto(origin + path);
    await wakePlayer(page);
    return repeat(STEPS, () => page.evaluate<number>(PRESS_AND_PAINT));
  });
