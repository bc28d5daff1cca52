schema: delurio-graph/0
kind: flow
id: members.pay
title: Pay by card
summary: The one checkout, for memberships and fees. If an answer is lost, we find out what happened before offering to charge again.
status: approved
domain: toolshed.api

scope:
  shows: Paying with a saved card.
  outOfView: ["Adding a card, on the payment provider's own page", Refunds]

context:
  charged: { values: [false, true], initial: false }

guards:
  wentThrough: charged

effects:
  charge: { set: { charged: true } }
  mayHaveCharged: { havoc: [charged] }

failures:
  charging:
    from: chargeCard
    declined: [CARD_DECLINED, CARD_EXPIRED]
    approval: [BANK_APPROVAL_NEEDED]
    unknown: [network, timeout, 5xx]

main: [PAY, DONE]

initial: checkout
states:
  checkout:
    title: Choosing a card
    by: human
    on:
      PAY: charging
      CANCEL: unpaid

  charging:
    title: Charging the card
    invoke: { action: chargeCard }
    on:
      DONE: { target: paid, effect: [charge], say: the bank accepts }
      FAIL.declined: { target: declined, say: the bank declines }
      FAIL.approval: { target: approving, say: the bank asks for approval }
      FAIL.unknown: { target: reconciling, effect: [mayHaveCharged], say: no answer comes }

  approving:
    title: Approving with the bank
    invoke: { external: the cardholder's banking app }
    on:
      DONE: { target: paid, effect: [charge], say: the member approves }
      FAIL.refused: { target: declined, say: the member does not approve }

  reconciling:
    title: Finding out what happened
    description: The money may or may not have moved, so there is no button to press until we know.
    invoke: { action: getPayment }
    on:
      DONE:
        - { guard: wentThrough, target: paid, say: it went through }
        - { target: declined, say: it did not go through }

  declined:
    title: Not paid
    by: human
    on:
      PAY: charging
      CANCEL: unpaid

  paid: { title: Paid, type: final, redirect: success, carries: [payment] }
  unpaid: { title: Gave up, type: final, redirect: error, code: UNPAID }

assertions:
  - id: never-twice
    say: A card is never charged twice, even when the connection drops.
    never: "state == 'charging' and charged"
  - id: honest-receipt
    say: What we tell the member always matches what happened to their money.
    never: "(state == 'paid' and not charged) or (state in ['declined', 'unpaid'] and charged)"
