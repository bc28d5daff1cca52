// The source is typed for Node 26 and tested in a new Chromium, and neither would notice one of these in a bundle.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { REPOSITORY } from '../integration/host.ts';

const TOO_NEW =
  /\.(getOrInsert|getOrInsertComputed|isSubsetOf|isSupersetOf|isDisjointFrom|union|intersection|difference|toArray|toBase64|fromBase64)\(|\b(Promise\.try|RegExp\.escape|Error\.isError|Iterator\.\w+|Temporal\.\w+)\(|\.(keys|values|entries)\(\)\.(map|filter|flatMap|some|every|find|reduce|take|drop)\(/g;

it('gives browsers no built-in that the oldest supported ones lack', () => {
  const scripts = globSync(['lib/player*.js', 'lib/assets/*.js'], { cwd: REPOSITORY });
  expect(scripts.length).toBeGreaterThan(2);
  const uses = scripts.flatMap((path) =>
    (readFileSync(join(REPOSITORY, path), 'utf8').match(TOO_NEW) ?? []).map((use) => `${path}: ${use}`),
  );
  expect(uses).toEqual([]);
});
