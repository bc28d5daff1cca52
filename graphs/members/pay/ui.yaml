schema: delurio-graph/0
kind: ui
id: members.pay
flow: members.pay
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Pay.task }
changes: { key: Pay.changes }

samples: { total: '24', ending: '6620', email: deniz@example.org }
focus: { declined: notPaid }

nodes:
  page: { type: page, component: Page, role: main, route: /pay, frame: never, initialFocus: card, in: [checkout, charging, approving, reconciling, declined, paid] }
  heading: { type: text, component: Heading, role: heading, text: { key: Pay.heading }, in: [checkout, charging, approving, reconciling, declined] }
  doneHeading: { type: text, component: Heading, role: heading, text: { key: Done.heading }, in: [paid] }
  total: { type: text, component: Text, role: strong, holds: Payment.cents, text: { key: Pay.total }, in: [checkout, charging, approving, reconciling, declined, paid] }
  notPaid: { type: alert, component: Alert, role: alert, tone: danger, text: { key: Pay.declined }, in: [declined] }
  card: { type: field, component: Select, role: combobox, holds: Payment.cardEnding, text: { key: Pay.card }, value: { key: Pay.savedCard }, in: [checkout, charging, declined], disabledIn: [charging] }
  approve: { type: alert, component: Alert, role: alert, tone: info, text: { key: Pay.approve }, in: [approving] }
  checking: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Pay.checking }, in: [reconciling] }
  pay: { type: action, component: Button, role: button, intent: confirm, text: { key: Pay.pay }, emits: PAY, in: [checkout, charging, declined], disabledIn: [charging] }
  cancel: { type: action, component: Button, role: button, intent: dismiss, text: { key: Pay.cancel }, emits: CANCEL, in: [checkout, charging, declined], disabledIn: [charging] }
  receipt: { type: text, component: Text, text: { key: Done.receipt }, in: [paid] }
