schema: delurio-graph/0
kind: ui
id: members.fees
flow: members.fees
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Fees.task }
changes: { key: Fees.changes }

samples:
  count: '3'
  total: '24'
  account.fees:
    - { reason: late, days: 3, amount: 6 }
    - { reason: part, days: 0, amount: 15 }
    - { reason: cleaning, days: 0, amount: 3 }

nodes:
  page: { type: page, component: Page, role: main, route: /fees, initialFocus: heading, in: [statement, disputing, sending, settled] }
  heading: { type: text, component: Heading, role: heading, text: { key: Fees.heading }, in: [statement, disputing, sending, settled] }
  paused: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Fees.paused }, in: [statement, disputing, sending] }
  fees: { type: list, component: List, role: table, name: { labelledBy: heading }, in: [statement, disputing, sending] }
  reasonColumn: { type: text, component: Text, role: columnheader, text: { key: Fees.reasonColumn }, in: [statement, disputing, sending] }
  amountColumn: { type: text, component: Text, role: columnheader, text: { key: Fees.amountColumn }, in: [statement, disputing, sending] }
  disputeColumn: { type: text, component: Text, role: columnheader, text: { key: Fees.disputeColumn }, in: [statement, disputing, sending] }
  reason: { type: text, component: Text, role: rowheader, repeat: account.fees, holds: Fee.reason, text: { key: Fees.reason, params: { reason: row.reason, days: row.days } }, in: [statement, disputing, sending] }
  amount: { type: text, component: Text, repeat: account.fees, holds: Fee.cents, text: { key: Fees.amount, params: { amount: row.amount } }, in: [statement, disputing, sending] }
  dispute: { type: action, component: LinkButton, role: button, repeat: account.fees, text: { key: Fees.dispute }, emits: DISPUTE, in: [statement, disputing, sending], disabledIn: [disputing, sending] }
  asked: { type: status, component: Status, role: status, tone: info, text: { key: Fees.asked }, when: "review == 'asked'", in: [statement] }
  refused: { type: status, component: Status, role: status, tone: neutral, text: { key: Fees.refused }, when: "review == 'refused'", in: [statement] }
  pay: { type: action, component: Button, role: button, intent: confirm, text: { key: Fees.pay }, emits: PAY, in: [statement, disputing, sending], disabledIn: [disputing, sending] }
  clear: { type: status, component: Status, role: status, tone: success, text: { key: Fees.clear }, in: [settled] }
  clearLead: { type: text, component: Text, text: { key: Fees.clearLead }, in: [settled] }

  dialog: { type: page, component: Page, role: dialog, name: { labelledBy: dialogHeading }, initialFocus: objection, in: [disputing, sending] }
  dialogHeading: { type: text, component: Heading, role: heading, text: { key: Dispute.heading }, in: [disputing, sending] }
  objection: { type: field, component: TextField, role: textbox, holds: Fee.objection, text: { key: Dispute.why }, value: { key: Dispute.example }, in: [disputing, sending], disabledIn: [sending] }
  dialogNote: { type: text, component: Text, role: note, text: { key: Dispute.note }, in: [disputing, sending] }
  cancel: { type: action, component: Button, role: button, intent: dismiss, text: { key: Dispute.cancel }, emits: CANCEL, in: [disputing, sending], disabledIn: [sending] }
  send: { type: action, component: Button, role: button, intent: confirm, text: { key: Dispute.send }, emits: SEND, in: [disputing, sending], disabledIn: [sending] }

edges:
  - returnsFocus: [dialog, opener]
