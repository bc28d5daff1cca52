// Whatever a kit gets past the checks is judged by others: parse5 for what it parses to, Chromium for what it does.
import { escape } from 'html-escaper';
import * as fc from 'fast-check';
import { parseFragment } from 'parse5';
import { expect, it } from 'vitest';
import { compileTemplate } from '../../src/screens/kit/compile-template.ts';
import { CssCompiler } from '../../src/screens/kit/css.ts';
import { RefusedTemplate } from '../../src/screens/kit/parse-template.ts';
import { fill } from '../../src/screens/template.ts';
import { describeInBrowser, openPage } from '../support/browser.ts';
import { writeFiles } from '../support/project.ts';
import { serve } from '../support/site.ts';

const oneOf = (list, separator = /\s+/) => fc.constantFrom(...list.trim().split(separator));
const joined = (item, maxLength) => fc.array(item, { maxLength }).map((parts) => parts.join(''));

function compileCss(source) {
  let isRefused = false;
  const css = new CssCompiler(new Map()).compile(
    source,
    () => (isRefused = true),
    () => ({}),
  );
  return isRefused ? undefined : css;
}

const TEXT = escape(`"'></textarea></title></template>--><img src=/planted onerror=planted=1> url(/planted)`);
const tag =
  oneOf(`p div li a b img input button label textarea title select option table td svg math mtext mglyph
  foreignObject desc use image feImage animate set path xmp noembed plaintext listing dialog slot delurio-player`);
const attributeName = oneOf(`class class title id value href xlink:href src srcset background fill filter mask
  attributeName to values type onerror encoding is style`);
const valuePart = oneOf(
  `{text} {name} {id} {tone} # # /planted href image text/html &#35; &num; &#106;avascript: java&Tab;script: data:image/png,
  url( ) u\\72l( &quot; </title> {?named}#{/named} {!checked}/planted{/checked}`,
);
const attribute = fc.tuple(attributeName, joined(valuePart, 2)).map(([name, value]) => ` ${name}="${value}"`);
const content = oneOf(
  '{text} {name} a &lt;img&gt; <!--{text}--> <!--> --!> <![CDATA[ </template> {?named}{text}{/named}',
);
const { markup } = fc.letrec((tie) => ({
  markup: joined(fc.oneof({ maxDepth: 4 }, content, tie('element'), tie('element'), tie('element')), 2),
  element: fc
    .tuple(tag, joined(attribute, 2), tie('markup'))
    .map(([name, more, inner]) =>
      ['img', 'input'].includes(name) ? `<${name}${more}>` : `<${name}${more}>${inner}</${name}>`,
    ),
}));
const flags = fc.record({ named: fc.boolean(), checked: fc.boolean() });

const drawn = (await fc.sample(fc.tuple(markup, flags), { seed: 1, numRuns: 12_000 })).flatMap(
  ([source, set]) => {
    const takeStyle = (css) => {
      if (compileCss(css) === undefined) throw new RefusedTemplate();
      return 0;
    };
    try {
      const filling = { text: TEXT, name: TEXT, id: TEXT, tone: TEXT, value: TEXT, type: 'text', ...set };
      return source.includes('</') ? fill(compileTemplate(source, 'Text', takeStyle), filling) : [];
    } catch (error) {
      if (error instanceof RefusedTemplate) return [];
      throw error;
    }
  },
);

const elementsIn = ({ childNodes = [] }) =>
  childNodes.filter(({ tagName }) => tagName).flatMap((child) => [child, ...elementsIn(child)]);

const isActive = ({ tagName, attrs }) =>
  /^(script|style|template|xmp|noembed|plaintext)$|-/.test(tagName) ||
  attrs.some(
    ({ name, value }) =>
      /^(on.*|style|is|attributename|srcset|background)$/i.test(name) ||
      (/^(href|src)$/.test(name) && !/^(#|data:image\/)/.test(value)),
  );

it('lets no template parse to anything active, or out of its place', () => {
  expect(drawn.length).toBeGreaterThan(500);
  const escapes = (html) => {
    const [template, after, ...rest] = parseFragment(
      `<template><div>${html}</div></template><hr>`,
    ).childNodes;
    return after?.tagName !== 'hr' || rest.length > 0 || elementsIn(template.content).some(isActive);
  };
  expect(drawn.filter(escapes)).toEqual([]);
});

const opener =
  oneOf(`url( URL( u\\72l( \\75rl( ur/**/l( src( image( image-set( -webkit-image-set( image\\-set( cross-fade(
  -webkit-cross-fade( var(--a, attr(title, if(else: (`);
const address = oneOf(
  `/planted "/planted" '/planted' "#a" #a "data:,a" "\\2fplanted" \\2fplanted var(--a) "data:,a"/planted`,
);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    address,
    fc.tuple(opener, tie('value')).map(([open, inner]) => `${open}${inner})`),
  ),
}));
const property = oneOf(
  'background background-image content mask mask-image border-image filter clip-path fill --a',
);
const rule = fc
  .tuple(
    oneOf('&, p, p::before, :host, :host:has(&), *', ', '),
    property,
    value,
    oneOf('; !important; ;position:fixed;inset:0;contain:none!important'),
  )
  .map(([selector, name, text, end]) => `${selector}{${name}:${text}${end}}`);
const sheets = (await fc.sample(joined(rule, 2), { seed: 1, numRuns: 3000 })).flatMap(
  (source) => compileCss(source) || [],
);

describeInBrowser('with no CSP to fall back on', (browser) => {
  it('no accepted template or stylesheet runs or fetches anything', async () => {
    expect(sheets.length).toBeGreaterThan(200);
    const shadowed = (html) => `<div><template shadowrootmode="open">${html}</template></div>`;
    const styled = (css) => `<style>div{--a:"/planted";${css}}</style><div><p title="/planted">a</p></div>`;
    // The last one is not from a kit: it shows that a fetch would be seen.
    const body = [...drawn, ...sheets.map(styled), styled('background:url(/seen)')].map(shadowed).join('');
    const server = await serve(writeFiles({ 'index.html': `<link rel="icon" href="data:,">${body}` }), {
      headers: {},
    });
    const { page, close } = await openPage(browser(), 'about:blank');
    const requests = [];
    page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));
    await Promise.all([page.waitForResponse(/seen$/), page.goto(server.url)]);
    expect(await page.evaluate(() => 'planted' in window)).toBe(false);
    expect(requests).toEqual([server.url, `${server.url}seen`]);
    await close();
    server.close();
  });
});
