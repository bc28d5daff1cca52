schema: delurio-graph/0
kind: ui
id: workshop.inspect
flow: workshop.inspect
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Inspect.task }
changes: { key: Inspect.changes }

samples: { waiting: '6', tag: T-0142, shelf: B4 }

nodes:
  page:
    type: page
    component: Page
    role: main
    route: /workshop/inspect
    initialFocus: tagField
    in: [scanning, unknownTag, readingReport, counting, missingPart, cleaning, safetyTest, trying, describingFault, unsaved, shelved, inRepair]
  toolTag:
    type: status
    component: Status
    role: status
    text: { key: Inspect.tool }
    tone: { danger: "safety == 'failed' or works == 'no'", warning: not complete, success: fitToLend }
    in: [readingReport, counting, missingPart, cleaning, safetyTest, trying, describingFault, unsaved, shelved, inRepair]

  scanHeading: { type: text, component: Heading, role: heading, text: { key: Scan.heading }, in: [scanning, unknownTag] }
  scanLead: { type: text, component: Text, text: { key: Scan.lead }, in: [scanning, unknownTag] }
  noReturn: { type: alert, component: Alert, role: alert, tone: danger, text: { key: Scan.unknown }, in: [unknownTag] }
  tagField: { type: field, component: TextField, role: textbox, holds: Tool.tag, text: { key: Scan.tag }, value: { literal: T-0142 }, in: [scanning, unknownTag] }
  lookUp: { type: action, component: Button, role: button, intent: confirm, text: { key: Scan.lookUp }, emits: LOOK_UP, in: [scanning, unknownTag] }

  reportHeading: { type: text, component: Heading, role: heading, text: { key: Report.heading }, in: [readingReport] }
  report: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Report.example }, in: [readingReport] }
  start: { type: action, component: Button, role: button, intent: confirm, text: { key: Report.start }, emits: START, in: [readingReport] }

  countHeading: { type: text, component: Heading, role: heading, text: { key: Count.heading }, in: [counting, missingPart] }
  parts: { type: list, component: List, role: list, name: { labelledBy: countHeading }, in: [counting, missingPart] }
  part: { type: text, component: ListItem, text: { oneOf: [Count.drill, Count.batteries, Count.bits] }, in: [counting, missingPart] }
  allThere: { type: action, component: Button, role: button, intent: confirm, holds: Inspection.complete, text: { key: Count.complete }, emits: COMPLETE, in: [counting] }
  missing: { type: action, component: Button, role: button, text: { key: Count.missing }, emits: MISSING, in: [counting] }

  cleanHeading: { type: text, component: Heading, role: heading, text: { key: Clean.heading }, in: [cleaning] }
  chores: { type: list, component: List, role: list, name: { labelledBy: cleanHeading }, in: [cleaning] }
  chore: { type: text, component: ListItem, text: { oneOf: [Clean.dust, Clean.oil] }, in: [cleaning] }
  charge: { type: text, component: ListItem, text: { key: Clean.charge }, when: powered, in: [cleaning] }
  cleaned: { type: action, component: Button, role: button, intent: confirm, text: { key: Clean.done }, emits: CLEANED, in: [cleaning] }

  testHeading: { type: text, component: Heading, role: heading, text: { key: Test.heading }, in: [safetyTest] }
  testLead: { type: text, component: Text, text: { key: Test.lead }, in: [safetyTest] }
  pass: { type: action, component: Button, role: button, intent: confirm, holds: Inspection.safetyTest, text: { key: Test.pass }, emits: PASS, in: [safetyTest] }
  unsafe: { type: action, component: Button, role: button, tone: danger, text: { key: Test.fail }, emits: UNSAFE, in: [safetyTest] }

  tryHeading: { type: text, component: Heading, role: heading, text: { key: Try.heading }, in: [trying] }
  tryLead: { type: text, component: Text, text: { key: Try.lead }, in: [trying] }
  working: { type: action, component: Button, role: button, intent: confirm, text: { key: Try.works }, emits: WORKS, in: [trying] }
  broken: { type: action, component: Button, role: button, tone: danger, text: { key: Try.broken }, emits: BROKEN, in: [trying] }

  faultHeading: { type: text, component: Heading, role: heading, text: { key: Fault.heading }, in: [describingFault] }
  redTag: { type: alert, component: Alert, role: alert, tone: danger, text: { key: Fault.unsafe }, when: "safety == 'failed'", in: [describingFault] }
  notes: { type: field, component: TextField, role: textbox, holds: Inspection.notes, text: { key: Fault.notes }, value: { key: Fault.example }, in: [describingFault] }
  save: { type: action, component: Button, role: button, intent: confirm, text: { key: Fault.save }, emits: SAVE, in: [describingFault] }

  unsavedHeading: { type: text, component: Heading, role: heading, text: { key: Unsaved.heading }, in: [unsaved] }
  unsavedLead: { type: alert, component: Alert, role: alert, tone: warning, text: { key: Unsaved.lead }, in: [unsaved] }
  retry: { type: action, component: Button, role: button, intent: confirm, text: { key: Unsaved.retry }, emits: RETRY, in: [unsaved] }

  shelfHeading: { type: text, component: Heading, role: heading, text: { key: Shelved.heading }, in: [shelved] }
  shelfPlace: { type: text, component: Text, role: code, text: { key: Shelved.place }, in: [shelved] }
  rackHeading: { type: text, component: Heading, role: heading, text: { key: Rack.heading }, in: [inRepair] }
  rackLead: { type: text, component: Text, text: { key: Rack.lead }, in: [inRepair] }

  dialog: { type: page, component: Page, role: dialog, name: { labelledBy: dialogHeading }, initialFocus: whichPart, in: [missingPart] }
  dialogHeading: { type: text, component: Heading, role: heading, text: { key: Missing.heading }, in: [missingPart] }
  whichPart: { type: field, component: Select, role: combobox, text: { key: Missing.part }, value: { key: Count.bits }, in: [missingPart] }
  dialogNote: { type: text, component: Text, role: note, text: { key: Missing.note }, in: [missingPart] }
  cancel: { type: action, component: Button, role: button, intent: dismiss, text: { key: Missing.cancel }, emits: CANCEL, in: [missingPart] }
  confirm: { type: action, component: Button, role: button, intent: confirm, text: { key: Missing.confirm }, emits: CONFIRM, in: [missingPart] }

edges:
  - returnsFocus: [dialog, missing]
