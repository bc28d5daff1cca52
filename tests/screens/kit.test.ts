import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadKit } from '../../src/book/load-unit.ts';
import { openProject } from '../../src/read/project.ts';
import { CssCompiler } from '../../src/screens/kit/css.ts';
import { fontDataUrl, fontStyles } from '../../src/screens/styles.ts';
import { writeFiles } from '../support/project.ts';
import { button, node, screenFiles, screensOf } from './support.ts';

const projectWith = (kit, files = {}) =>
  writeFiles(
    screenFiles({
      kit,
      files: Object.fromEntries(
        Object.entries(files).map(([name, content]) => [`graphs/kit/${name}`, content]),
      ),
    }),
  );
const kitIn = (root) => loadKit(openProject(join(root, 'graphs')), 'graphs/kit/kit.yaml');
const kitOf = (kit, files) => kitIn(projectWith(kit, files));
const withCss = (css) => kitOf({ css: 'kit.css' }, { 'kit.css': css });
const withTokens = (light, dark = {}) =>
  kitOf({ tokens: 'a.json', dark: ['b.json'] }, { 'a.json': light, 'b.json': dark });
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

describe('CSS', () => {
  it.each([
    '@import "a.css";',
    '@\\69mport "a.css";',
    '@font-face {}',
    'a { content: "<" }',
    'a, body b {}',
    '@media print { :root {} }',
    'a { background: url(a.png) }',
    'a { background: URL( "a.png" ) }',
    'a { background: u\\72l(a.png) }',
    'a { background: image-set("a.png" 1x) }',
    'a { --b: "//example.test" }',
    'a { width: expression(1) }',
    'a { behavior: none }',
    'a { background: url("\u00a0#a") }',
    '} :host {',
    'a {',
    'a { b: ( } )',
    '/* open',
    'a { b: "open }',
    'a { b: url(#open',
    'a: b\\',
  ])('refuses %s at its line', (css) => {
    const { value, findings } = withCss(`\n${css}`);
    expect(value).toBeUndefined();
    expect(findings[0]).toMatchObject({ rule: 'load', place: { file: 'graphs/kit/kit.css', line: 2 } });
  });

  it.each([
    ['a { scroll-behavior: auto; /* } */ margin: 1.5rem }', 'a{scroll-behavior:auto;margin:24px}'],
    [
      '.body, a:not(b, html) { fill: url(#a); b: url("data:,a") }',
      '.body, a:not(b, html){fill:url(#a);b:url("data:,a")}',
    ],
    ['a\\ { b: c\\ }', 'a\\ {b:c\\ }'],
    ['a { b:hover { c: d } e: u/**/rl(f) }', 'a{b:hover{c:d}e:u/**/rl(f)}'],
    ['@media (prefers-color-scheme: dark) { a {} }', '@container style(--fb-scheme:dark){a{}}'],
  ])('compiles %s', (css, compiled) => expect(withCss(css).value.css.trim()).toBe(compiled));

  it("checks a template's styles and a component's CSS too", () => {
    const template = '<p style="background:url(/a)"><svg fill="url(/a)"></svg></p>';
    expect(rulesOf(kitOf({ components: { Text: { template, css: '@import "a";' } } }))).toEqual([
      'load',
      'load',
      'load',
    ]);
  });

  it('gives CSS that passes the same checks', async () => {
    const piece = fc.constantFrom(
      'u',
      'rl',
      'url',
      '(a)',
      '(',
      ')',
      '/**/',
      '/',
      '*',
      '\\',
      '\\72',
      ' ',
      '\n',
      '"',
      '{}',
      '{',
      '}',
      ';',
      'a:',
      '@',
      'import',
    );
    const compile = (css) => {
      let isRefused = false;
      const compiled = new CssCompiler(new Map()).compile(
        css,
        () => (isRefused = true),
        () => undefined,
      );
      return isRefused ? undefined : compiled;
    };
    const property = fc.property(
      fc.array(piece, { maxLength: 7 }),
      (pieces) => compile(compile(pieces.join('')) ?? '') !== undefined,
    );
    await fc.assert(property, { seed: 3, numRuns: 5000 });
  });
});

