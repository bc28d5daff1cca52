// One small graph of each kind that uses every field. `say` words each text, `name` is used as a name in every
// namespace, and `word` wherever an expression or a pattern must be able to spell it.
import { stringify } from 'yaml';
import { header } from '../support/project.ts';

const SOURCE = 'src/app.ts:1';
const heading = (kind, id, say) => ({ ...header(kind, id), title: say('title'), summary: say('summary') });

function flow(say, name, word) {
  return {
    ...heading('flow', 'demo', say),
    source: SOURCE,
    domain: 'api',
    ui: 'ui.yaml',
    scope: { shows: say('shows'), outOfView: [say('outOfView')] },
    decisions: { [name]: { question: say('question'), recommend: say('recommend'), affects: [name] } },
    context: { [word]: { values: ['a', name], initial: 'any', say: { [name]: say('value') } } },
    guards: { isA: `${word} == 'a'` },
    effects: { [name]: { set: { [word]: 'a' } }, shake: { havoc: [word] } },
    failures: { [name]: { from: name, bad: [name] } },
    main: { given: { [word]: 'a' }, events: ['GO', 'DONE'] },
    initial: 'start',
    states: {
      start: {
        title: say('stateTitle'),
        description: say('description'),
        includes: [say('includes')],
        on: { GO: { target: name, guard: 'isA', say: say('move') }, [name]: 'outside' },
      },
      [name]: {
        invoke: { action: name },
        on: {
          DONE: { target: 'done', effect: [name], starts: { flow: 'demo', given: { [word]: "'a'" } } },
          'FAIL.bad': [{ target: 'start', guard: 'isA', effect: ['shake'] }, 'fork'],
        },
      },
      outside: { invoke: { external: say('external') }, on: { DONE: 'fork' } },
      fork: { always: [{ target: 'done', guard: 'isA' }, 'refused'] },
      done: { type: 'final', redirect: 'success', carries: [say('carries')] },
      refused: { type: 'final', code: say('code'), response: { status: 400, [name]: say('response') } },
    },
    assertions: [{ id: name, never: "state == 'refused' and isA", say: say('guarantee') }],
  };
}

function ui(say, name, word) {
  const shown = (type, component, role, more) => ({ type, component, role, in: ['start', name], ...more });
  return {
    ...header('ui', 'demo'),
    flow: 'demo',
    catalog: 'en.json',
    locales: ['en'],
    kit: '../kit',
    samples: { [word]: say('sample'), rows: [{ [word]: say('cell') }] },
    task: { key: 'task' },
    changes: { key: 'changes' },
    focus: { start: 'go' },
    nodes: {
      page: shown('page', 'Page', 'main', { route: '/', initialFocus: 'go' }),
      [name]: shown('text', 'Heading', 'heading', { text: { key: name } }),
      note: shown('text', 'Text', 'note', { text: { literal: say('literal') }, when: 'isA' }),
      list: shown('list', 'List', 'list', { name: { labelledBy: name } }),
      item: shown('text', 'ListItem', 'listitem', {
        repeat: 'rows',
        text: { key: 'row', params: { cell: `row.${word}` } },
      }),
      field: shown('field', 'TextField', 'textbox', {
        name: { key: 'field' },
        value: { literal: say('typed') },
      }),
      go: shown('action', 'Button', 'button', { text: { oneOf: ['go'] }, emits: 'GO', disabledIn: [name] }),
    },
  };
}

const tutorial = (say, name, word) => ({
  ...header('tutorial', 'demo.tour'),
  flow: 'demo',
  title: say('tourTitle'),
  audience: say('audience'),
  appName: say('appName'),
  locale: 'en',
  scenario: { [word]: 'a' },
  steps: [
    { intro: true },
    { chapter: say('chapter'), show: 'start', focus: name, press: 'go', after: 'DONE', say: say('caption') },
    { end: 'done', card: { title: say('cardTitle'), body: say('cardBody') } },
  ],
});

