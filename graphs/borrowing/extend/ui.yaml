schema: delurio-graph/0
kind: ui
id: borrow.extend
flow: borrow.extend
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Extend.task }
changes: { key: Extend.changes }

samples: { daysLeft: '2', due: '2027-05-15', newDue: '2027-05-22' }

nodes:
  page: { type: page, component: Page, role: main, route: '/loans/{id}/extend', in: [offer, extending, mustReturn, extended] }
  drillPicture: { type: text, component: Text, role: img, text: { key: Extend.tool }, in: [offer, extending, extended] }
  heading: { type: text, component: Heading, role: heading, text: { key: Extend.heading }, in: [offer, extending] }
  refusedHeading: { type: text, component: Heading, role: heading, text: { key: Refused.heading }, in: [mustReturn] }
  dueIn: { type: status, component: Status, role: status, tone: warning, holds: Loan.dueOn, text: { key: Extend.dueIn }, in: [offer, extending, mustReturn] }
  lead: { type: text, component: Text, text: { key: Extend.lead }, in: [offer, extending] }
  lastTime: { type: text, component: Text, role: note, holds: Loan.extensions, text: { key: Extend.lastTime }, when: extensions == 1, in: [offer, extending] }
  extend: { type: action, component: Button, role: button, intent: confirm, text: { key: Extend.extend }, emits: EXTEND, in: [offer, extending], disabledIn: [extending] }
  waiting: { type: text, component: Text, text: { key: Refused.wanted }, when: extensions != 2, in: [mustReturn] }
  limit: { type: text, component: Text, text: { key: Refused.limit }, when: extensions == 2, in: [mustReturn] }
  giveBack: { type: action, component: Button, role: button, intent: confirm, text: { key: Refused.return }, emits: RETURN, in: [mustReturn] }
  doneHeading: { type: text, component: Heading, role: heading, text: { key: Done.heading }, in: [extended] }
  newDueDate: { type: status, component: Status, role: status, tone: success, holds: Loan.dueOn, text: { key: Done.due }, in: [extended] }