describe('tokens', () => {
  const px = (value) => ({ value, unit: 'px' });

  it.each([
    ['color', { hex: '#0a0b0c', alpha: 0.5 }, '--a-skyBlue:rgb(10 11 12 / 0.5);'],
    ['color', { colorSpace: 'oklch', components: [0.5, 0.1, 20] }, ':oklch(0.5 0.1 20);'],
    ['color', { colorSpace: 'display-p3', components: [1, 0, 0] }, ':color(display-p3 1 0 0);'],
    ['fontFamily', ['My Face', 'serif'], ':"My Face", serif;'],
    ['cubicBezier', [0, 1, 1, 0], ':cubic-bezier(0, 1, 1, 0);'],
    [
      'shadow',
      [{ inset: true, offsetX: px(0), offsetY: px(1), blur: px(2), color: '{ink}' }],
      ':inset 0px 1px 2px 0px var(--ink);',
    ],
    ['border', { width: px(1), style: 'solid', color: '#000' }, ':1px solid #000;'],
    [
      'typography',
      { fontSize: px(9), lineHeight: 1.2 },
      '--a-skyBlue-font-size:9px;--a-skyBlue-line-height:1.2;',
    ],
    [undefined, px(4), ':4px;'],
  ])('writes a %s', ($type, $value, css) => {
    expect(withTokens({ a: { $type, skyBlue: { $value } }, ink: { $value: '#000' } }).value.css).toContain(
      css,
    );
  });

  it.each([
    [{ a: { $type: 'gradient', $value: 'a' } }, '"$type"'],
    [{ a: { $value: { value: 1, unit: 'pt' } } }, '"unit"'],
    [{ a: { $value: { colorSpace: 'hsl', components: [1, 1, 1] } } }, '"colorSpace"'],
    [{ a: { $extends: '{b}' } }, '$extends'],
    [{ 'a.b': { $value: 1 } }, 'name'],
    [{ 'a-b': { $value: 1 }, a: { b: { $value: 1 } } }, '--a-b'],
    [{ ink: { $value: 1 }, a: { $value: '{inc}' } }, 'Did you mean "ink"?'],
    [{ a: { $value: '{b}' }, b: { $value: '{a}' } }, 'circle'],
    [{ a: { $value: 'red; b: c' } }, 'holds one of'],
    [{ a: { $value: '"open' } }, 'not closed'],
    [{}, 'dark only', { a: { $value: 1 } }],
    [{ a: { $value: 1 }, b: { $value: '{a}' } }, 'circle', { a: { $value: '{b}' } }],
  ])('refuses %j', (light, cause, dark) => {
    expect(withTokens(light, dark).findings[0]).toMatchObject({
      rule: 'load',
      message: expect.stringContaining(cause),
    });
  });

  it('has a dark theme only when the kit gives one', () => {
    expect(withTokens({ a: { $value: 1 } }, { a: { $value: 2 } }).value.darkCss).toBe('--a:2;');
    expect(withTokens({ a: { $value: 1 } }).value.darkCss).toBeUndefined();
  });
});