const needs = (say, name) => ({
  ...header('needs', 'demo'),
  summary: say('needsSummary'),
  needs: [
    {
      id: 'met',
      need: say('need'),
      note: say('needNote'),
      evidence: [{ source: SOURCE }, { scenario: name }],
    },
    { id: 'gap', need: say('gap'), missing: say('missing'), evidence: [{ state: name }, { node: name }] },
  ],
});

const nav = (say, name, word) => ({
  ...heading('nav', 'web', say),
  locale: 'en',
  catalog: 'en.json',
  frames: { [name]: { title: say('frame'), menu: say('menu') } },
  facts: { [word]: { values: ['a', name], say: say('fact') }, roles: { of: [name] } },
  sets: { [name]: [name] },
  personas: { [name]: { title: say('persona'), say: say('about'), facts: { [word]: 'a', roles: name } } },
  source: { [name]: say('provenance') },
  guards: { isA: `${word} == 'a'` },
  pages: {
    start: { route: '/', kind: 'screen', frame: name, title: name, evidence: say('evidence') },
    [name]: { route: say('route'), kind: 'screen', frame: name, title: say('page'), pageCodes: say('codes') },
    shut: { route: '/shut', kind: 'screen', frame: name, opensFor: 'not isA', refusal: say('refusal') },
  },
  entries: [
    { id: name, from: `frame:${name}`, to: name, how: 'menu', label: say('entry'), when: 'isA' },
    { from: name, to: 'shut', how: 'link', label: say('link') },
  ],
  goals: [{ id: name, say: say('goal'), page: name, for: [name], within: 1 }],
  notModeled: [say('notModeled')],
});

const domain = (say, name) => ({
  ...heading('domain', 'api', say),
  entities: {
    [name]: {
      fields: {
        [name]: { type: 'string', description: say('field'), enum: [say('enum')], note: say('fieldNote') },
        other: { references: name, format: say('format'), pattern: say('pattern'), owner: say('owner') },
        inner: { title: say('fieldTitle'), properties: { [name]: { default: say('default') } } },
        secret: { sensitivity: 'credential', examples: ['hunter2'] },
        fixed: { const: say('const'), examples: [say('example')], editableBy: say('editableBy') },
      },
      key: [name],
      lifecycle: [`new -> old: ${say('reason')}`, say('lifecycle')],
      examples: [{ [name]: say('record') }],
      planned: say('planned'),
      note: say('entityNote'),
    },
  },
  actions: {
    [name]: {
      route: 'POST /things/{id}',
      operationId: say('operationId'),
      summary: say('action'),
      description: say('actionDescription'),
      needs: say('actionNeeds'),
      body: { properties: { [name]: { $ref: '#/$defs/x' } }, $defs: { x: { type: 'string' } } },
      result: { returns: name, redirect: say('redirect') },
      refusals: { [name]: { status: 409, note: say('refusalNote') } },
      sideEffects: [say('sideEffect')],
    },
  },
  policies: [
    { actor: say('actor'), needs: say('policyNeeds'), where: say('where'), read: [name], do: [name] },
  ],
  invariants: [{ id: name, rule: say('rule'), spec: say('spec'), holds: false, finding: say('finding') }],
});

const runbook = (say, name, word) => ({
  title: say('title'),
  summary: say('summary'),
  runbook: {
    profile: 'P1',
    capabilities: ['cli:ctl'],
    inputs: { [word]: { description: say('input'), default: say('inputDefault') } },
    steps: [
      {
        id: word,
        kind: 'check',
        title: say('step'),
        tool: 'cli:ctl',
        command: `${say('command')} {{inputs.${word}}}`,
        expect: say('expect'),
        assert: { stdout_matches: say('matches'), json_path: { path: say('path'), equals: say('equals') } },
        on_fail: 'escalate:call',
      },
      {
        id: 'wait',
        kind: 'wait',
        title: 'Wait',
        until: say('until'),
        timeout: '5m',
        retry: { max: 1, target: word },
      },
      {
        id: 'ask',
        kind: 'decision',
        title: 'Ask',
        question: say('ask'),
        branches: { [name]: 'call', default: word },
      },
      { id: 'call', kind: 'escalate', title: 'Call', to: say('to') },
    ],
  },
});

