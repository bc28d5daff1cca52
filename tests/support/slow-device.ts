// A device whose speed and timers the test decides, so that nothing depends on the machine that runs it.

/** Runs in the page. Each reading of the clock is `tick` ms after the last, and timers wait for `runTimers`. */
function holdTime(tick) {
  let now = 0;
  let lastId = 0;
  const timers = new Map();
  performance.now = () => (now += tick);
  window.setTimeout = window.requestAnimationFrame = (run) => (timers.set(++lastId, run), lastId);
  window.clearTimeout = (id) => timers.delete(id);
  window.runTimers = () => {
    for (const [id, run] of timers) if (timers.delete(id)) run();
  };
}

export async function playOn(page, url, { drawingTakes }) {
  await page.addInitScript(holdTime, drawingTakes);
  await page.goto(url);
  await page.evaluate(() =>
    customElements.whenDefined('delurio-player').then(() => document.querySelector('delurio-player').ready),
  );
}

export const runTimers = (page) => page.evaluate(() => window.runTimers());

export const isShownAhead = (page) =>
  page.evaluate(
    () => !!document.querySelector('delurio-player').shadowRoot.querySelector('.ahead')?.style.opacity,
  );

/** The share of pixels that differ by more than the smoothing of text does. */
const differenceOf = (page, shots) =>
  page.evaluate(
    async (encoded) => {
      const [a, b] = await Promise.all(
        encoded.map(async (text) => {
          const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(text)]));
          const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
          canvas.filter = 'grayscale(1)';
          canvas.drawImage(image, 0, 0);
          return canvas.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.filter((value, index) => Math.abs(value - b[index]) > 64).length / 3 / (a.length / 4);
    },
    shots.map((shot) => shot.toString('base64')),
  );

/** Presses `control` after a rest on it. Holds the pictures from before and right after to the one that stays. */
export async function pressAfterRest(page, control) {
  await control.hover();
  // The real player's buttons and height follow a frame later.
  const clip = await page.locator('delurio-player .layout').boundingBox();
  const shoot = () => page.screenshot({ clip, mask: [page.locator('delurio-player .buttons')] });
  await runTimers(page);
  const before = await shoot();
  await control.click();
  const [wasAhead, atOnce] = [await isShownAhead(page), await shoot()];
  await runTimers(page);
  const settled = await shoot();
  return {
    wasAhead,
    change: await differenceOf(page, [before, settled]),
    error: await differenceOf(page, [atOnce, settled]),
  };
}
