import type { Diagram } from '../diagram/diagram.ts';
import { standalone } from '../diagram/standalone.ts';
import { libFile } from '../read/installation.ts';
import { drawUnlinked } from './svg.ts';

/** About 256 MB while it is drawn. */
const MOST_PIXELS = 64e6;

/** Draws with the bundled fonts alone, so that the bytes are the same on every machine. */
export async function rasterise(svg: string, scale = 1): Promise<Buffer> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const fontFiles = [libFile('fonts', 'regular.ttf'), libFile('fonts', 'medium.ttf')];
  const image = await renderAsync(svg, {
    font: { loadSystemFonts: false, fontFiles, defaultFontFamily: 'Inter' },
    fitTo: { mode: 'zoom', value: scale },
    logLevel: 'off',
  });
  return image.asPng();
}

/** At twice the diagram's size, for sharp text, unless that would be too many pixels. */
export async function diagramPng(diagram: Diagram): Promise<Buffer> {
  const { svg, width, height } = await drawUnlinked(diagram);
  return rasterise(standalone(svg), Math.min(2, Math.sqrt(MOST_PIXELS / (width * height))));
}
