import { expect, it } from 'vitest';
import { catalogKeysOf } from '../../src/nav/catalog-keys.ts';
import { checkCatalogKeys } from '../../src/screens/unused-keys.ts';
import { bookOf } from '../support/project.ts';
import { node, screenFiles } from './support.ts';

const catalog = { a: 'A', b: 'B', c: 'C' };
const showing = (key, more) => screenFiles({ catalog, nodes: { note: node('Text', { key }) }, ...more });
const pointedAt = (path, files) => {
  const [file] = Object.keys(files).filter((name) => name.endsWith('ui.yaml'));
  return { ...files, [file]: { ...files[file], catalog: path } };
};

async function unusedIn(files, navKeys = []) {
  const found = [];
  const report = (_rule, _place, _message, { element }) => found.push(element);
  const { graphs } = await bookOf(files);
  expect(graphs.length).toBeGreaterThan(0);
  const pages = navKeys.map((key) => ({ title: { from: { key } } }));
  checkCatalogKeys(graphs, new Set(catalogKeysOf({ pages, entries: [] })), () => report);
  return found;
}

it("warns of the keys in a flow's own catalog that nothing names", async () => {
  expect(await unusedIn(showing('a', { task: { key: 'c' } }))).toEqual(['catalog/b']);
});

it('spares keys that another flow or a nav uses', async () => {
  const other = pointedAt('../demo/catalog/en.json', showing('b', { id: 'other' }));
  expect(await unusedIn({ ...showing('a'), ...other })).toEqual(['catalog/c']);
  expect(await unusedIn(showing('a'), ['b', 'c'])).toEqual([]);
});

it("spares a catalog outside the flow's folder", async () => {
  expect(await unusedIn({ ...pointedAt('../../app/en.json', showing('a')), 'app/en.json': catalog })).toEqual(
    [],
  );
});
