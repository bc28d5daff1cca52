# yaml-language-server: $schema=../../../schemas/flow.json
schema: delurio-graph/0
kind: flow
id: borrow.reserve
title: Reserve a tool
summary: A member picks a tool and gets a locker to collect it from. Saws need a safety induction, and unpaid fees come first.
status: approved
domain: toolshed.api

scope:
  shows: From the list of tools to a confirmed reservation.
  world: open
  outOfView: [Searching and filtering, Booking a safety induction]

decisions:
  waitingList:
    question: Should a member who just missed a tool be able to queue for it?
    recommend: Yes. Hold it for the next member for twelve hours, then move on.
    affects: [taken]

context:
  standing:
    values: [good, paused]
    initial: any
    say: { good: the member may borrow, paused: the member has unpaid fees }
  inducted:
    values: [false, true]
    initial: any
    say: { 'false': they have not had the safety induction, 'true': they have had the safety induction }
  tool: { values: [drill, ladder, saw], initial: drill }

guards:
  paused: "standing == 'paused'"
  needsInduction: "tool == 'saw' and not inducted"

effects:
  pickTool: { set: { tool: row.kind } }
  clearFees: { set: { standing: good } }

failures:
  reserving:
    from: reserveTool
    taken: [TOOL_TAKEN]
    unavailable: [NO_LOCKER_FREE, network, timeout, 5xx]

main:
  given: { standing: good, inducted: false }
  events: [VIEW, RESERVE, CONFIRM, DONE, COLLECT]

initial: browsing
states:
  browsing:
    title: Choosing a tool
    description: Only tools that are on the shelf and have passed inspection are listed.
    by: human
    on:
      VIEW: { target: tool, effect: [pickTool] }
      NAVIGATE: { target: left, say: leaves the page }

  tool:
    title: Looking at a tool
    description: If something stands in the way of borrowing it, the page says so here, before the member commits.
    by: human
    on:
      RESERVE: { target: confirming, guard: not paused and not needsInduction }
      SETTLE: { target: settling, guard: paused }
      BACK: browsing

  settling:
    title: Settling fees
    invoke: { flow: members.fees }
    on:
      DONE: { target: tool, effect: [clearFees], say: the fees are paid }
      FAIL.unpaid: { target: tool, say: the fees are still owed }

  confirming:
    title: Confirming
    by: human
    on:
      CONFIRM: reserving
      CANCEL: tool

  reserving:
    title: Holding the tool
    description: The tool and a locker are held together, or not at all.
    invoke: { action: reserveTool }
    on:
      DONE: { target: reserved, say: a locker is assigned }
      FAIL.taken: { target: taken, say: someone else got there first }
      FAIL.unavailable: { target: notReserved, say: it cannot be held right now }

  notReserved:
    title: Could not reserve
    by: human
    on:
      CONFIRM: reserving
      CANCEL: tool

  taken:
    title: Just missed it
    by: human
    on:
      BACK: browsing

  reserved:
    title: Reserved
    description: The locker code is also sent by email.
    by: human
    on:
      COLLECT: { target: ready, starts: { flow: borrow.collect } }

  ready: { title: Ready to collect, type: final, redirect: success, carries: [loan] }
  left: { title: Left without reserving, type: final, leavesPage: true }

assertions:
  - id: saws-need-induction
    say: Nobody reserves a saw without the safety induction.
    never: "state == 'reserving' and needsInduction"
  - id: fees-come-first
    say: A paused member cannot reserve until their fees are paid.
    never: "state == 'reserving' and paused"
