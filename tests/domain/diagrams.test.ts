import { expect, it } from 'vitest';
import { generateDomain } from '../../bench/workload/domain.ts';
import { chaptersOf } from '../../src/domain/chapters.ts';
import { domainDiagram } from '../../src/domain/domain-diagram.ts';
import { lifecycleDiagram } from '../../src/domain/lifecycle.ts';
import { translator } from '../../src/words/index.ts';
import { bookOf } from '../support/project.ts';
import { read } from './support.ts';

const arrows = ({ edges }) => edges.map(({ from, to, label }) => `${from}>${to} ${label}`);

it('draws one edge for each entity referred to, and none to an unknown one', async () => {
  const fields = {
    from: { references: 'Dock' },
    via: { items: { references: 'Dock' } },
    van: { references: 'Van' },
  };
  const { domain } = await read({ entities: { Trip: { fields }, Dock: { fields: { id: {} } }, Lone: {} } });
  const diagram = domainDiagram(domain, translator('en'), { entities: [domain.entities[0]] });
  expect(arrows(diagram)).toEqual(['Trip>Dock from +1']);
  expect(diagram.nodes.map(({ id, lines }) => [id, lines?.length])).toEqual([
    ['Trip', 3],
    ['Dock', undefined],
  ]);
});

it('folds references to other parts into linked lines when a part is crowded', async () => {
  const fields = { dock: { references: 'Dock' }, first: { references: 'E0' }, a: {}, b: {} };
  const crowd = Object.fromEntries(Array.from({ length: 7 }, (_, index) => [`E${index}`, { fields }]));
  const { domain } = await read({ entities: { Dock: {}, ...crowd } });
  const options = { entities: domain.entities.slice(1), hrefOf: (name) => `#${name}` };
  const { nodes, edges } = domainDiagram(domain, translator('en'), options);
  expect([nodes.length, edges.length]).toEqual([7, 7]);
  expect(nodes[1].lines).toMatchObject([
    { text: 'dock → Dock', href: '#Dock' },
    { text: 'first' },
    { text: 'and 2 more' },
  ]);
});

it('draws the lifecycle sentences that have the shape', () => {
  const sentences = [
    'none -> open: asked: twice',
    'open | held -> none',
    'It is kept for a year.',
    'See: a -> b',
  ];
  expect(arrows(lifecycleDiagram(sentences, ''))).toEqual([
    'none>open asked: twice',
    'open>none undefined',
    'held>none undefined',
  ]);
  expect(lifecycleDiagram(sentences.slice(2), '')).toBeUndefined();
});

it.each([27, 1])(
  'puts each thing of a large domain in %i files in one chapter of bounded size',
  async (files) => {
    const { graphs, findings } = await bookOf(generateDomain({ files }).files);
    expect(findings).toEqual([]);
    const chapters = chaptersOf(graphs[0]);
    expect(new Set(chapters.map(({ slug }) => slug)).size).toBe(chapters.length);
    for (const [kind, count, most] of [
      ['entities', 74, 20],
      ['actions', 380, 40],
      ['invariants', 326, 80],
    ]) {
      const held = chapters.flatMap((chapter) => chapter[kind]);
      expect([held.length, new Set(held).size]).toEqual([count, count]);
      expect(Math.max(...chapters.map((chapter) => chapter[kind].length))).toBeLessThanOrEqual(most);
    }
  },
);

it('keeps a small domain on one page, however many parts it has', async () => {
  const { graphs } = await bookOf(
    generateDomain({ files: 4, entities: 5, actions: 12, invariants: 9 }).files,
  );
  expect(chaptersOf(graphs[0])).toEqual([]);
});
