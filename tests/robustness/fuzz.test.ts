// FUZZ_CASES=100000 makes a long run of it, and FUZZ_SEED another one.
import { expect, it } from 'vitest';
import { writeFiles } from '../support/project.ts';
import { everyField } from './every-field.ts';
import { fuzz } from './fuzz.ts';

const { FUZZ_CASES = 900, FUZZ_SEED = 1 } = process.env;
const paths = Object.keys(everyField()).filter((path) => path.startsWith('graphs/'));
const cases = Math.ceil(FUZZ_CASES / paths.length);

it.each(paths)(
  'answers damage to %s with a graph or a located message',
  { timeout: cases * 3000 },
  async (path) => {
    const { faults, noticed } = await fuzz(writeFiles(everyField()), path, cases, Number(FUZZ_SEED));
    expect(faults).toEqual([]);
    expect(noticed).toBeGreaterThan(0);
  },
);
