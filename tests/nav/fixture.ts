import { bookOf, header } from '../support/project.ts';

export const page = (route, more = {}) => ({ route, kind: 'screen', frame: 'app', ...more });
export const link = (from, to, more = {}) => ({ from, to, how: 'link', label: 'Go', ...more });
export const row = (to, more = {}) => link('frame:app', to, { how: 'menu', ...more });

/** A nav that loads with no finding. `pages` adds to its two pages, and `entries` to its one. */
export const navFile = ({ pages = {}, entries = [], ...overrides } = {}) => ({
  ...header('nav', 'web'),
  locale: 'en',
  catalog: 'catalog/en.json',
  frames: { app: { title: 'Shell', menu: 'Sidebar' } },
  facts: { job: { values: ['rider', 'mechanic'] } },
  personas: {
    rider: { title: 'Rider', say: 'Rents bikes', facts: { job: 'rider' } },
    mechanic: { title: 'Mechanic', say: 'Mends them', facts: { job: 'mechanic' } },
  },
  pages: { start: page('/'), map: page('/map'), ...pages },
  entries: [link('start', 'map'), ...entries],
  ...overrides,
});

export const FOR_MECHANICS = "job == 'mechanic'";

export async function load(overrides, files = {}) {
  const book = await bookOf({
    'graphs/nav.yaml': navFile(overrides),
    'graphs/catalog/en.json': {},
    ...files,
  });
  return { nav: book.graphs.find(({ kind }) => kind === 'nav'), findings: book.findings };
}
