schema: delurio-graph/0
kind: nav
id: toolshed.app
title: Toolshed app
summary: Every page of the web app, and who can get to it in how many clicks.
status: approved
locale: en
catalog: catalog/en.json

frames:
  public: { title: Public pages, menu: Top bar }
  account: { title: The library, menu: Main menu }

facts:
  standing: { values: [none, good, paused], say: whether they may borrow }
  roles: { of: [workshop, steward], say: what they help with }

guards:
  signedIn: "standing != 'none'"
  mayBorrow: "standing == 'good'"
  inWorkshop: "'workshop' in roles"
  isSteward: "'steward' in roles"

personas:
  visitor: { title: Visitor, say: Lives nearby and has not joined, facts: { standing: none, roles: [] } }
  member: { title: Member, say: Borrows a few tools a year, facts: { standing: good, roles: [] } }
  paused: { title: Paused member, say: Owes more than €10, facts: { standing: paused, roles: [] } }
  volunteer: { title: Volunteer, say: Checks and mends tools on Saturdays, facts: { standing: good, roles: [workshop] } }
  steward: { title: Steward, say: Runs the library, facts: { standing: good, roles: [workshop, steward] } }

pages:
  start: { route: /, title: Front door, kind: redirect, frame: public }
  about: { route: /about, title: Page.about, kind: screen, frame: public }
  join: { route: /join, title: Page.join, kind: screen, frame: public }
  confirm: { route: /confirm-email, title: Page.confirm, kind: screen, frame: public }
  pay: { route: /pay, title: Page.pay, kind: screen, frame: public }
  tools: { route: /tools, title: Page.tools, kind: screen, frame: account }
  tool: { route: '/tools/{tag}', title: Page.tool, kind: screen, frame: account }
  loans: { route: /loans, title: Page.loans, kind: screen, frame: account, opensFor: signedIn, refusal: Asked to sign in }
  collect: { route: '/loans/{id}/collect', title: Page.collect, kind: screen, frame: account, byAddress: true, opensFor: mayBorrow, refusal: 'Asked to sign in, or to pay their fees first' }
  extend: { route: '/loans/{id}/extend', title: Page.extend, kind: screen, frame: account, opensFor: mayBorrow, refusal: Asked to pay their fees first }
  return: { route: '/loans/{id}/return', title: Page.return, kind: screen, frame: account, opensFor: signedIn }
  fees: { route: /fees, title: Page.fees, kind: screen, frame: account, opensFor: signedIn }
  inspect: { route: /workshop/inspect, title: Page.inspect, kind: screen, frame: account, opensFor: inWorkshop }
  repairs: { route: /workshop/repairs, title: Page.repairs, kind: screen, frame: account, opensFor: inWorkshop }
  disputes: { route: /steward/disputes, title: Page.disputes, kind: screen, frame: account, opensFor: isSteward }
  lockers: { route: /steward/lockers, title: Page.lockers, kind: placeholder, frame: account, opensFor: isSteward }

entries:
  - { from: start, to: about, how: auto, when: not signedIn }
  - { from: start, to: fees, how: auto, when: "standing == 'paused'" }
  - { from: start, to: loans, how: auto, when: mayBorrow }

  - { from: 'frame:public', to: tools, how: menu, label: Page.tools }
  - { from: 'frame:public', to: join, how: menu, label: Page.join, when: not signedIn }
  - { from: 'frame:account', to: tools, how: menu, label: Page.tools }
  - { from: 'frame:account', to: loans, how: menu, label: Page.loans, when: signedIn }
  - { from: 'frame:account', to: fees, how: menu, label: Page.fees, when: signedIn }
  - { from: 'frame:account', to: inspect, how: menu, label: Page.inspect, when: inWorkshop }
  - { from: 'frame:account', to: disputes, how: menu, label: Page.disputes, when: isSteward }

  - { from: join, to: confirm, how: button, label: Continue }
  - { from: confirm, to: pay, how: button, label: Continue to payment }
  - { from: tools, to: tool, how: button, label: View, data: true }
  - { from: tool, to: join, how: link, label: Page.join, when: not signedIn }
  - { from: loans, to: collect, how: button, label: Page.collect, when: mayBorrow, data: true }
  - { from: loans, to: extend, how: button, label: Page.extend, when: mayBorrow, data: true }
  - { from: loans, to: return, how: button, label: Page.return, data: true }
  - { from: fees, to: pay, how: button, label: Page.pay, data: true }
  - { from: inspect, to: repairs, how: link, label: Page.repairs }
  - { from: disputes, to: lockers, how: link, label: Page.lockers }

goals:
  - { id: browse, say: See what there is to borrow, page: tools, for: [visitor, member, paused], within: 1 }
  - { id: join, say: Start joining, page: join, for: [visitor], within: 1 }
  - { id: collect, say: Open a locker while standing at it, page: collect, for: [member], within: 1 }
  - { id: return, say: Give a tool back, page: return, for: [member, paused], within: 2 }
  - { id: settle, say: Pay what is owed, page: pay, for: [paused], within: 1 }
  - { id: inspect, say: Start checking returns, page: inspect, for: [volunteer, steward], within: 1 }

notModeled:
  - Signing in and out.
  - Links in emails, other than the one to collect a tool.
