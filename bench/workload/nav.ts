import { stringify } from 'yaml';
import type { EntryData, NavData, PageData } from '../../src/read/schemas/nav.ts';
import { seededRandom } from './random.ts';

export interface NavWorkload {
  id?: string;
  /** Where the files go, from the project's root. */
  folder?: string;
  pages?: number;
  personas?: number;
  seed?: number;
}

const AREAS =
  'Courses Students Invoices Rooms Exams Reports Libraries Messages Donations Applications Timetables Certificates'.split(
    ' ',
  );
const VIEWS = [
  'details',
  'history',
  'settings',
  'notes',
  'sharing and permissions',
  'export',
  'archive',
  'review queue',
];
const JOBS = [
  'Teacher',
  'Registrar',
  'Accountant',
  'Librarian',
  'Head of department',
  'Guest lecturer',
  'Auditor',
];
const PLACES = ['north campus', 'south campus', 'head office'];
const FRAMES = ['app', 'admin', 'billing'];

/**
 * The files of a nav shaped like a large back office: areas in three menus, views a few clicks below each, and
 * personas who differ by permission. Like real ones it has refusals, stubs and missed goals.
 */
export function navFiles(workload: NavWorkload = {}): Record<string, string> {
  const {
    id = 'campus.web',
    folder = 'graphs/campus/nav',
    pages: pageCount = 100,
    personas: personaCount = 20,
    seed = 1,
  } = workload;
  const random = seededRandom(seed);
  const catalog: Record<string, string> = {};
  const pages: Record<string, PageData> = {
    start: { route: '/', title: 'Front door', kind: 'redirect', frame: 'app' },
  };
  const entries: EntryData[] = [];
  const members = AREAS.map((): string[] => []);
  const permissions = AREAS.flatMap((area) => [`${area.toLowerCase()}.read`, `${area.toLowerCase()}.write`]);

  for (let index = 0; index < pageCount - 1; index++) {
    const area = index % AREAS.length;
    const siblings = members[area]!;
    const name = AREAS[area]!.toLowerCase();
    const page = `${name}${siblings.length || ''}`;
    const view = VIEWS[(siblings.length - 1) % VIEWS.length];
    const frame = FRAMES[area % FRAMES.length]!;
    const label = `Pages.${page}`;
    const needs =
      area === 0 && !view ? undefined : `'${name}.${view && random.chance(0.3) ? 'write' : 'read'}' in held`;
    catalog[label] = view
      ? `${AREAS[area]}: ${view}${siblings.length > VIEWS.length ? ` ${siblings.length}` : ''}`
      : AREAS[area]!;
    pages[page] = {
      route: view ? `/${name}/{id}/${view.replaceAll(' ', '-')}-${siblings.length}` : `/${name}`,
      title: label,
      kind:
        view && random.chance(0.08)
          ? random.pick(['placeholder', 'placeholder', 'missing'] as const)
          : 'screen',
      frame,
      opensFor: needs,
      refusal: needs && 'A notice that names the missing permission',
    };
    const when = random.chance(0.85) ? needs : undefined;
    if (view) {
      const parent = random.pick(siblings);
      entries.push({ from: parent, to: page, how: 'link', label, when, data: parent === siblings[0] });
      entries.push({ from: page, to: parent, how: 'link', label: 'Back', back: true });
    } else {
      entries.push({ from: `frame:${frame}`, to: page, how: 'menu', label, when });
      if (area === 0) entries.push({ from: 'start', to: page, how: 'auto' });
      else if (area < FRAMES.length)
        entries.push({ from: 'frame:app', to: page, how: 'picker', label, when: needs });
    }
    siblings.push(page);
  }

  const personas = Array.from({ length: personaCount }, (_, index) => {
    const [job, place] = [
      JOBS[index % JOBS.length]!,
      PLACES[Math.floor(index / JOBS.length) % PLACES.length]!,
    ];
    const held = permissions.filter((permission) => random.chance(permission.endsWith('read') ? 0.8 : 0.5));
    const say = `Works at the ${place} and holds ${held.length} of the ${permissions.length} permissions`;
    return [`staff${index}`, { title: `${job}, ${place}`, say, facts: { place, held } }] as const;
  });
  const goals = members
    .flatMap((area) => area.slice(0, 1))
    .map((page, index) => ({
      id: `goal${index}`,
      say: `Open “${catalog[`Pages.${page}`]}” after signing in`,
      page,
      for: personas
        .filter(([, { facts }]) => facts.held.includes(`${page}.read`) && random.chance(0.25))
        .map(([persona]) => persona),
      within: 1 + random.below(3),
    }))
    .filter((goal) => goal.for.length > 0);

  const nav: NavData = {
    schema: 'delurio-graph/0',
    kind: 'nav',
    id,
    title: 'The campus back office',
    summary: 'Every page that staff work in, from courses and exams to invoices, and who can get to each.',
    status: 'proposed',
    locale: 'en',
    catalog: 'catalog/en.json',
    frames: {
      app: { title: 'Teaching', menu: 'Sidebar' },
      admin: { title: 'Administration', menu: 'Admin tabs' },
      billing: { title: 'Finance and records', menu: 'Top bar' },
    },
    facts: {
      place: { values: PLACES, say: 'Where they work' },
      held: { of: permissions, say: 'Permissions' },
    },
    personas: Object.fromEntries(personas),
    pages,
    entries,
    goals,
    notModeled: ['The phone layout, whose menus are one drawer', 'Links in emails'],
  };
  return { [`${folder}/nav.yaml`]: stringify(nav), [`${folder}/catalog/en.json`]: JSON.stringify(catalog) };
}
