schema: delurio-graph/0
kind: flow
id: members.fees
title: Review and settle fees
summary: A member sees what they owe and why, then pays it or asks a steward to look again.
status: approved
domain: toolshed.api

decisions:
  workItOff:
    question: Can a member work off fees by volunteering?
    recommend: Yes. One Saturday shift clears up to €20, entered by a steward as a waiver.
    affects: [statement]

context:
  owing:
    values: [true, false]
    initial: any
    say: { 'true': the member has fees to pay, 'false': the member owes nothing }
  review: { values: [none, asked, refused], initial: none }

guards:
  hasFees: owing

effects:
  settle: { set: { owing: false } }
  askForReview: { set: { review: asked } }
  refuseReview: { set: { review: refused } }

failures:
  sending:
    from: disputeFee
    reviewed: [ALREADY_REVIEWED]

main:
  given: { owing: true }
  events: [DONE, PAY, DONE]

initial: loading
states:
  loading:
    title: Adding up fees
    invoke: { action: listFees }
    on:
      DONE:
        - { guard: hasFees, target: statement, say: there are fees }
        - { target: settled, say: there are none }

  statement:
    title: Reading the statement
    by: human
    on:
      PAY: paying
      DISPUTE: disputing
      NAVIGATE: { target: left, say: leaves the page }

  disputing:
    title: Questioning a fee
    by: human
    on:
      SEND: sending
      CANCEL: statement

  sending:
    title: Sending it to a steward
    invoke: { action: disputeFee }
    on:
      DONE: { target: statement, effect: [askForReview], say: a steward is told }
      FAIL.reviewed: { target: statement, effect: [refuseReview], say: it was reviewed before }

  paying:
    title: Paying
    invoke: { flow: members.pay }
    on:
      DONE: { target: settled, effect: [settle], say: the payment is taken }
      FAIL.unpaid: { target: statement, say: nothing is paid }

  settled: { title: Nothing owed, type: final, redirect: success }
  left: { title: Left with fees unpaid, type: final, leavesPage: true }

assertions:
  - id: nothing-to-pay
    say: A member who owes nothing is never asked for a card.
    never: "state == 'paying' and not owing"
