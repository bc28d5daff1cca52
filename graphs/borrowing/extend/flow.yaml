schema: delurio-graph/0
kind: flow
id: borrow.extend
title: Extend a loan
summary: A member keeps a tool for another week, twice at most, unless a neighbour is waiting for it.
status: approved
domain: toolshed.api

decisions:
  overdueExtension:
    question: May a loan be extended once it is already late?
    recommend: Yes, for up to three days. Keep the fee so far, and stop it from growing.
    affects: [offer]

context:
  extensions:
    values: [0, 1, 2]
    initial: any
    say: { '0': the loan has not been extended, '1': it has been extended once, '2': it has been extended twice }
  wanted: { values: [false, true], initial: false }

effects:
  readQueue: { havoc: [wanted] }

failures:
  extending:
    from: extendLoan
    wanted: [TOOL_WANTED]
    offline: [network, timeout, 5xx]

main:
  given: { extensions: 0 }
  events: [DONE, EXTEND, DONE]

initial: loading
states:
  loading:
    title: Reading the loan
    invoke: { action: getLoan }
    on:
      DONE: { target: deciding, effect: [readQueue], say: the loan is found }

  deciding:
    title: Can it be extended?
    always:
      - { guard: extensions == 2, target: mustReturn, say: extended twice already }
      - { guard: wanted, target: mustReturn, say: a neighbour is waiting }
      - { target: offer, say: nobody is waiting }

  offer:
    title: Offered another week
    by: human
    on:
      EXTEND: extending
      NAVIGATE: { target: left, say: leaves the page }

  extending:
    title: Moving the due date
    invoke: { action: extendLoan }
    on:
      DONE: { target: extended, say: a week is added }
      FAIL.wanted: { target: mustReturn, say: a neighbour has just reserved it }
      FAIL.offline: { target: offer, say: the request does not get through }

  mustReturn:
    title: Cannot be extended
    by: human
    on:
      RETURN: { target: returning, starts: { flow: borrow.return } }
      NAVIGATE: { target: left, say: leaves the page }

  extended: { title: Extended, type: final, redirect: success }
  returning: { title: Returning it instead, type: final }
  left: { title: Due date unchanged, type: final, leavesPage: true }

assertions:
  - id: three-weeks-at-most
    say: No loan is extended a third time.
    never: "state == 'extending' and extensions == 2"
  - id: neighbours-first
    say: Another week is never offered while someone is known to be waiting.
    never: "state == 'offer' and wanted"
