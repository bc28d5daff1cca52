schema: delurio-graph/0
kind: domain
id: toolshed.api

entities:
  Member:
    note: One adult in the neighbourhood. A household may have several.
    required: [id, name, email, postcode, standing]
    fields:
      id: { type: string }
      name: { type: string, sensitivity: personal }
      email: { type: string, format: email, unique: case-insensitive, sensitivity: personal }
      postcode: { type: string, sensitivity: personal }
      plan: { type: string, enum: [standard, supported], note: The supported plan is free. }
      standing: { type: string, enum: [applying, good, paused, lapsed] }
      inducted: { type: boolean, note: 'Has been to the safety induction, which saws need.' }
    lifecycle:
      - 'applying -> good: email confirmed, plan chosen'
      - 'good -> paused: fees pass €10'
      - 'paused -> good: fees are paid'
      - 'good -> lapsed: a year without renewal'
    examples:
      - { id: mem_204, name: Selin Okafor, email: selin@example.org, postcode: '4021', plan: standard, standing: good, inducted: false }

  Fee:
    required: [id, memberId, reason, cents, state]
    fields:
      id: { type: string }
      memberId: { type: string, references: Member }
      loanId: { type: string, references: Loan }
      paymentId: { type: [string, 'null'], references: Payment }
      reason: { type: string, enum: [late, cleaning, part] }
      cents: { type: integer, minimum: 1 }
      state: { type: string, enum: [due, disputed, paid, waived] }
      objection: { type: string, maxLength: 500, sensitivity: personal }
    lifecycle:
      - 'due -> paid: the member pays'
      - 'due -> disputed: the member objects'
      - 'disputed -> due: a steward upholds it'
      - 'disputed -> waived: a steward agrees'

  Payment:
    required: [id, memberId, cents, state]
    fields:
      id: { type: string, note: 'Chosen by the app, so that a repeated request cannot charge twice.' }
      memberId: { type: string, references: Member }
      cents: { type: integer, minimum: 1 }
      cardToken: { type: string, sensitivity: credential }
      cardEnding: { type: string, pattern: '^[0-9]{4}$', sensitivity: personal }
      state: { type: string, enum: [pending, taken, declined] }
    examples:
      - { id: pay_881, memberId: mem_204, cents: 2400, cardToken: example-card-token, cardEnding: '0417', state: taken }

actions:
  createMember:
    summary: Apply to join.
    route: POST /members
    body:
      type: object
      required: [name, email, postcode]
      properties:
        name: { type: string }
        email: { type: string, format: email }
        postcode: { type: string }
    result: { status: 201, returns: Member }
    refusals:
      OUTSIDE_AREA: { status: 422, note: The postcode is more than 3 km from a locker bank. }

  sendEmailCode:
    summary: Email a six-digit code that lasts ten minutes.
    route: POST /email-codes
    result: { status: 202 }
    refusals:
      TOO_SOON: { status: 429, note: One code a minute. }
    sideEffects: ['email:confirmation-code']

  checkEmailCode:
    summary: Exchange the code for a session.
    route: POST /email-codes/check
    body: { type: object, required: [code], properties: { code: { type: string, sensitivity: credential } } }
    result: { returns: Member }
    refusals:
      CODE_WRONG: { status: 422 }
      CODE_EXPIRED: { status: 410 }

  activateMember:
    summary: Start a year of membership.
    route: POST /members/me/activation
    needs: a session
    body: { type: object, required: [plan], properties: { plan: { type: string, enum: [standard, supported] } } }
    result: { returns: Member }
    sideEffects: ['email:welcome']

  listFees:
    summary: List what the member owes.
    route: GET /fees
    needs: a session
    result: { type: array, returns: Fee }

  disputeFee:
    summary: Ask a steward to look at a fee.
    route: POST /fees/{id}/dispute
    needs: a session
    body: { type: object, required: [objection], properties: { objection: { type: string, maxLength: 500 } } }
    result: { returns: Fee }
    refusals:
      ALREADY_REVIEWED: { status: 409, note: A fee is reviewed once. }
    sideEffects: ['email:fee-disputed']

  waiveFee:
    summary: Cancel a fee.
    route: POST /fees/{id}/waiver
    needs: the steward role
    result: { returns: Fee }
    sideEffects: ['audit:fee-waived']

  chargeCard:
    summary: Take a card payment.
    route: PUT /payments/{id}
    needs: a session
    body:
      type: object
      required: [cents, cardToken]
      properties:
        cents: { type: integer, minimum: 1 }
        cardToken: { type: string, sensitivity: credential }
    result: { status: 201, returns: Payment }
    refusals:
      CARD_DECLINED: { status: 402 }
      CARD_EXPIRED: { status: 402 }
      BANK_APPROVAL_NEEDED: { status: 409, note: The bank wants to ask the cardholder first. }
    sideEffects: ['email:receipt']

  getPayment:
    summary: Find out what became of a payment.
    route: GET /payments/{id}
    needs: a session
    result: { returns: Payment }
