import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ofKind } from '../../src/book/graphs.ts';
import { playerData } from '../../src/player/make-data.ts';
import { Session } from '../../src/player/session.ts';
import { bookOf, header } from '../support/project.ts';

export const unlockFlow = {
  ...header('flow', 'unlock'),
  title: 'Unlock a bike',
  summary: 'A rider takes a bike from a dock. This sentence is not on the share page.',
  domain: 'api',
  context: {
    pass: { values: ['day', 'expired'], initial: 'any', say: { day: 'a day pass', expired: 'no pass' } },
    battery: { values: ['full', 'low'], initial: 'full' },
    model: { values: ['Cargo', 'City'], initial: 'Cargo' },
  },
  effects: { readBattery: { havoc: ['battery'] }, takeRow: { set: { model: 'row.model' } } },
  main: { given: { pass: 'day' }, events: ['UNLOCK', 'DONE'] },
  initial: 'gate',
  states: {
    gate: { always: [{ guard: "pass == 'day'", target: 'atDock' }, { target: 'pass_expired' }] },
    atDock: {
      source: 'src/secret-path.ts:3',
      on: {
        UNLOCK: 'releasing',
        PICK: { target: 'atDock', effect: ['takeRow'] },
        HELP: 'helping',
        PAY: 'paying',
      },
    },
    helping: { on: { CLOSE: 'atDock' } },
    paying: { invoke: { flow: 'pay' }, on: { DONE: 'atDock', 'FAIL.declined': 'pass_expired' } },
    releasing: {
      invoke: { action: 'releaseBike' },
      on: { DONE: { target: 'checking', effect: ['readBattery'] }, 'FAIL.dock': 'atDock' },
    },
    checking: { always: [{ guard: "battery == 'low'", target: 'swap' }, { target: 'riding' }] },
    swap: {
      type: 'final',
      description: 'Take another one.',
      response: { status: 409, body: { why: 'flat' } },
    },
    riding: { type: 'final', redirect: 'success' },
    pass_expired: { type: 'final', redirect: 'never' },
  },
  assertions: [{ id: 'never-flat', never: "battery == 'low'" }],
};

const dock = ['atDock', 'releasing'];
const button = (key, emits, more) => ({
  type: 'action',
  component: 'Button',
  role: 'button',
  text: { key },
  emits,
  in: dock,
  ...more,
});

export const unlockUi = {
  ...header('ui', 'unlock'),
  catalog: 'catalog/en.json',
  locales: ['en', 'tr'],
  kit: '../kit',
  changes: { key: 'charge' },
  samples: { station: 'Harbour Gate', bikes: [{ model: 'Cargo' }, { model: 'City' }] },
  nodes: {
    page: { type: 'page', component: 'Page', role: 'main', in: dock },
    heading: { type: 'text', component: 'Heading', role: 'heading', text: { key: 'title' }, in: dock },
    flat: { type: 'text', component: 'Text', text: { key: 'flat' }, when: "model == 'City'", in: dock },
    pick: button('pick', 'PICK', {
      text: { key: 'pick', params: { model: 'row.model' } },
      repeat: 'bikes',
      in: ['atDock'],
    }),
    unlock: button('unlock', 'UNLOCK', { disabledIn: ['releasing'] }),
    help: button('help', 'HELP', { component: 'LinkButton', role: 'link', duringStep: true }),
    dialog: {
      type: 'page',
      component: 'Page',
      role: 'dialog',
      name: { key: 'help' },
      initialFocus: 'close',
      in: ['helping'],
    },
    close: button('close', 'CLOSE', { in: ['helping'] }),
  },
  edges: [{ returnsFocus: ['dialog', 'opener'] }],
};

export const unlockTour = {
  ...header('tutorial', 'unlock.tour'),
  flow: 'unlock',
  title: 'A bike at {station}',
  scenario: { pass: 'day' },
  steps: [
    { intro: true },
    { chapter: 'At the dock', show: 'atDock', reveal: 'flat', press: 'unlock', say: 'Press {unlock}.' },
    { show: 'releasing', focus: 'heading', after: 'DONE' },
    { end: 'riding', card: { title: 'Off you go' } },
    { chapter: 'Help', cut: 'helping' },
  ],
};

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
);

export const unlockFiles = {
  'graphs/unlock/flow.yaml': unlockFlow,
  'graphs/unlock/ui.yaml': unlockUi,
  'graphs/unlock/tutorial.yaml': unlockTour,
  'graphs/unlock/catalog/en.json': {
    title: 'Bikes at {station}',
    flat: 'A light bike',
    pick: 'Take {model}',
    unlock: 'Unlock',
    help: 'Help',
    close: 'Close',
    charge: 'The ride is charged.',
  },
  'graphs/unlock/catalog/tr.json': {
    title: '{station} bisikletleri',
    flat: 'Hafif bisiklet',
    pick: '{model} al',
    unlock: 'Kilidi aç',
    help: 'Yardım',
    close: 'Kapat',
    charge: 'Sürüş ücretlendirilir.',
  },
  'graphs/pay/flow.yaml': {
    ...header('flow', 'pay'),
    title: 'Pay for a pass',
    initial: 'charging',
    states: {
      charging: { invoke: { external: 'bank' }, on: { DONE: 'paid', FAIL: 'declined' } },
      paid: { type: 'final', redirect: 'success' },
      declined: { type: 'final', redirect: 'error' },
    },
  },
  'graphs/api/domain.yaml': {
    ...header('domain', 'api'),
    actions: { releaseBike: { route: 'POST /release' } },
  },
  'graphs/kit/kit.yaml': {
    ...header('kit', 'pedal'),
    css: 'kit.css',
    fonts: [{ family: 'Pedal', file: 'pedal.woff2', weight: '100 900' }],
    components: {
      Heading: { template: '<h2 class="title">{text}</h2>' },
      Text: { template: '<p>{text}</p>' },
      Button: { template: '<button{?disabled} disabled{/disabled}>{text}</button>' },
      LinkButton: { template: '<a href="#{id}">{text}</a>' },
    },
  },
  'graphs/kit/kit.css': '.title { color: rgb(1, 80, 3); font-family: Pedal, sans-serif; }',
  'graphs/kit/pedal.woff2': readFileSync(FONT),
};

/** The data of each flow among `files`, by id, after the trip through JSON that the browser's makes. */
export async function dataOf(files) {
  const book = await bookOf(files);
  const flows = ofKind(book.graphs, 'flow');
  const publishing = {
    book,
    lang: 'en',
    invoked: (id) => flows.filter((flow) => flow.id === id).map(({ title }) => ({ title, src: id }))[0],
    screenFiles: () => ({ styles: 'screens.css' }),
  };
  return new Map(flows.map((flow) => [flow.id, JSON.parse(JSON.stringify(playerData(flow, publishing)))]));
}

export const sessionOn = (data, id) => new Session(data.get(id), async (src) => data.get(src));
