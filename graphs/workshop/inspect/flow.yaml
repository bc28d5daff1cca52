schema: delurio-graph/0
kind: flow
id: workshop.inspect
title: Check a returned tool
summary: A volunteer counts the parts, cleans the tool and tests it. It goes back on the shelf only if it is complete and safe.
status: approved
domain: toolshed.api

scope:
  shows: One tool, from the returns trolley to the shelf or the repair rack.
  world: closed
  outOfView: [Emptying the lockers, The repair itself]

decisions:
  lendIncomplete:
    question: Should a tool that lacks only a small part go back on the shelf?
    recommend: Not yet. First mark which parts are essential on each tool's list.
    affects: [missingPart, sorting]
  secondTester:
    question: Should saws be tested by two volunteers?
    recommend: Only after a repair. Most Saturdays we have one trained tester.
    affects: [safetyTest]

context:
  reported:
    values: [false, true]
    initial: any
    say: { 'false': the borrower reported no fault, 'true': the borrower reported a fault }
  powered: { values: [true, false], initial: true }
  complete: { values: [true, false], initial: true }
  safety: { values: [untested, passed, failed], initial: untested }
  works: { values: [untried, 'yes', 'no'], initial: untried }

guards:
  faultReported: reported
  safe: "not powered or safety == 'passed'"
  fitToLend: "complete and safe and works == 'yes'"

effects:
  readTool: { havoc: [powered] }
  markIncomplete: { set: { complete: false } }
  passTest: { set: { safety: passed } }
  failTest: { set: { safety: failed } }
  markWorking: { set: { works: 'yes' } }
  markBroken: { set: { works: 'no' } }

failures:
  lookingUp:
    from: findReturn
    noReturn: [TAG_UNKNOWN, STILL_OUT]
  saving:
    from: recordInspection
    offline: [network, timeout, 5xx]

main:
  given: { reported: false }
  events: [LOOK_UP, DONE, COMPLETE, CLEANED, PASS, WORKS, DONE, DONE]

initial: scanning
states:
  scanning:
    title: Reading the tag
    by: human
    on:
      LOOK_UP: lookingUp
      NAVIGATE: { target: left, say: ends the shift }

  lookingUp:
    title: Finding the loan
    invoke: { action: findReturn }
    on:
      DONE:
        - { guard: faultReported, target: readingReport, effect: [readTool], say: a fault was reported }
        - { target: counting, effect: [readTool], say: nothing was reported }
      FAIL.noReturn: { target: unknownTag, say: no return has this tag }

  unknownTag:
    title: Tag not recognised
    by: human
    on:
      LOOK_UP: lookingUp

  readingReport:
    title: Reading the borrower's report
    by: human
    on:
      START: counting

  counting:
    title: Counting the parts
    by: human
    on:
      COMPLETE: cleaning
      MISSING: missingPart

  missingPart:
    title: Noting a missing part
    description: The borrower is charged what the part costs us, and can question the fee.
    by: human
    on:
      CONFIRM: { target: cleaning, effect: [markIncomplete] }
      CANCEL: counting

  cleaning:
    title: Cleaning
    by: human
    includes: [Brush off dust, Oil bare steel, Put batteries on charge]
    on:
      CLEANED:
        - { guard: powered, target: safetyTest }
        - { target: trying }

  safetyTest:
    title: Electrical safety test
    description: Anything with a plug or a charger is tested after every loan.
    by: human
    on:
      PASS: { target: trying, effect: [passTest] }
      UNSAFE: { target: describingFault, effect: [failTest] }

  trying:
    title: Trying it out
    by: human
    on:
      WORKS: { target: saving, effect: [markWorking] }
      BROKEN: { target: describingFault, effect: [markBroken] }

  describingFault:
    title: Describing the fault
    by: human
    on:
      SAVE: saving

  saving:
    title: Saving the inspection
    invoke: { action: recordInspection }
    on:
      DONE: { target: sorting, say: it is saved }
      FAIL.offline: { target: unsaved, say: the workshop is offline }

  unsaved:
    title: Waiting for a connection
    by: human
    on:
      RETRY: saving

  sorting:
    title: Fit to lend?
    always:
      - { guard: fitToLend, target: shelving, say: complete and safe }
      - { target: queueing, say: needs work }

  shelving:
    title: Listing it again
    invoke: { action: shelveTool }
    on:
      DONE: { target: shelved, say: members can reserve it }

  queueing:
    title: Queueing a repair
    invoke: { action: openRepair }
    on:
      DONE: { target: inRepair, say: it leaves the catalogue }

  shelved: { title: Back on the shelf, type: final, redirect: success }
  inRepair: { title: On the repair rack, type: final }
  left: { title: Shift over, type: final, leavesPage: true }

assertions:
  - id: tested-before-lending
    say: No power tool goes back on the shelf without passing the safety test.
    never: "state == 'shelved' and powered and safety != 'passed'"
  - id: unsafe-stays-off
    say: A volunteer is never asked to switch on a tool that has not passed the test.
    never: "state == 'trying' and not safe"
  - id: complete-on-the-shelf
    say: Every tool on the shelf has all its parts.
    never: "state == 'shelved' and not complete"
