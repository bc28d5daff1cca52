import { header } from './project.ts';

/** A small product with one of most things, for tests of whole builds. Each call gives files to edit freely. */
export const shopFiles = () => ({
  'src/pay.ts': 'const a = 1;\nexport function chargeCard() {}\nconst b = 2;\n',
  'graphs/kit/kit.yaml': {
    ...header('kit', 'shop'),
    css: 'kit.css',
    components: {
      Heading: { template: '<h2 class="title">{text}</h2>' },
      Button: { template: '<button class="go"{?disabled} disabled{/disabled}>{text}</button>' },
    },
  },
  'graphs/kit/kit.css': '.title { color: #123456; }',
  'graphs/api/domain.yaml': {
    ...header('domain', 'shop.api'),
    title: 'Ledger service',
    entities: { Invoice: { fields: { id: { type: 'string' } } } },
    actions: { chargeCard: { route: 'POST /charges', refusals: { CARD_EXPIRED: { status: 402 } } } },
  },
  'graphs/buy/pay/flow.yaml': {
    ...header('flow', 'shop.pay'),
    title: 'Pay for a basket',
    summary: 'A shopper pays by card.',
    status: 'approved',
    domain: 'shop.api',
    decisions: { wallets: { question: 'Should we take wallets?', recommend: 'Later.', affects: ['basket'] } },
    context: {
      card: {
        values: ['good', 'old'],
        initial: 'any',
        say: { good: 'the card is valid', old: 'the card is old' },
      },
    },
    failures: { charging: { from: 'chargeCard', card: ['CARD_EXPIRED'] } },
    main: { given: { card: 'good' }, events: ['PAY', 'DONE'] },
    initial: 'basket',
    states: {
      basket: {
        title: 'The basket',
        description: 'Işık is on the sign. 支払いを確認します',
        on: { PAY: 'charging' },
      },
      charging: {
        title: 'Charge the card',
        source: 'src/pay.ts:2',
        invoke: { action: 'chargeCard' },
        on: {
          DONE: { target: 'paid', guard: "card == 'good'", starts: { flow: 'depot.ship' } },
          'FAIL.card': { target: 'declined', say: 'the bank says no' },
        },
      },
      paid: { type: 'final', title: 'Paid', response: { status: 201, body: 'receiptnumber' } },
      declined: { type: 'final', title: 'Declined', response: { status: 402 } },
    },
    assertions: [
      { id: 'no-old-card', never: "state == 'paid' and card == 'old'", say: 'An old card never pays' },
    ],
  },
  'graphs/buy/pay/ui.yaml': {
    ...header('ui', 'shop.pay'),
    catalog: 'catalog/en.json',
    kit: '../../kit',
    changes: { key: 'changes' },
    nodes: {
      title: { type: 'text', component: 'Heading', role: 'heading', text: { key: 'title' }, in: ['basket'] },
      pay: {
        type: 'action',
        component: 'Button',
        role: 'button',
        text: { key: 'pay' },
        emits: 'PAY',
        in: ['basket'],
      },
    },
  },
  'graphs/buy/pay/catalog/en.json': {
    title: 'Your marmalade',
    pay: 'Pay now',
    changes: 'Your card is charged.',
  },
  'graphs/depot/ship/flow.yaml': {
    ...header('flow', 'depot.ship'),
    title: 'Dispatch a parcel',
    status: 'proposed',
    initial: 'packing',
    states: { packing: { title: 'Pack the parcel', on: { PACKED: 'gone' } }, gone: { type: 'final' } },
  },
});
