schema: delurio-graph/0
kind: flow
id: borrow.collect
title: Collect from a locker
summary: At the locker bank, a member opens their door from the phone. The loan starts only once they have the tool and the door is shut.
status: approved
domain: toolshed.api

scope:
  shows: What the member sees while standing at the lockers.
  outOfView: [A volunteer loading the locker beforehand]

context:
  hold:
    values: [current, lapsed]
    initial: any
    say: { current: the reservation is still held, lapsed: more than two days have passed }
  door: { values: [shut, open], initial: shut }

effects:
  unlatch: { set: { door: open } }
  shutDoor: { set: { door: shut } }

failures:
  opening:
    from: openLocker
    stuck: [DOOR_STUCK]
    offline: [BANK_OFFLINE, network, timeout]

main:
  given: { hold: current }
  events: [OPEN, DONE, TAKE, DONE]

initial: arriving
states:
  arriving:
    title: Is it still held?
    always:
      - { guard: "hold == 'lapsed'", target: lapsed, say: held too long }
      - { target: atLocker, say: still held }

  atLocker:
    title: At the locker
    by: human
    on:
      OPEN: opening
      GIVE_UP: cancelling

  opening:
    title: Opening the door
    invoke: { action: openLocker }
    on:
      DONE: { target: doorOpen, effect: [unlatch], say: the latch clicks }
      FAIL.stuck: { target: stuck, say: the door does not move }
      FAIL.offline: { target: keypad, say: the lockers cannot be reached }

  stuck:
    title: Door stuck
    by: human
    on:
      OPEN: opening
      GIVE_UP: cancelling

  keypad:
    title: Using the keypad
    description: Each locker bank keeps the day's codes, so the keypad works with no connection.
    by: human
    on:
      KEYED: { target: doorOpen, effect: [unlatch] }

  doorOpen:
    title: Checking the contents
    by: human
    on:
      TAKE: closing

  closing:
    title: Waiting for the door to shut
    invoke: { flow: workshop.locker-event }
    on:
      DONE: { target: collected, effect: [shutDoor], say: the door shuts }
      FAIL.ajar: { target: doorOpen, say: still open after a minute }

  cancelling:
    title: Cancelling the reservation
    invoke: { action: cancelLoan }
    on:
      DONE: { target: cancelled, say: the tool is released }

  collected: { title: Collected, type: final, redirect: success }
  cancelled: { title: Reservation cancelled, type: final }
  lapsed: { title: Reservation lapsed, type: final, redirect: never, code: HOLD_LAPSED }

assertions:
  - id: lapsed-stays-shut
    say: A lapsed reservation never opens a door.
    never: "hold == 'lapsed' and door == 'open'"
  - id: no-door-left-open
    say: The flow never ends with the door open.
    never: "state in ['collected', 'cancelled'] and door == 'open'"
