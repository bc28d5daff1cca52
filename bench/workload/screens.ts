import { stringify } from 'yaml';
import type { Files } from './plain-files.ts';
import { ADJECTIVES, NOUNS, VERBS } from './plain-flows.ts';
import { capital, type Random } from './random.ts';

export interface Screen {
  state: string;
  events: string[];
}

const NODES = 40;
const KIT_BYTES = 78_000;
const TONES = ['neutral', 'info', 'success', 'warning', 'danger'];
const FILLERS = [
  { type: 'text', component: 'Text' },
  { type: 'status', component: 'Status', role: 'status', tone: 'info' },
  { type: 'alert', component: 'Alert', role: 'alert', tone: 'warning', when: "attempt == 'repeated'" },
];

/** A ui.yaml of about 40 nodes, a line each as people write them, and its catalog. */
export function screenFiles(
  flow: string,
  folder: string,
  screens: Screen[],
  { pick }: Random,
  sentence: () => string,
): Files {
  const catalog: Record<string, string> = { 'Screen.changes': sentence() };
  const nodes: string[] = [];
  function add(id: string, node: object, states: string[], message?: string): void {
    const text = message === undefined ? undefined : { key: `Screen.${id}` };
    if (text) catalog[text.key] = message!;
    nodes.push(
      `  ${id}: ${stringify({ ...node, text, in: states }, { collectionStyle: 'flow', lineWidth: 0 })}`,
    );
  }

  const all = screens.map(({ state }) => state);
  add('page', { type: 'page', component: 'Page', role: 'main', route: '/courses' }, all);
  for (const state of all) {
    const heading = `${capital(pick(VERBS))} your ${pick(ADJECTIVES)} ${pick(NOUNS)}`;
    add(`${state}Heading`, { type: 'text', component: 'Heading', role: 'heading' }, [state], heading);
  }
  const buttons = screens.flatMap(({ state, events }) => events.map((event) => ({ state, event })));
  while (nodes.length + buttons.length < NODES)
    add(`note${nodes.length}`, pick(FILLERS), [...new Set([pick(all), pick(all), pick(all)])], sentence());
  for (const { state, event } of buttons) {
    const label = capital(event.toLowerCase());
    const intent = event === 'CONTINUE' ? 'confirm' : 'dismiss';
    add(
      state + label,
      { type: 'action', component: 'Button', role: 'button', intent, emits: event },
      [state],
      label,
    );
  }

  const head = {
    schema: 'delurio-graph/0',
    kind: 'ui',
    id: flow,
    flow,
    kit: '../../kit',
    catalog: 'catalog/en.json',
    changes: { key: 'Screen.changes' },
  };
  return {
    [`${folder}/ui.yaml`]: `${stringify(head)}nodes:\n${nodes.join('')}`,
    [`${folder}/catalog/en.json`]: JSON.stringify(catalog, null, 2),
  };
}

/** A kit whose stylesheet is a whole design system's, of which the screens use a little. */
export function kitFiles({ pick, between }: Random): Files {
  const colour = (): string => `#${between(0x100000, 0xffffff).toString(16)}`;
  let css = '& { font: 15px/1.5 system-ui; background: #fff; color: #1a1a1a; }\n';
  for (const name of ['heading', 'text', 'button', 'status', 'alert'])
    css += `.k-${name} { margin: 0; padding: 6px 12px; }\n`;
  for (let rule = 0; css.length < KIT_BYTES; rule++) {
    css += `.k-${pick(NOUNS)}-${rule}${pick(['', ':hover', ' > span', '[disabled]'])} {
  display: ${pick(['flex', 'grid', 'block'])};
  gap: ${between(2, 24)}px;
  padding: ${between(0, 16) / 8}rem ${between(0, 24)}px;
  border: 1px solid ${colour()};
  color: ${colour()};
}\n`;
  }
  const kit = {
    schema: 'delurio-graph/0',
    kind: 'kit',
    id: 'product',
    css: 'kit.css',
    tones: Object.fromEntries(['default', ...TONES].map((tone) => [tone, `k-${tone}`])),
    components: {
      Heading: { template: '<h2 class="k-heading">{text}</h2>' },
      Text: { template: '<p class="k-text {tone}">{text}</p>' },
      Status: { template: '<p class="k-status {tone}" role="status">{text}</p>' },
      Alert: { template: '<p class="k-alert {tone}" role="alert">{text}</p>' },
      Button: {
        template:
          '<button type="button" class="k-button {intent}"{?disabled} disabled{/disabled}>{text}</button>',
        intents: { default: 'k-outline', confirm: 'k-solid', dismiss: 'k-quiet' },
      },
    },
  };
  return { 'graphs/kit/kit.yaml': stringify(kit), 'graphs/kit/kit.css': css };
}
