# yaml-language-server: $schema=../../../schemas/ui.json
schema: delurio-graph/0
kind: ui
id: borrow.reserve
flow: borrow.reserve
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Reserve.task }
changes: { key: Reserve.changes }

samples:
  free: '3'
  from: '2027-05-08'
  due: '2027-05-15'
  locker: '7'
  code: 482 117
  shelf.tools:
    - { kind: drill, copies: 4 }
    - { kind: ladder, copies: 2 }
    - { kind: saw, copies: 1 }

focus: { taken: missed, reserved: doneHeading }

nodes:
  listPage: { type: page, component: Page, role: main, route: /tools, initialFocus: listHeading, in: [browsing] }
  listHeading: { type: text, component: Heading, role: heading, text: { key: Reserve.heading }, in: [browsing] }
  listLead: { type: text, component: Text, text: { key: Reserve.lead }, in: [browsing] }
  shelf: { type: list, component: List, role: table, name: { labelledBy: listHeading }, in: [browsing] }
  toolColumn: { type: text, component: Text, role: columnheader, text: { key: Reserve.toolColumn }, in: [browsing] }
  copiesColumn: { type: text, component: Text, role: columnheader, text: { key: Reserve.copiesColumn }, in: [browsing] }
  viewColumn: { type: text, component: Text, role: columnheader, text: { key: Reserve.viewColumn }, in: [browsing] }
  toolName: { type: text, component: Text, role: rowheader, repeat: shelf.tools, holds: Tool.name, text: { key: Reserve.toolName, params: { kind: row.kind } }, in: [browsing] }
  copies: { type: text, component: Text, repeat: shelf.tools, text: { key: Reserve.copies, params: { copies: row.copies } }, in: [browsing] }
  view: { type: action, component: Button, role: button, repeat: shelf.tools, text: { key: Reserve.view }, name: { key: Reserve.viewName, params: { kind: row.kind } }, emits: VIEW, in: [browsing] }
  listNote: { type: text, component: Text, role: note, text: { key: Reserve.note }, in: [browsing] }

  toolPage: { type: page, component: Page, role: main, route: '/tools/{tag}', in: [tool, confirming, reserving, notReserved, taken, reserved] }
  drillPicture: { type: text, component: Text, role: img, text: { key: Tool.drill }, when: "tool == 'drill'", in: [tool, confirming, reserving, notReserved, taken] }
  drillHeading: { type: text, component: Heading, role: heading, holds: Tool.name, text: { key: Tool.drill }, when: "tool == 'drill'", in: [tool, confirming, reserving, notReserved, taken] }
  drillAbout: { type: text, component: Text, text: { key: Tool.drillAbout }, when: "tool == 'drill'", in: [tool, confirming, reserving, notReserved] }
  ladderPicture: { type: text, component: Text, role: img, text: { key: Tool.ladder }, when: "tool == 'ladder'", in: [tool, confirming, reserving, notReserved, taken] }
  ladderHeading: { type: text, component: Heading, role: heading, holds: Tool.name, text: { key: Tool.ladder }, when: "tool == 'ladder'", in: [tool, confirming, reserving, notReserved, taken] }
  ladderAbout: { type: text, component: Text, text: { key: Tool.ladderAbout }, when: "tool == 'ladder'", in: [tool, confirming, reserving, notReserved] }
  sawPicture: { type: text, component: Text, role: img, text: { key: Tool.saw }, when: "tool == 'saw'", in: [tool, confirming, reserving, notReserved, taken] }
  sawHeading: { type: text, component: Heading, role: heading, holds: Tool.name, text: { key: Tool.saw }, when: "tool == 'saw'", in: [tool, confirming, reserving, notReserved, taken] }
  sawAbout: { type: text, component: Text, text: { key: Tool.sawAbout }, when: "tool == 'saw'", in: [tool, confirming, reserving, notReserved] }
  available: { type: status, component: Status, role: status, tone: success, text: { key: Tool.available }, in: [tool, confirming, reserving, notReserved] }
  induction: { type: alert, component: Alert, role: alert, tone: info, text: { key: Tool.induction }, when: needsInduction, in: [tool] }
  owing: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Tool.owing }, when: paused, in: [tool] }
  missed: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Tool.missed }, in: [taken] }
  reserve: { type: action, component: Button, role: button, intent: confirm, text: { key: Tool.reserve }, emits: RESERVE, disabledWhen: paused or needsInduction, in: [tool, confirming, reserving, notReserved], disabledIn: [confirming, reserving, notReserved] }
  settle: { type: action, component: Button, role: button, text: { key: Tool.settle }, emits: SETTLE, when: paused, in: [tool] }
  back: { type: action, component: Button, role: button, intent: dismiss, text: { key: Tool.back }, emits: BACK, in: [tool, taken] }

  doneHeading: { type: text, component: Heading, role: heading, text: { key: Done.heading }, in: [reserved] }
  doneLead: { type: text, component: Text, text: { key: Done.lead }, in: [reserved] }
  lockerCode: { type: text, component: Text, role: code, holds: Loan.lockerCode, text: { key: Done.code }, in: [reserved] }
  doneNote: { type: text, component: Text, role: note, text: { key: Done.note }, in: [reserved] }
  collect: { type: action, component: Button, role: button, intent: confirm, text: { key: Done.collect }, emits: COLLECT, in: [reserved] }

  dialog: { type: page, component: Page, role: dialog, name: { labelledBy: dialogHeading }, initialFocus: confirm, in: [confirming, reserving, notReserved] }
  dialogHeading: { type: text, component: Heading, role: heading, text: { key: Confirm.heading }, in: [confirming, reserving, notReserved] }
  terms: { type: list, component: List, role: list, in: [confirming, reserving, notReserved] }
  pickUp: { type: text, component: ListItem, text: { key: Confirm.from }, in: [confirming, reserving, notReserved] }
  dueDate: { type: text, component: ListItem, holds: Loan.dueOn, text: { key: Confirm.due }, in: [confirming, reserving, notReserved] }
  holding: { type: status, component: Status, role: status, tone: info, text: { key: Confirm.holding }, in: [reserving] }
  failed: { type: alert, component: Alert, role: alert, tone: danger, text: { key: Confirm.failed }, in: [notReserved] }
  cancel: { type: action, component: Button, role: button, intent: dismiss, text: { key: Confirm.cancel }, emits: CANCEL, in: [confirming, reserving, notReserved], disabledIn: [reserving] }
  confirm: { type: action, component: Button, role: button, intent: confirm, text: { key: Confirm.confirm }, emits: CONFIRM, in: [confirming, reserving, notReserved], disabledIn: [reserving] }

edges:
  - returnsFocus: [dialog, reserve]
