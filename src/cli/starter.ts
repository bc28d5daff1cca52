// The files of `flowbook init`. They are the first graphs that many people read, so they explain themselves.

const FLOW = `# A flow is a set of states, and the events that lead from one to another.
schema: delurio-graph/0
kind: flow
id: team.invite
title: Invite a teammate
summary: Someone invites a colleague by email, if the team has a seat left.
status: proposed

# What the flow depends on. With "initial: any", every value is checked.
context:
  seats:
    values: [free, full]
    initial: any
    say: { free: the team has a free seat, full: every seat is taken }

# The story that the page tells first.
main:
  given: { seats: free }
  events: [SEND, DONE]

initial: writing
states:
  writing:
    title: Writing the invitation
    on:
      # The first alternative whose guard holds is taken.
      SEND:
        - { guard: "seats == 'full'", target: noSeats }
        - { target: sending }

  sending:
    title: Sending it
    # Work to wait for. It ends in DONE, or in a FAIL of your own naming.
    invoke: { external: the mail service }
    on:
      DONE: { target: sent, say: the email goes out }
      FAIL.mail: { target: notSent, say: the mail service is down }

  notSent:
    title: Could not send
    on:
      SEND: sending

  # The ways in which the flow can end.
  sent: { title: Invitation sent, type: final, redirect: success }
  noSeats: { title: No seat left, type: final, redirect: never }

# A guarantee is proved over every path. To see this one break, delete the
# line with "guard:" above and run "npx flowbook check".
assertions:
  - id: seat-needed
    say: A full team never sends an invitation.
    never: "state == 'sending' and seats == 'full'"
`;

const UI = `# The screens of the flow in this folder. A state's screen is made of the
# nodes that list it under "in", in the order written here.
schema: delurio-graph/0
kind: ui
id: team.invite
flow: team.invite

# The words. For another language, add catalog/fr.json and "locales: [en, fr]".
catalog: catalog/en.json

# What {placeholders} in the words are filled with.
samples:
  email: sam@example.org

nodes:
  heading:
    type: text
    component: Heading
    text: { key: Invite.heading }
    in: [writing, sending, notSent, sent, noSeats]

  email:
    type: field
    component: TextField
    role: textbox
    text: { key: Invite.email }
    value: { literal: sam@example.org }
    in: [writing, sending, notSent]
    disabledIn: [sending]

  failed:
    type: alert
    component: Alert
    text: { key: Invite.failed }
    in: [notSent]

  send:
    type: action
    component: Button
    role: button
    intent: confirm
    text: { key: Invite.send }
    # Pressing it sends this event to the flow.
    emits: SEND
    in: [writing, sending, notSent]
    disabledIn: [sending]

  done:
    type: status
    component: Status
    tone: success
    text: { key: Invite.sent }
    in: [sent]

  full:
    type: alert
    component: Alert
    tone: warning
    text: { key: Invite.full }
    in: [noSeats]
`;

const CATALOG = `{
  "Invite.heading": "Invite a teammate",
  "Invite.email": "Their email",
  "Invite.send": "Send invitation",
  "Invite.failed": "We could not send it. Please try again.",
  "Invite.sent": "Invitation sent to {email}",
  "Invite.full": "Every seat is taken. Remove someone from the team first."
}
`;

/** By path below the graphs folder. */
export const STARTER_FILES: Record<string, string> = {
  'team/invite/flow.yaml': FLOW,
  'team/invite/ui.yaml': UI,
  'team/invite/catalog/en.json': CATALOG,
};
