import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { afterAll, beforeAll, describe } from 'vitest';
import { chromiumPath, launchBrowser } from './chromium.ts';

/** A suite that needs Chromium. `define` gets a function that gives the running browser. */
export function describeInBrowser(name, define) {
  if (!chromiumPath) {
    if (process.env.FLOWBOOK_REQUIRE_BROWSER) throw new Error('Chromium is required, and none was found.');
    console.warn(`Skipping "${name}": no Chromium on the PATH. Install it, or name it in CHROMIUM.`);
  }
  describe.skipIf(!chromiumPath)(name, () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser();
    });
    afterAll(() => browser?.close());
    define(() => browser);
  });
}

/** Opens `url` in a new context. `problems` fills with console errors, failed requests and other hosts. */
export async function openPage(browser, url, contextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...contextOptions });
  const page = await context.newPage();
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('pageerror', (error) => problems.push(`exception: ${error.message}`));
  page.on('requestfailed', (request) => problems.push(`failed: ${request.url()}`));
  page.on(
    'response',
    (response) => response.status() >= 400 && problems.push(`${response.status()}: ${response.url()}`),
  );
  page.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (protocol.startsWith('http') && origin !== new URL(url).origin)
      problems.push(`other host: ${request.url()}`);
  });
  await page.goto(url);
  return { page, problems, close: () => context.close() };
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A kit's own colours are its author's, so contrast is not judged inside a screen. */
export async function axeViolations(page, { only } = {}) {
  await page.evaluate(AXE);
  return page.evaluate(async (rules) => {
    const options = {
      resultTypes: ['violations'],
      elementRef: true,
      preload: false,
      ...(rules && { runOnly: rules }),
    };
    const { violations } = await window.axe.run(document, options);
    return violations.flatMap(({ id, nodes }) =>
      nodes
        .filter(({ element }) => !(id === 'color-contrast' && element?.closest('[data-kit]')))
        .slice(0, 3)
        .map(
          ({ html, failureSummary }) => `axe ${id}: ${html.slice(0, 160)} ${failureSummary?.slice(0, 240)}`,
        ),
    );
  }, only);
}

/** What is wrong with a page: errors, requests, axe in light and dark, sideways scroll at 390 px. */
export async function pageProblems(browser, url, inspect = async () => []) {
  const { page, problems, close } = await openPage(browser, url);
  await page.evaluate(() => document.fonts.ready);
  problems.push(...(await inspect(page)), ...(await axeViolations(page)));
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 390, height: 844 });
  const only = [
    'color-contrast',
    'link-in-text-block',
    'scrollable-region-focusable',
    'button-name',
    'link-name',
  ];
  problems.push(...(await axeViolations(page, { only })));
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > 390) problems.push(`scrolls sideways: ${width} px wide at 390`);
  await close();
  return problems;
}
