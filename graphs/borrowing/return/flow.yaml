schema: delurio-graph/0
kind: flow
id: borrow.return
title: Return a tool
summary: A member says how the tool behaved and leaves it in a free locker. Fees never stand in the way of a return.
status: approved
domain: toolshed.api

context:
  late:
    values: [false, true]
    initial: any
    say: { 'false': the tool is on time, 'true': the tool is late }
  condition: { values: [fine, faulty], initial: fine }
  inLocker: { values: [false, true], initial: false }

effects:
  reportFine: { set: { condition: fine } }
  reportFault: { set: { condition: faulty } }
  shutIn: { set: { inLocker: true } }

failures:
  findingLocker:
    from: startReturn
    noLocker: [NO_LOCKER_FREE, BANK_OFFLINE, network]

main:
  given: { late: false }
  events: [RETURN, DONE, DONE, FINISH]

initial: describing
states:
  describing:
    title: Saying how it went
    description: Reporting a fault is free. We would rather know than have the next borrower find out.
    by: human
    on:
      FINE: { target: describing, effect: [reportFine] }
      FAULTY: { target: describing, effect: [reportFault] }
      RETURN: findingLocker

  findingLocker:
    title: Finding a free locker
    invoke: { action: startReturn }
    on:
      DONE: { target: placing, say: a door opens }
      FAIL.noLocker: { target: noLocker, say: no locker can be opened }

  placing:
    title: Putting it in the locker
    invoke: { flow: workshop.locker-event }
    on:
      DONE:
        target: receipt
        effect: [shutIn]
        say: the door shuts
        starts: { flow: workshop.inspect, given: { reported: "condition == 'faulty'" } }
      FAIL.ajar: { target: placing, say: still open after a minute }

  receipt:
    title: Receipt
    by: human
    on:
      FINISH: returned
      SEE_FEES: { target: returned, guard: late, starts: { flow: members.fees } }

  returned: { title: Returned, type: final, redirect: success }
  noLocker: { title: No locker free, type: final, redirect: never, code: NO_LOCKER_FREE|BANK_OFFLINE }

assertions:
  - id: receipt-means-returned
    say: A receipt is shown only once the tool is shut in a locker.
    never: "state == 'receipt' and not inLocker"
