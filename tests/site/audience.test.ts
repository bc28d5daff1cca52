import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { beforeAll, expect, it } from 'vitest';
import { brokenLinks } from '../support/links.ts';
import { header, writeFiles } from '../support/project.ts';
import { shopFiles } from '../support/shop.ts';
import { buildSite, filesUnder, flowbook } from '../support/site.ts';

function product() {
  const files = shopFiles();
  files['graphs/buy/pay/flow.yaml'].states.basket.strayplantedkey = 'x';
  files['graphs/buy/pay/flow.yaml'].states.declined.code = 'plantedcode';
  return {
    ...files,
    'graphs/buy/pay/needs.yaml': {
      ...header('needs', 'shop.pay'),
      needs: [{ id: 'vouchers', need: 'Plantedneed is met.', missing: 'plantedreason' }],
    },
    'graphs/web/nav.yaml': {
      ...header('nav', 'shop.web'),
      locale: 'en',
      catalog: 'en.json',
      source: { repo: 'plantedrepo' },
      frames: { app: { title: 'App' } },
      personas: { guest: { title: 'Guest', say: 'Browses', facts: {} } },
      pages: {
        start: { route: '/', title: 'Shopfront', kind: 'screen', frame: 'app', source: 'src/plantedpage.ts' },
      },
      entries: [],
    },
    'graphs/web/en.json': {},
  };
}

/** The files that hold each word, in their name or bytes, with the search index unpacked. */
function holders(out, words) {
  const texts = filesUnder(out).map((path) => {
    const bytes = readFileSync(join(out, path));
    return [
      path,
      `${path} ${bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes}`.toLowerCase(),
    ];
  });
  const holding = (word) =>
    texts.filter(([, text]) => text.includes(word.toLowerCase())).map(([path]) => path);
  return Object.fromEntries(words.map((word) => [word, holding(word)]));
}

const none = (words) => Object.fromEntries(words.map((word) => [word, []]));

const TECHNICAL = [
  'src/pay.ts',
  'graphs/buy',
  'plantedpage',
  'plantedrepo',
  'strayplantedkey',
  'Ledger service',
  'shop.api',
  'chargeCard',
  'CARD_EXPIRED',
  'plantedcode',
  'receiptnumber',
  'plantedneed',
  'plantedreason',
];
const OTHER_GRAPHS = ['depot.ship', 'Dispatch a parcel', 'depot', 'shop.api', 'Ledger service', 'Shopfront'];

let team;
beforeAll(async () => (team = await buildSite(product())));

it('shows the team everything, in search too', () => {
  const found = holders(team.out, [...TECHNICAL, ...OTHER_GRAPHS]);
  expect(Object.keys(found).filter((word) => found[word].length === 0)).toEqual([]);
  expect(found.receiptnumber.some((path) => path.endsWith('.pf_fragment'))).toBe(true);
});

it('keeps paths, findings and needs out of what the player is given', () => {
  const played = team.read('flows/shop.pay/player.json') + team.read('flows/shop.pay/play/index.html');
  expect(played).not.toMatch(/src\/pay|graphs\/buy|strayplantedkey|plantedneed/i);
});

it('leaves technical detail out of every byte for stakeholders', async () => {
  const site = await buildSite(product(), [
    '--no-app',
    '--audience',
    'stakeholder',
    '--site',
    'https://example.com',
  ]);
  expect(holders(site.out, TECHNICAL)).toEqual(none(TECHNICAL));
  expect(site.read('flows/shop.pay/index.md')).toContain('Should we take wallets?');
  expect(site.read('index.html')).toContain('<meta name="robots" content="noindex">');
  expect(brokenLinks(site.out)).toEqual([]);
});

it('leaves other graphs out of every byte with --only', async () => {
  const site = await buildSite(product(), ['--no-app', '--only', '*.pay']);
  expect(holders(site.out, OTHER_GRAPHS)).toEqual(none(OTHER_GRAPHS));
  expect(site.read('flows/shop.pay/index.md')).toContain('chargeCard');
  expect(brokenLinks(site.out)).toEqual([]);
});

it('refuses an --only that matches nothing', async () => {
  const { code, stderr } = await flowbook(writeFiles(product()), ['build', '--only', 'shop.pya']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Did you mean "shop.pay"?')]);
});
