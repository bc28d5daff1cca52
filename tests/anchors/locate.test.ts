import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { locate, markOf } from '../../src/anchors/locate.ts';
import { SourceFile } from '../../src/anchors/source-file.ts';

const options = { seed: 7, numRuns: 500 };
const fileOf = (lines) => new SourceFile(`${lines.join('\n')}\n`);

/** Code in which every other line is distinct and the rest repeat, with one line picked. */
const code = fc
  .tuple(fc.array(fc.constantFrom('}', '', 'return null;'), { minLength: 3, maxLength: 30 }), fc.nat())
  .map(([common, pick]) => {
    const lines = common.flatMap((line, index) => [`step(${index});`, line]);
    return { lines, line: (pick % lines.length) + 1 };
  });

it('finds any line again after lines are added above it', async () => {
  await fc.assert(
    fc.property(code, fc.integer({ min: 0, max: 9 }), ({ lines, line }, added) => {
      const after = fileOf([...Array(added).fill('// new'), ...lines]);
      expect(locate(after, markOf(fileOf(lines), line))).toEqual({ found: 'same', line: line + added });
    }),
    options,
  );
});

it('sees any rewritten line as changed', async () => {
  await fc.assert(
    fc.property(code, ({ lines, line }) => {
      const after = fileOf(lines.with(line - 1, 'rewritten();'));
      expect(locate(after, markOf(fileOf(lines), line))).toEqual({ found: 'changed', line });
    }),
    options,
  );
});

it('never takes another line for a deleted one', async () => {
  await fc.assert(
    fc.property(code, ({ lines, line }) => {
      const after = fileOf(lines.toSpliced(line - 1, 1));
      expect(locate(after, markOf(fileOf(lines), line))).toEqual({ found: 'nothing' });
    }),
    options,
  );
});
