schema: delurio-graph/0
kind: ui
id: members.join
flow: members.join
kit: ../../kit
catalog: catalog/en.json
locales: [en, tr]
task: { key: Join.task }
changes: { key: Join.changes }

samples: { firstName: Deniz, tools: '340', price: '24' }
focus: { choosingPlan: planHeading, welcome: welcomeHeading }

nodes:
  page: { type: page, component: Page, role: main, route: /join, initialFocus: fullName, in: [details, applying, choosingPlan, welcome, tooFar] }
  heading: { type: text, component: Heading, role: heading, text: { key: Join.heading }, in: [details, applying] }
  lead: { type: text, component: Text, text: { key: Join.lead }, in: [details, applying] }
  fullName: { type: field, component: TextField, role: textbox, holds: Member.name, text: { key: Join.name }, value: { literal: Deniz Hartley }, in: [details, applying], disabledIn: [applying] }
  email: { type: field, component: TextField, role: textbox, holds: Member.email, text: { key: Join.email }, value: { literal: deniz@example.org }, in: [details, applying], disabledIn: [applying] }
  postcode: { type: field, component: TextField, role: textbox, holds: Member.postcode, text: { key: Join.postcode }, value: { literal: '4018' }, in: [details, applying], disabledIn: [applying] }
  rules: { type: field, component: Checkbox, role: checkbox, text: { key: Join.rules }, emits: AGREE, checked: agreed, in: [details, applying], disabledIn: [applying] }
  apply: { type: action, component: Button, role: button, intent: confirm, text: { key: Join.apply }, emits: APPLY, disabledWhen: not agreed, in: [details, applying], disabledIn: [applying] }

  planHeading: { type: text, component: Heading, role: heading, text: { key: Plan.heading }, in: [choosingPlan] }
  planLead: { type: text, component: Text, text: { key: Plan.lead }, in: [choosingPlan] }
  standard: { type: field, component: Radio, role: radio, holds: Member.plan, text: { key: Plan.standard }, emits: STANDARD, checked: "plan == 'standard'", in: [choosingPlan] }
  supported: { type: field, component: Radio, role: radio, holds: Member.plan, text: { key: Plan.supported }, emits: SUPPORTED, checked: "plan == 'supported'", in: [choosingPlan] }
  choose: { type: action, component: Button, role: button, intent: confirm, text: { key: Plan.choose }, emits: CHOOSE, in: [choosingPlan] }

  welcomeHeading: { type: text, component: Heading, role: heading, text: { key: Welcome.heading }, in: [welcome] }
  basics: { type: list, component: List, role: list, in: [welcome] }
  basic: { type: text, component: ListItem, text: { oneOf: [Welcome.week, Welcome.lockers, Welcome.saturdays] }, in: [welcome] }
  browse: { type: action, component: Button, role: button, intent: confirm, text: { key: Welcome.browse }, emits: BROWSE, in: [welcome] }

  farHeading: { type: text, component: Heading, role: heading, text: { key: Far.heading }, in: [tooFar] }
  farLead: { type: text, component: Text, text: { key: Far.lead }, in: [tooFar] }
