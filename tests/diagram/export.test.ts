import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { describe, expect, it, vi } from 'vitest';
import { cardPng } from '../../src/export/card.ts';
import { diagramPng } from '../../src/export/png.ts';
import { diagramSvg } from '../../src/export/svg.ts';

// The compiled package imports a stylesheet as its text.
vi.mock('../../src/diagram/picture.css', () => ({
  default: readFileSync(new URL('../../src/diagram/picture.css', import.meta.url), 'utf8'),
}));

const diagramOf = (title) => ({
  title: 'A "small" <one>',
  nodes: [
    { id: 'a', title, shape: 'screen', start: true, href: '#state-a' },
    { id: 'b', title: 'Done \u0000', shape: 'exit' },
  ],
  edges: [{ from: 'a', to: 'b', label: '<b>&' }],
});
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

describe('exports', () => {
  it('writes well-formed SVG with its text and styles inside, and no dead link', async () => {
    const svg = await diagramSvg(diagramOf('Işık'));
    expect(new Resvg(svg, { font: { loadSystemFonts: false } }).width).toBeGreaterThan(96);
    expect(svg).toContain('>Işık</text>');
    expect(svg).toContain('.d-box');
    expect(svg).not.toMatch(/var\(|undefined|href=|<b>/);
  });

  it('draws the text into a PNG, the same each time', async () => {
    const [first, again, other] = await Promise.all(
      ['Işık', 'Işık', 'Isik'].map((title) => diagramPng(diagramOf(title))),
    );
    expect(first.equals(again)).toBe(true);
    expect(sizeOf(other)).toEqual(sizeOf(first));
    expect(first.equals(other)).toBe(false);
  });

  it('says why a diagram cannot be drawn', async () => {
    const nodes = Array.from({ length: 301 }, (_, id) => ({ id: `${id}`, title: 'A', shape: 'step' }));
    await expect(diagramSvg({ title: 'Huge', nodes, edges: [] })).rejects.toThrow(/"Huge".*301 boxes/);
  });

  it('makes a 1200 by 630 card that shows its summary', async () => {
    const card = { title: 'Pay <now> & '.repeat(30), siteName: 'Shop', kind: 'Flow' };
    const [plain, summarised] = await Promise.all([
      cardPng(card),
      cardPng({ ...card, summary: 'How to pay.' }),
    ]);
    expect(sizeOf(plain)).toEqual([1200, 630]);
    expect(plain.equals(summarised)).toBe(false);
  });
});
