# yaml-language-server: $schema=../../schemas/runbook.json
title: A locker bank is offline
summary: Use this when a bank has been silent for ten minutes. Its keypad still works, so members can collect, but nobody can return a tool.

runbook:
  profile: P1
  capabilities: ['cli:shedctl']
  inputs:
    bank: { description: 'The locker bank: mill or library.', default: mill }
  steps:
    - id: pause
      kind: action
      title: Pause reservations and late fees
      risk: reversible-write
      tool: cli:shedctl
      command: shedctl bank pause {{inputs.bank}} --stop-late-fees
      rollback_ref: resume
      next: power

    - id: power
      kind: check
      title: Check that the bank has power
      tool: cli:shedctl
      command: shedctl bank power {{inputs.bank}} --json
      expect: The smart plug reports mains power.
      assert: { json_path: { path: $.supply, equals: mains } }
      on_fail: escalate:caretaker
      next: restart

    - id: restart
      kind: action
      title: Restart the controller
      risk: reversible-write
      tool: cli:shedctl
      command: shedctl bank power-cycle {{inputs.bank}}
      expect: The doors stay locked while it restarts.
      next: reconnect

    - id: reconnect
      kind: wait
      title: Wait for it to report in
      until: The bank sends a heartbeat.
      timeout: 5m
      retry: { max: 2, target: restart }
      on_fail: escalate:supplier
      next: backlog

    - id: backlog
      kind: decision
      title: Look at its queue of door events
      tool: cli:shedctl
      command: shedctl bank queue {{inputs.bank}} --watch
      question: What is the queue doing?
      branches: { 'Not moving': reset, default: resume }

    - id: reset
      kind: action
      title: Wipe and reload the controller
      risk: destructive
      requires_approval: true
      tool: cli:shedctl
      command: shedctl bank reset {{inputs.bank}} --discard-queue
      expect: Queued door events are lost, so a steward must check today's loans by hand.
      on_fail: escalate:supplier
      next: resume

    - id: resume
      kind: action
      title: Resume reservations and late fees
      risk: reversible-write
      tool: cli:shedctl
      command: shedctl bank resume {{inputs.bank}}
      next: end:success

    - { id: caretaker, kind: escalate, title: Ask for the fuse box to be checked, to: The building's caretaker }
    - { id: supplier, kind: escalate, title: Book an engineer, to: The locker supplier's support line }
