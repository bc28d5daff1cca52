schema: delurio-graph/0
kind: flow
id: workshop.locker-event
title: A locker door shuts
summary: The locker bank tells us that a door has shut, and a loan starts or ends. Banks repeat a message until it is answered, so repeats must be harmless.
status: approved
domain: toolshed.api

scope:
  shows: One request to `POST /hooks/lockers`. No person is involved, so there are no screens.
  world: closed

context:
  signature:
    values: [valid, invalid]
    initial: any
    say: { valid: the request is signed by the bank, invalid: the signature is wrong }
  seen:
    values: [false, true]
    initial: any
    say: { 'false': the event is new, 'true': the event is a repeat }
  loan: { values: [reserved, out], initial: any, say: { reserved: a tool is being collected, out: a tool is being returned } }

guards:
  forged: "signature == 'invalid'"
  collecting: "loan == 'reserved'"

failures:
  recording:
    from: recordDoorEvent
    unknown: [LOCKER_UNKNOWN]
    unavailable: [timeout, 5xx]

main:
  given: { signature: valid, seen: false, loan: reserved }
  events: [DONE]

initial: received
states:
  received:
    title: Is it genuine and new?
    always:
      - { guard: forged, target: rejected, say: bad signature }
      - { guard: seen, target: repeated, say: seen before }
      - { target: recording, say: genuine and new }

  recording:
    title: Recording the event
    description: The event and the change to the loan are saved together, or not at all.
    invoke: { action: recordDoorEvent }
    on:
      DONE:
        - { guard: collecting, target: loanStarted, say: the tool was collected }
        - { target: loanEnded, say: the tool came back }
      FAIL.unknown: { target: unknownLocker, say: we have no such locker }
      FAIL.unavailable: { target: tryLater, say: it cannot be saved }

  loanStarted:
    title: Loan started
    type: final
    redirect: success
    response: { status: 200, body: { id: loan_5310, state: out, dueOn: '2027-05-15' } }
  loanEnded:
    title: Loan ended
    type: final
    redirect: success
    response: { status: 200, body: { id: loan_5310, state: returned } }
  repeated:
    title: Repeat ignored
    type: final
    response: { status: 204 }
  rejected:
    title: Rejected
    type: final
    code: BAD_SIGNATURE
    response: { status: 401, body: { title: The signature does not match, code: BAD_SIGNATURE } }
  unknownLocker:
    title: Unknown locker
    type: final
    code: LOCKER_UNKNOWN
    response: { status: 404, body: { title: There is no such locker, code: LOCKER_UNKNOWN } }
  tryLater:
    title: Asked to try later
    type: final
    redirect: error
    response: { status: 503, headers: { Retry-After: '30' } }

assertions:
  - id: signed-only
    say: An unsigned request never changes a loan.
    never: "state == 'recording' and forged"
  - id: once-only
    say: A repeated event is never recorded twice.
    never: "state == 'recording' and seen"
