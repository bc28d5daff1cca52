import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { describeInBrowser, openPage, pageProblems } from '../support/browser.ts';
import { diagramProblems } from '../support/diagram-checks.ts';
import { flowFile } from '../support/project.ts';
import { buildSite, serve } from '../support/site.ts';

const TITLES = [
  'Işığı açık bırakılan köşkün başvurusu',
  '注文を確認してから支払い方法を選択してください',
  'يرجى تأكيد الطلب قبل اختيار طريقة الدفع المناسبة',
  'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW',
  '<script>alert(1)</script> 🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉',
  'https://example.com/a/very/long/path?that=never&breaks=anywhere',
];

const wide = flowFile({
  id: 'wide',
  main: { events: ['E3', 'GO'] },
  states: {
    start: {
      on: { ...Object.fromEntries(TITLES.map((_, index) => [`E${index}`, `s${index}`])), NO: 'refused' },
    },
    ...Object.fromEntries(
      TITLES.map((title, index) => [`s${index}`, { title, on: { GO: 'done', NO: 'refused' } }]),
    ),
    done: { type: 'final', redirect: 'success' },
    refused: { type: 'final', redirect: 'error', title: TITLES[2] },
  },
});

const long = flowFile({
  id: 'long',
  initial: 's0',
  states: Object.fromEntries(
    Array.from({ length: 320 }, (_, index) => [
      `s${index}`,
      index < 319 ? { on: { GO: `s${index + 1}` } } : { type: 'final' },
    ]),
  ),
});

describeInBrowser('a diagram on a page', (browser) => {
  let site, server;
  beforeAll(async () => {
    site = await buildSite({ 'graphs/wide/flow.yaml': wide, 'graphs/long/flow.yaml': long });
    server = await serve(site.out);
  });
  afterAll(() => server.close());

  async function onPage(check, options) {
    const { page, problems, close } = await openPage(browser(), `${server.url}flows/wide/`, options);
    await check(page);
    expect(problems).toEqual([]);
    await close();
  }
  const statesOf = (page, selector) =>
    page.locator(selector).evaluateAll((all) => all.map(({ dataset }) => dataset.states));

  it('holds text of any script inside its boxes', async () => {
    expect(await pageProblems(browser(), `${server.url}flows/wide/`, diagramProblems)).toEqual([]);
  });

  it('is reported when text overflows or boxes overlap', () =>
    onPage(async (page) => {
      await page
        .locator('.d-title')
        .first()
        .evaluate((text) => (text.textContent = 'long '.repeat(30)));
      await page
        .locator('.d-node')
        .evaluateAll(([a, b]) => b.setAttribute('transform', a.getAttribute('transform')));
      expect(await diagramProblems(page)).toEqual(
        expect.arrayContaining([expect.stringContaining('overflows'), expect.stringContaining('overlaps')]),
      );
    }));

  it('opens on the start on a phone with no script', () =>
    onPage(
      async (page) => {
        const middle = async () => {
          const { x, width } = await page.locator('.d-start .d-box').boundingBox();
          return Math.abs(x + width / 2 - 195);
        };
        await expect.poll(middle).toBeLessThan(20);
      },
      { javaScriptEnabled: false, viewport: { width: 390, height: 844 } },
    ));

  it('zooms by button and with Ctrl, but leaves the plain wheel alone, and pans by dragging', () =>
    onPage(async (page) => {
      const width = async () => (await page.locator('.d-svg').boundingBox()).width;
      const scrolled = () => page.locator('.diagram-view').evaluate((view) => view.scrollLeft);
      const natural = await width();
      await page.getByRole('button', { name: 'Zoom in' }).click();
      await expect.poll(width).toBeCloseTo(natural * 1.25, 0);
      await page.locator('.d-start').hover();
      const { x, y } = await page.locator('.d-start .d-box').boundingBox();
      const before = await scrolled();
      await page.mouse.move(x + 20, y + 10);
      await page.mouse.down();
      await page.mouse.move(x - 30, y + 10);
      await page.mouse.up();
      expect(await scrolled()).toBeCloseTo(before + 50, -1);
      expect(new URL(page.url()).hash).toBe('');
      await page.mouse.wheel(0, 5);
      expect(await width()).toBeCloseTo(natural * 1.25, 0);
      await page.keyboard.down('Control');
      await page.mouse.wheel(0, -100);
      await expect.poll(width).toBeGreaterThan(natural * 1.4);
      await page.keyboard.up('Control');
      await page.getByRole('button', { name: 'Fit to view' }).click();
      await expect.poll(width).toBeLessThan(natural);
    }));

  it('lights neighbours and groups, and follows its own player', () =>
    onPage(async (page) => {
      await page.locator('.d-head[href="#state-s1"]').focus();
      expect(await statesOf(page, '.d-node.d-near')).toEqual(['start', 's1', 'done']);

      const send = (type, detail) =>
        page.evaluate(
          (event) =>
            document.body.dispatchEvent(new CustomEvent(event.type, { bubbles: true, detail: event.detail })),
          { type, detail },
        );

      await send('delurio-step', { flow: 'wide', state: 's2', trail: ['start', 's2'] });
      await send('delurio-step', { flow: 'another', state: 'done', trail: ['done'] });
      await page.locator('.diagram-view').scrollIntoViewIfNeeded();
      await expect.poll(() => statesOf(page, '.d-current')).toEqual(['s2']);
      await send('delurio-step', { flow: 'wide', state: 'refused', trail: ['start', 's2', 'refused'] });
      await expect.poll(() => statesOf(page, '.d-current')).toEqual(['refused']);
      expect(await statesOf(page, '.d-node:has(.d-current)')).toEqual(['s2']);
    }));

  it('marks the latest state on paper, though it is out of sight', () =>
    onPage(async (page) => {
      await page.evaluate(() => {
        document.querySelector('.diagram').style.marginTop = '200vh';
        scrollTo({ top: 0, behavior: 'instant' });
        addEventListener('afterprint', () => {
          window.printed = [...document.querySelectorAll('.d-current')].map(({ dataset }) => dataset.states);
        });
        const detail = { flow: 'wide', state: 's2', trail: ['start', 's2'] };
        document.dispatchEvent(new CustomEvent('delurio-step', { detail }));
      });
      await page.pdf();
      expect(await page.evaluate(() => window.printed)).toEqual(['s2']);
    }));

  it('downloads as an SVG with its styles', () =>
    onPage(async (page) => {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: 'Download as SVG' }).click(),
      ]);
      expect(readFileSync(await download.path(), 'utf8')).toMatch(/^<svg [^>]+><style>.*\.d-box.*Işığı/s);
    }));

  it('becomes a linked list past the budget, and says so', () => {
    expect(site.read('flows/long/index.html')).toMatch(/too large to draw.*<a href="#state-s319">/s);
  });
});