function workflow(say, name) {
  const matter = { name: 'mend', type: 'workflow', title: say('title'), description: say('summary') };
  const more = { scope: say('scope'), applies_to: [say('category')], create_review: say('review') };
  // A DOT string cannot hold a quote.
  const quoted = (text) => `"${text.replaceAll('"', '')}"`;
  const node = quoted(name);
  return `---\n${stringify({ ...matter, ...more })}---\n\nSo ${say('prose')}\n
\`\`\`dot
digraph {
  graph [goal=${quoted(say('workflowGoal'))}, vars=${quoted(say('vars'))}]
  rankdir=TB; backlog [shape=Mdiamond]; done [shape=Msquare]
  ${node} [agent=${quoted(say('agent'))}, prompt=${quoted(`@skill:${say('skill')}`)}]
  backlog -> ${node}
  ${node} -> done [agent=reviewer, prompt="@skill:gate"]
}
\`\`\`\n\n\`\`\`yaml\n${stringify({ guardrails: { never: [say('never')] } }, { lineWidth: 0 })}\`\`\`\n`;
}

/** Each text is given to `say` as `<kind>.<field>`. */
export function everyField({ say = (field) => `The ${field}`, name = 'thing', word = 'mode' } = {}) {
  const of = (kind, make) => make((field) => say(`${kind}.${field}`), name, word);
  return {
    'src/app.ts': 'const confidential = 1;\n',
    'graphs/demo/flow.yaml': of('flow', flow),
    'graphs/demo/ui.yaml': of('flow', ui),
    'graphs/demo/tutorial.yaml': of('tour', tutorial),
    'graphs/demo/needs.yaml': of('flow', needs),
    'graphs/demo/binding.yaml': {
      kind: 'binding',
      flow: 'demo',
      accounts: { admin: { password: 'hunter2' } },
      scenarios: { [name]: { run: 'hunter2' } },
    },
    'graphs/demo/en.json': of('flow', (text) => ({
      [name]: `${text('message')} {${word}}`,
      row: '{cell}',
      ...Object.fromEntries(['task', 'changes', 'field', 'go'].map((key) => [key, text(`${key}Message`)])),
    })),
    'graphs/needs.gaps.yaml': { ...header('gaps', 'all'), gaps: { demo: ['gap'] } },
    'graphs/kit/kit.yaml': {
      ...header('kit', 'plain'),
      tokens: 'tokens.json',
      css: 'kit.css',
      components: {
        Heading: { template: '<h2 title="{text}">{text}</h2>', css: 'h2 { color: var(--ink) }' },
        Text: {
          template: '<p class="{tone}" style="margin:0">{text}</p>',
          tones: { default: name },
        },
        List: { template: '<ul aria-label="{name}">{children}</ul>' },
        ListItem: { template: '<li>{text}</li>' },
        TextField: { template: '<label>{name}<textarea></textarea></label>' },
        Button: { template: '<button id="{id}"{?disabled} disabled{/disabled}>{text}</button>' },
      },
    },
    'graphs/kit/tokens.json': {
      ink: { $type: 'color', $value: { hex: '#123456' } },
      [word]: { edge: { $type: 'border', $value: { width: '1px', style: 'solid', color: '{ink}' } } },
    },
    'graphs/kit/kit.css': '& { font: 1rem serif } @media (width > 20em) { p::after { content: "." } }',
    'graphs/web/nav.yaml': of('nav', nav),
    'graphs/web/en.json': { [name]: say('nav.label') },
    'graphs/api/domain.yaml': of('domain', domain),
    'graphs/restart.yaml': of('runbook', runbook),
    'graphs/mend.md': of('workflow', workflow),
  };
}
