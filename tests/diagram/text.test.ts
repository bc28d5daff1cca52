import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { measure, SMALL } from '../../src/diagram/measure.ts';
import { isRightToLeft, textWidth, wrap } from '../../src/diagram/text.ts';

const bare = (text) => text.replace(/\s/g, '');

describe('text in a diagram', () => {
  it('wraps within the width and loses nothing', async () => {
    const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 80, size: 'max' }), (text) => {
      const rows = wrap(text, SMALL, 100, 100);
      expect(bare(rows.join(''))).toBe(bare(text));
      for (const row of rows) expect(textWidth(row, SMALL)).toBeLessThanOrEqual(100.01);
    });
    await fc.assert(property, { seed: 3 });
  });

  it('breaks an id between its parts', () => {
    expect(wrap('invalid_request.redirectUriMissing', SMALL, 95, 3)).toEqual([
      'invalid_request.',
      'redirectUri',
      'Missing',
    ]);
  });

  it('marks a cut with an ellipsis', () => {
    expect(wrap('word '.repeat(1e5), SMALL, 60, 2)).toEqual([
      'word word',
      expect.stringMatching(/^word.*…$/),
    ]);
  });

  it('tells apart lines that differ only at their end', () => {
    const stem =
      'Refuse a request that the server cannot describe to the person who is asked to agree to it, because of its own ';
    const lines = ['scope', 'audience'].map((end) => ({ text: stem + end }));
    const [box] = measure({ nodes: [{ id: 'a', title: 'A', shape: 'step', lines }], edges: [] }).nodes;
    expect(box.lines.map(({ rows }) => rows.join(' '))).toEqual(lines.map(({ text }) => text));
  });

  it('takes the direction from the first letter', () => {
    expect(['1. שלום', 'مرحبا', 'Go مرحبا', '42'].map(isRightToLeft)).toEqual([true, true, false, false]);
  });
});
