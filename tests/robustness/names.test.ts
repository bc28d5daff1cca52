import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { expect, it } from 'vitest';
import { assembleBook } from '../../src/book/assemble.ts';
import { loadKit, loadUnit } from '../../src/book/load-unit.ts';
import { openProject } from '../../src/read/project.ts';
import { bookOf, writeFiles } from '../support/project.ts';
import { buildSite, filesUnder, flowbook } from '../support/site.ts';
import { everyField } from './every-field.ts';

const cloned = (value) => deserialize(serialize(value));
const throughClone = {
  units: async (project, units) => units.map((unit) => cloned(loadUnit(project, unit))),
  kit: async (project, path) => cloned(loadKit(project, path)),
};

/** What a Book says, with `names` spelled as the plain ones. A name may miss a pattern, so `schema` is left out. */
const gist = ({ graphs, findings }, names) => ({
  graphs: graphs.map(({ id, analysis }) => [id, analysis?.configurations, analysis?.story?.origin]),
  findings: findings
    .filter(({ rule }) => rule !== 'schema')
    .map(({ message }) =>
      Object.entries(names).reduce((text, [plain, odd]) => text.replaceAll(odd, plain), message),
    ),
});

it.each([
  ['constructor', 'valueOf'],
  ['__proto__', 'constructor'],
  ['toString', '__proto__'],
  ['404', 'length'],
])('reads the names %s and %s like any other, also from the cache', async (name, word) => {
  const plain = gist(await bookOf(everyField()), {});
  const project = openProject(join(writeFiles(everyField({ name, word })), 'graphs'));
  for (const loader of [undefined, throughClone]) {
    expect(gist(await assembleBook(project, { app: false }, loader), { thing: name, mode: word })).toEqual(
      plain,
    );
  }
});

it.each([
  ['constructor', '__proto__'],
  ['__proto__', 'constructor'],
])('publishes %s and %s, the same from cached graphs', async (name, word) => {
  const site = await buildSite(everyField({ name, word }));
  await flowbook(site.root, ['build', '--no-app', '--out', 'again']);
  const pages = filesUnder(site.out).filter((path) => /^[^_].*\.(html|json|md)$/.test(path));
  const cold = pages.map(site.read);
  expect(cold.join().match(/(\[object |native code|\bundefined\b|NaN).{0,60}/g)).toBeNull();
  expect(pages.map((path) => site.read(`../again/${path}`))).toEqual(cold);
});
