import { drawScreen } from '../../src/screens/draw.ts';
import { screenData } from '../../src/screens/screen-data.ts';
import { bookOf, flowFile, header } from '../support/project.ts';

const states = {
  start: { on: { ASK: 'asking', GO: 'done', PICK: 'start' } },
  asking: { on: { KEEP: 'start', GO: 'done' } },
  done: { type: 'final' },
};

/** A node of `component`, listed in `start`, that gives no finding of its own. */
export const node = (component, text, more = {}) => ({
  type: 'text',
  component,
  ...(text !== undefined && { text: typeof text === 'string' ? { literal: text } : text }),
  in: ['start'],
  ...more,
});

export const button = (text, more) => node('Button', text, { type: 'action', role: 'button', ...more });
export const dialog = (more) =>
  node('Page', undefined, { type: 'page', role: 'dialog', in: ['asking'], ...more });

/** The files of one flow with screens. `kit` is laid over a minimal kit; other keys go into ui.yaml. */
export function screenFiles({ catalog = {}, kit, files, id = 'demo', ...ui }) {
  const context = { paid: { values: [false, true], initial: 'any' } };
  const components = { Text: { template: '<p>{text}</p>' } };
  return {
    [`graphs/${id}/flow.yaml`]: flowFile({ id, context, states }),
    [`graphs/${id}/ui.yaml`]: {
      ...header('ui', id),
      catalog: 'catalog/en.json',
      nodes: { note: node('Text', 'Hello') },
      ...(kit && { kit: '../kit' }),
      ...ui,
    },
    [`graphs/${id}/catalog/en.json`]: catalog,
    ...(kit && { 'graphs/kit/kit.yaml': { ...header('kit', 'plain'), components, ...kit } }),
    ...files,
  };
}

export async function screensOf(given) {
  const book = await bookOf(screenFiles(given));
  const [flow] = book.graphs;
  const [kit] = book.kits.values();
  const data = flow && JSON.parse(JSON.stringify(screenData(flow.ui, kit)));
  // The shared flow's behaviour and unused keys are tested elsewhere.
  const findings = book.findings.filter(
    ({ place, rule }) =>
      !place.file.endsWith('flow.yaml') && !['event-unhandled', 'catalog-key-unused'].includes(rule),
  );
  const draw = ({ state = 'start', paid = false, ...options } = {}) =>
    drawScreen(data, flow, { state, context: { paid } }, options);
  return { flow, kit, data, findings, rules: findings.map(({ rule }) => rule), draw };
}

const both = { in: ['start', 'asking'] };
const field = (component, text, role, more) =>
  node(component, text, { type: 'field', role, ...both, ...more });
const perBike = (field_, more) => ({ key: field_, params: { [field_]: `row.${field_}` }, ...more });

/** Every built-in component on one page, with a dialog over it in `asking`. */
export const everyComponent = {
  catalog: {
    model: '{model}',
    charge: '{charge, number, percent}',
    bikes: '{count, plural, one {# bike} other {# bikes}} ready',
    a: 'Helmet',
    b: 'Lights',
  },
  samples: {
    count: '2',
    bikes: [
      { model: 'Cargo', charge: 0.82 },
      { model: 'City', charge: 0.4 },
    ],
  },
  nodes: {
    page: node('Page', undefined, { type: 'page', role: 'main', ...both }),
    title: node('Heading', 'Harbour Gate', { role: 'heading', ...both }),
    ready: node('Status', { key: 'bikes' }, { type: 'status', tone: 'success', ...both }),
    late: node('Alert', 'This dock closes at ten.', { type: 'alert', tone: 'warning', ...both }),
    table: node('List', undefined, { type: 'list', role: 'table', name: { labelledBy: 'title' }, ...both }),
    modelHead: node('Text', 'Model', { role: 'columnheader', ...both }),
    chargeHead: node('Text', 'Charge', { role: 'columnheader', ...both }),
    pickHead: node('Text', 'Action', { role: 'columnheader', ...both }),
    model: node('Text', perBike('model'), { role: 'cell', repeat: 'bikes', ...both }),
    charge: node('Text', perBike('charge'), { role: 'cell', repeat: 'bikes', ...both }),
    pick: button('Pick', { emits: 'PICK', repeat: 'bikes', disabledWhen: 'repeat.last', ...both }),
    extrasTitle: node('Heading', 'Extras', { role: 'heading' }),
    extras: node('List', undefined, { type: 'list', role: 'list' }),
    extra: node('ListItem', { oneOf: ['a', 'b'] }),
    rider: field('TextField', 'Rider', 'textbox', { value: { literal: 'Ada' } }),
    day: field('TextField', 'Day', undefined, { native: 'date', value: { literal: '2026-03-04' } }),
    plan: field('Select', 'Plan', 'combobox', { value: { literal: 'Day pass' } }),
    speeds: node('List', undefined, { type: 'list', role: 'radiogroup', name: { literal: 'Speed' } }),
    slow: field('ListItem', 'Relaxed', 'radio', { checked: true, in: ['start'] }),
    fast: field('ListItem', 'Brisk', 'radio', { in: ['start'] }),
    receipt: field('Checkbox', 'Email a receipt', 'checkbox', { checked: 'paid' }),
    bell: field('Checkbox', 'Ring when unlocked', 'switch', { checked: true }),
    go: button('Unlock', { intent: 'confirm', emits: 'GO', disabledIn: ['asking'], ...both }),
    ask: button('Leave', { emits: 'ASK', disabledIn: ['asking'], ...both }),
    terms: node('LinkButton', 'Terms', { type: 'action', role: 'link', ...both }),
    question: dialog({ name: { labelledBy: 'questionTitle' } }),
    questionTitle: node('Heading', 'Leave this dock?', { role: 'heading', in: ['asking'] }),
    questionBody: node('Text', 'Your bike goes back to the queue.', { in: ['asking'] }),
    keep: button('Stay', { intent: 'dismiss', emits: 'KEEP', in: ['asking'] }),
    leave: button('Leave now', { intent: 'confirm', tone: 'danger', emits: 'GO', in: ['asking'] }),
  },
};
