schema: delurio-graph/0
kind: ui
id: members.verify
flow: members.verify
catalog: catalog/en.json
locales: [en, tr]
task: { key: Verify.task }
changes: { key: Verify.changes }

samples: { email: deniz@example.org }

nodes:
  page: { type: page, component: Page, role: main, route: /confirm-email, frame: never, initialFocus: code, in: [entering, checking, lockedOut] }
  heading: { type: text, component: Heading, role: heading, text: { key: Verify.heading }, in: [entering, checking, lockedOut] }
  lead: { type: text, component: Text, holds: Member.email, text: { key: Verify.lead }, in: [entering, checking] }
  wrong: { type: alert, component: Alert, role: alert, tone: { danger: misses == 2, warning: misses == 1 }, text: { key: Verify.wrong }, when: misses != 0, in: [entering] }
  code: { type: field, component: TextField, role: textbox, text: { key: Verify.code }, value: { literal: 730 264 }, in: [entering, checking], disabledIn: [checking] }
  submit: { type: action, component: Button, role: button, intent: confirm, text: { key: Verify.submit }, emits: SUBMIT, in: [entering, checking], disabledIn: [checking] }
  resend: { type: action, component: LinkButton, role: button, text: { key: Verify.resend }, emits: RESEND, in: [entering] }
  locked: { type: alert, component: Alert, role: alert, tone: danger, text: { key: Verify.locked }, in: [lockedOut] }
