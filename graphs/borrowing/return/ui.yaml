schema: delurio-graph/0
kind: ui
id: borrow.return
flow: borrow.return
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Return.task }
changes: { key: Return.changes }

samples: { locker: '12', daysLate: '3', fee: '6' }

nodes:
  page: { type: page, component: Page, role: main, route: '/loans/{id}/return', in: [describing, findingLocker, placing, receipt, noLocker] }
  heading: { type: text, component: Heading, role: heading, text: { key: Return.heading }, in: [describing, findingLocker] }
  lead: { type: text, component: Text, text: { key: Return.lead }, in: [describing, findingLocker] }
  fine: { type: field, component: Radio, role: radio, text: { key: Return.fine }, emits: FINE, checked: "condition == 'fine'", in: [describing, findingLocker], disabledIn: [findingLocker] }
  faulty: { type: field, component: Radio, role: radio, text: { key: Return.faulty }, emits: FAULTY, checked: "condition == 'faulty'", in: [describing, findingLocker], disabledIn: [findingLocker] }
  fault: { type: field, component: TextField, role: textbox, text: { key: Return.fault }, value: { key: Return.faultExample }, when: "condition == 'faulty'", in: [describing, findingLocker], disabledIn: [findingLocker] }
  giveBack: { type: action, component: Button, role: button, intent: confirm, text: { key: Return.open }, emits: RETURN, in: [describing, findingLocker], disabledIn: [findingLocker] }

  placeHeading: { type: text, component: Heading, role: heading, text: { key: Place.heading }, in: [placing] }
  steps: { type: list, component: List, role: list, name: { labelledBy: placeHeading }, in: [placing] }
  step: { type: text, component: ListItem, text: { oneOf: [Place.battery, Place.pack, Place.shut] }, in: [placing] }
  waiting: { type: status, component: Status, role: status, tone: info, text: { key: Place.waiting }, in: [placing] }

  thanks: { type: text, component: Heading, role: heading, text: { key: Receipt.heading }, in: [receipt] }
  thanksLead: { type: text, component: Text, text: { key: Receipt.lead }, in: [receipt] }
  lateFee: { type: alert, component: Alert, role: alert, tone: warning, holds: Fee.cents, text: { key: Receipt.late }, when: late, in: [receipt] }
  finish: { type: action, component: Button, role: button, intent: confirm, text: { key: Receipt.finish }, emits: FINISH, in: [receipt] }
  seeFees: { type: action, component: Button, role: button, text: { key: Receipt.fees }, emits: SEE_FEES, when: late, in: [receipt] }

  fullHeading: { type: text, component: Heading, role: heading, text: { key: Full.heading }, in: [noLocker] }
  fullLead: { type: alert, component: Alert, role: alert, tone: info, text: { key: Full.lead }, in: [noLocker] }
