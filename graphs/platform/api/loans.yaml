schema: delurio-graph/0
kind: domain
id: toolshed.api

entities:
  Tool:
    key: [tag]
    required: [tag, name, state]
    fields:
      tag: { type: string, pattern: '^T-[0-9]{4}$', note: Engraved on the tool. }
      name: { type: string }
      needsInduction: { type: boolean }
      replacementCents: { type: integer, sensitivity: internal }
      state: { type: string, enum: [shelved, lent, returned, repair, retired] }
    lifecycle:
      - 'shelved -> lent: a member reserves it'
      - 'lent -> returned: back in a locker'
      - 'returned -> shelved: passes inspection'
      - 'returned -> repair: fails inspection'
      - 'repair -> shelved: mended and tested'
      - 'repair -> retired: beyond repair'
    examples:
      - { tag: T-0142, name: Cordless drill, needsInduction: false, replacementCents: 11000, state: shelved }

  Loan:
    required: [id, memberId, toolTag, state]
    fields:
      id: { type: string }
      memberId: { type: string, references: Member }
      toolTag: { type: string, references: Tool }
      lockerId: { type: string, references: Locker }
      lockerCode: { type: string, sensitivity: credential, note: Opens the locker from its keypad. }
      dueOn: { type: string, format: date }
      extensions: { type: integer, minimum: 0, maximum: 2 }
      state: { type: string, enum: [reserved, out, returned, cancelled] }
    lifecycle:
      - 'reserved -> out: collected'
      - 'reserved -> cancelled: cancelled or not collected'
      - 'out -> returned: the locker door closes'
    examples:
      - { id: loan_5310, memberId: mem_204, toolTag: T-0142, lockerId: mill-07, lockerCode: '905 316', dueOn: '2027-05-15', extensions: 0, state: out }

actions:
  listTools:
    summary: List the tools that are free on a day.
    route: GET /tools
    query: { type: object, properties: { from: { type: string, format: date } } }
    result: { type: array, returns: Tool }

  reserveTool:
    summary: Hold a tool, and a locker to collect it from.
    route: POST /loans
    needs: a session
    body:
      type: object
      required: [toolTag, from]
      properties:
        toolTag: { type: string, references: Tool }
        from: { type: string, format: date }
    result: { status: 201, returns: Loan }
    refusals:
      TOOL_TAKEN: { status: 409, note: Someone else reserved it first. }
      NO_LOCKER_FREE: { status: 409 }
      MEMBER_PAUSED: { status: 403 }
      INDUCTION_NEEDED: { status: 403 }
    sideEffects: ['email:locker-code']

  getLoan:
    summary: Read a loan, and whether anyone is waiting for its tool.
    route: GET /loans/{id}
    needs: a session
    result: { returns: Loan }

  cancelLoan:
    summary: Give up a reservation.
    route: DELETE /loans/{id}
    needs: a session
    result: { status: 204 }

  openLocker:
    summary: Unlatch the locker of a loan.
    route: POST /loans/{id}/unlatch
    needs: a session
    result: { status: 202 }
    refusals:
      DOOR_STUCK: { status: 409 }
      BANK_OFFLINE: { status: 503, note: The keypad still works. }
    sideEffects: ['audit:locker-opened']

  extendLoan:
    summary: Move the due date on by a week.
    route: POST /loans/{id}/extensions
    needs: a session
    result: { returns: Loan }
    refusals:
      TOOL_WANTED: { status: 409, note: Another member has reserved it. }
      EXTENDED_TWICE: { status: 409 }

  startReturn:
    summary: Open an empty locker for a tool that is coming back.
    route: POST /loans/{id}/return
    needs: a session
    body: { type: object, properties: { fault: { type: string, maxLength: 500 } } }
    result: { status: 202, returns: Locker }
    refusals:
      NO_LOCKER_FREE: { status: 409 }
      BANK_OFFLINE: { status: 503 }

  joinWaitingList:
    summary: Ask to be told when a tool comes back.
    route: POST /tools/{tag}/waiting-list
    planned: Waits on a decision about how long the next member has to answer.
