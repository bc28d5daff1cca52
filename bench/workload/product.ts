// The workload shaped like the largest real product: flows with screens, navs, a domain, and the code they anchor.
import { generateDomain, type DomainOptions } from './domain.ts';
import { flowFiles } from './flow.ts';
import { navFiles } from './nav.ts';
import type { Files } from './plain-files.ts';
import { NOUNS, VERBS } from './plain-flows.ts';
import { capital, seededRandom } from './random.ts';
import { kitFiles } from './screens.ts';

const ANCHORS = 5000;
const ANCHORS_A_FILE = 10;
const LINES_AN_ANCHOR = 30;
const NAV_PAGES = [100, 60, 40, 20];

export const DOMAIN_ID = 'city.api';

export interface ProductWorkload {
  flows: number;
  seed: number;
  /** The size of each nav. */
  navPages?: number[];
  domain?: DomainOptions;
}

export function productFiles({ flows, seed, navPages = NAV_PAGES, domain: sizes }: ProductWorkload): Files {
  const random = seededRandom(seed);
  const { pick, between } = random;
  const files = kitFiles(random);

  let anchors = 0;
  const codeLine = (): string =>
    `  const ${pick(NOUNS)}${between(1, 999)} = await ${pick(VERBS)}${capital(pick(NOUNS))}(${pick(NOUNS)}.id);\n`;
  function anchor(): string {
    const path = `src/part${Math.floor(anchors / ANCHORS_A_FILE)}.ts`;
    files[path] ??= Array.from({ length: ANCHORS_A_FILE * LINES_AN_ANCHOR }, codeLine).join('');
    return `${path}:${(anchors++ % ANCHORS_A_FILE) * LINES_AN_ANCHOR + between(1, LINES_AN_ANCHOR)}`;
  }

  const domain = generateDomain({ ...sizes, id: DOMAIN_ID, seed, anchor });
  Object.assign(files, domain.files);
  navPages.forEach((pages, index) => {
    const name = `office${index + 1}`;
    Object.assign(
      files,
      navFiles({ id: `campus.${name}`, folder: `graphs/campus/${name}`, pages, seed: seed + index }),
    );
  });
  const anchorsFor = (states: number): typeof anchor | undefined =>
    anchors + states <= ANCHORS ? anchor : undefined;
  for (let index = 0; index < flows; index++)
    Object.assign(files, flowFiles({ index, seed, domain, anchorsFor }));
  return files;
}
