schema: delurio-graph/0
kind: ui
id: borrow.collect
flow: borrow.collect
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Collect.task }
changes: { key: Collect.changes }

samples: { locker: '7', code: 482 117, due: '2027-05-15' }

nodes:
  page: { type: page, component: Page, role: main, route: '/loans/{id}/collect', in: [atLocker, opening, stuck, keypad, doorOpen, closing, collected, lapsed] }
  lockersPicture: { type: text, component: Text, role: img, text: { key: Collect.lockers }, in: [atLocker, opening] }
  drillPicture: { type: text, component: Text, role: img, text: { key: Collect.tool }, in: [collected] }
  heading: { type: text, component: Heading, role: heading, text: { key: Collect.heading }, in: [atLocker, opening, stuck, keypad] }
  lead: { type: text, component: Text, text: { key: Collect.lead }, in: [atLocker, opening] }
  unlatching: { type: status, component: Status, role: status, tone: info, text: { key: Collect.opening }, in: [opening] }
  jammed: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Collect.stuck }, in: [stuck] }
  offline: { type: alert, component: Alert, role: alert, tone: info, text: { key: Collect.offline }, in: [keypad] }
  lockerCode: { type: text, component: Text, role: code, holds: Loan.lockerCode, text: { key: Collect.code }, in: [keypad] }
  open: { type: action, component: Button, role: button, intent: confirm, text: { key: Collect.open }, emits: OPEN, in: [atLocker, opening, stuck], disabledIn: [opening] }
  giveUp: { type: action, component: Button, role: button, intent: dismiss, text: { key: Collect.cancel }, emits: GIVE_UP, in: [atLocker, stuck] }
  keyed: { type: action, component: Button, role: button, intent: confirm, text: { key: Collect.keyed }, emits: KEYED, in: [keypad] }

  openHeading: { type: text, component: Heading, role: heading, text: { key: Contents.heading }, in: [doorOpen, closing] }
  contents: { type: list, component: List, role: list, name: { labelledBy: openHeading }, in: [doorOpen, closing] }
  part: { type: text, component: ListItem, text: { oneOf: [Contents.drill, Contents.batteries, Contents.bits] }, in: [doorOpen, closing] }
  shutIt: { type: status, component: Status, role: status, tone: warning, text: { key: Contents.shut }, in: [closing] }
  take: { type: action, component: Button, role: button, intent: confirm, text: { key: Contents.take }, emits: TAKE, in: [doorOpen] }

  doneHeading: { type: text, component: Heading, role: heading, text: { key: Done.heading }, in: [collected] }
  dueDate: { type: status, component: Status, role: status, tone: success, holds: Loan.dueOn, text: { key: Done.due }, in: [collected] }
  lapsedHeading: { type: text, component: Heading, role: heading, text: { key: Lapsed.heading }, in: [lapsed] }
  lapsedLead: { type: text, component: Text, text: { key: Lapsed.lead }, in: [lapsed] }
