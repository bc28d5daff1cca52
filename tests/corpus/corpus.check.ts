// Runs everything on other teams' graphs. Each folder of the corpus holds graphs/ and an expected.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { checkProduct } from '../support/site-checks.ts';

const corpus = resolve(process.env.CORPUS ?? '../shared/corpus');
const sets = readdirSync(corpus).filter((name) => existsSync(join(corpus, name, 'expected.json')));

describe.each(sets)('%s', (name) => {
  const built = checkProduct(join(corpus, name), ['--no-app']);

  it('has the expected facts', () => {
    for (const expected of JSON.parse(readFileSync(join(corpus, name, 'expected.json'), 'utf8')).graphs) {
      expect(built.facts.find(({ id, kind }) => id === expected.id && kind === expected.kind)).toMatchObject(
        expected,
      );
    }
  });
});
