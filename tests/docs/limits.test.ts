import { expect, it } from 'vitest';
import { BUDGET } from '../../src/checker/budget.ts';
import { DIAGRAM_BUDGET } from '../../src/diagram/draw.ts';
import { MOST_LISTED } from '../../src/findings/finding.ts';
import { LIMITS, NAV_LIMITS } from '../../src/read/limits.ts';
import { tableUnder, textOf } from './markdown.ts';

const numberIn = (text) => Number(text.replace(/\D/g, '')) * (text.endsWith('MB') ? 2 ** 20 : 1);

/** Pairs every limit of a group with the words that start its row. A new limit has none, and fails. */
const rowsOf = (limits, words) => Object.entries(limits).map(([key, value]) => [words[key] ?? key, value]);

/** A number that its module keeps to itself. */
const inSource = (file, before) =>
  numberIn(
    textOf(`src/${file}`)
      .split(before)[1]
      .match(/^[\d_]+/)[0],
  );

const ROWS = [
  ...rowsOf(LIMITS, {
    fileBytes: 'A file',
    tokens: 'Keys, values',
    aliasedValues: "Values that a file's aliases",
    nesting: 'Nesting',
    states: 'States of a flow',
    variables: 'Variables',
    valuesPerVariable: 'Values of a variable',
    guardDepth: 'Guards',
    idCharacters: 'Characters of an id',
    workflowTransitions: 'Transitions',
    drawnNodes: 'Nodes',
    drawnCharacters: 'Characters of their words',
    kitStyleBytes: 'Tokens and stylesheets',
    componentCharacters: "Characters of a kit's",
    fontBytes: 'A font',
    kitFontBytes: 'All fonts',
  }),
  ...rowsOf(NAV_LIMITS, {
    pages: 'Pages',
    frames: 'Frames',
    personas: 'Personas',
    entries: 'Entries',
    links: 'Links',
    labelCharacters: "Characters of a nav's",
  }),
  ...rowsOf(BUDGET, { work: 'Set operations', size: 'Memory' }),
  ...rowsOf(DIAGRAM_BUDGET, { nodes: 'Boxes', edges: 'Arrows' }),
  ['Findings', MOST_LISTED],
  ['States along', inSource('checker/walk-main.ts', 'MAX_STATES = ')],
  ['Automatic moves', inSource('tour/cursor.ts', 'MOST_HOPS = ')],
  ['A domain', inSource('domain/chapters.ts', 'WHOLE_DOMAIN = ')],
  ['One file of a domain', inSource('domain/chapters.ts', 'PAGE = ')],
  ['Changed screens', inSource('site/changes/GraphChanges.astro', 'MOST_SCREENS = ')],
  ['Characters of highlighted', inSource('site/text/highlight.ts', 'MAX_LENGTH = ')],
  ['Graphs with thumbnails', inSource('site/home/HomePage.astro', 'MOST_PICTURED = ')],
];

it('the table of limits has each limit of the code, and no other', () => {
  const table = tableUnder('docs/format.md', 'Limits').map(([what, limit]) => [
    ROWS.find(([words]) => what.startsWith(words))?.[0] ?? what,
    numberIn(limit),
  ]);
  expect(table.toSorted()).toEqual(ROWS.toSorted());
});