describe('fonts', () => {
  const fonts = (...files) => ({
    fonts: files.map((file) => ({ family: 'My Face', file, weight: '300 700' })),
  });
  const woff2 = (size = 8) => Buffer.alloc(size, 'wOF2');

  it('gives a bundled family a name of its own wherever it is used', () => {
    const css =
      '& { --face: my face, serif; font: 600 12px/1 "My Face"; font-family: var(--face); content: "My Face" }';
    const { value, findings } = kitOf(
      { ...fonts('a.woff2'), css: 'kit.css' },
      { 'a.woff2': woff2(), 'kit.css': css },
    );
    const faces = fontStyles(value, fontDataUrl).css;
    const [unique] = /"flowbook-kit-\w+"/.exec(faces);
    expect(faces).toMatch(/font-weight:300 700;src:url\("data:font\/woff2;base64,d09G/);
    expect(value.css).toContain(
      `--face:${unique}, serif;font:600 12px/1 ${unique};font-family:var(--face);content:"My Face"`,
    );
    expect(findings).toEqual([]);
  });

  it.each([
    ['b.woff2', woff2(), 'does not exist'],
    ['../kit/a.woff2', woff2(), 'outside'],
    ['a.woff2', 'wOFF', 'not a woff2'],
    ['a.woff2', woff2(2 ** 21 + 1), '2 MB'],
  ])('skips %s (%#)', (file, bytes, cause) => {
    const { value, findings } = kitOf(fonts(file), { 'a.woff2': bytes });
    expect(findings).toMatchObject([{ rule: 'kit-font', message: expect.stringContaining(cause) }]);
    expect(value.fonts).toEqual([]);
  });

  it('skips the file that passes the total, and a link out of the kit', () => {
    const root = projectWith(fonts('link.woff2', ...Array(5).fill('a.woff2')), {
      'a.woff2': woff2(2 ** 21),
      '../b.woff2': woff2(),
    });
    symlinkSync('../b.woff2', join(root, 'graphs/kit/link.woff2'));
    expect(kitIn(root).findings.map(({ message }) => message)).toEqual([
      expect.stringContaining('outside'),
      expect.stringContaining('8 MB'),
    ]);
  });

  it.each([
    ['font-family: Fancy Face, serif', ['Fancy Face']],
    ['--f: "Fancy"; font: 600 calc(1px + 1em)/1.2 var(--f); font-family: fancy', ['Fancy']],
    ['font: italic 12px Fancy Face, serif', ['Fancy Face']],
    ['font-family: system-ui, Fancy; font: inherit; --a: var(--a); font: 1em var(--a)', []],
  ])('warns of the leading family in %s', (css, families) => {
    const { findings } = withCss(css);
    expect(findings).toMatchObject(
      families.map((family) => ({ rule: 'kit-font-unembedded', element: `fonts/${family}` })),
    );
  });
});

it.each([
  [{ summary: 'a' }],
  [{ components: {} }],
  [{ components: { Page: { template: '<p></p>' } } }],
  [{ css: '../../../a.css' }],
  [{ fonts: [{ family: 'a"', file: 'a.ttf' }] }],
])('refuses a kit with %j', (kit) => expect(rulesOf(kitOf(kit))).toContain('load'));

describe('a screen with a kit', () => {
  const Button = {
    template: '<b class="{intent} {tone}">{text}</b>',
    intents: { confirm: 'go', default: 'plain' },
    roles: { link: '<i>{text}</i>', alert: '<u>{text}</u>' },
  };
  const kit = {
    tones: { info: 'blue', default: 'grey' },
    components: { Button, Unused: { template: '<hr>' } },
  };

  it.each([
    [button('A', { intent: 'confirm', tone: 'info' }), '<b class="go blue">A</b>', []],
    [button('A'), '<b class="plain grey">A</b>', []],
    [button('A', { role: 'link', tone: 'danger' }), '<i>A</i>', []],
    [node('Button', 'A', { type: 'alert' }), '<u>A</u>', []],
    [button('A', { intent: 'dismiss' }), '<b class="plain grey">A</b>', ['kit-uncovered']],
    [
      button('A', { tone: { info: 'paid', danger: 'not paid' } }),
      '<b class="plain grey">A</b>',
      ['kit-uncovered'],
    ],
    [node('Heading', 'A'), 'fb-heading', ['kit-uncovered']],
  ])('draws %j', async (only, html, expected) => {
    const { draw, rules, data } = await screensOf({ kit, nodes: { only } });
    expect(draw()).toContain(html);
    expect(rules).toEqual(expected);
    expect(data.templates).toHaveLength(1);
  });
});
