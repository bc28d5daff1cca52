schema: delurio-graph/0
kind: domain
id: toolshed.api

entities:
  Locker:
    required: [id, bank, door]
    fields:
      id: { type: string }
      bank: { type: string, enum: [mill, library] }
      size: { type: string, enum: [small, tall] }
      door: { type: string, enum: [shut, open, stuck] }

  Inspection:
    required: [id, loanId, volunteerId]
    fields:
      id: { type: string }
      loanId: { type: string, references: Loan }
      volunteerId: { type: string, references: Member }
      complete: { type: boolean, note: Every part on the tool's list came back. }
      safetyTest: { type: string, enum: [passed, failed, skipped] }
      notes: { type: string, sensitivity: internal }

actions:
  findReturn:
    summary: Find the returned loan of a tool.
    route: GET /tools/{tag}/return
    needs: the workshop role
    result: { returns: Loan }
    refusals:
      TAG_UNKNOWN: { status: 404 }
      STILL_OUT: { status: 409 }

  recordInspection:
    summary: Save what a volunteer found.
    route: POST /inspections
    needs: the workshop role
    result: { status: 201, returns: Inspection }
    sideEffects: [A missing part adds a fee to the borrower's account.]

  shelveTool:
    summary: Make a tool available again.
    route: POST /tools/{tag}/shelve
    needs: the workshop role
    result: { returns: Tool }

  openRepair:
    summary: Take a tool out of the catalogue and queue it for repair.
    route: POST /tools/{tag}/repairs
    needs: the workshop role
    result: { status: 201, returns: Tool }

  retireTool:
    summary: Remove a tool for good.
    route: DELETE /tools/{tag}
    needs: the steward role
    result: { status: 204 }
    sideEffects: ['audit:tool-retired']

  recordDoorEvent:
    summary: Report that a locker door opened or closed.
    route: POST /hooks/lockers
    needs: a signed request
    body:
      type: object
      required: [eventId, lockerId, door]
      properties:
        eventId: { type: string }
        lockerId: { type: string, references: Locker }
        door: { type: string, enum: [shut, open, stuck] }
    result: { returns: Loan }
    refusals:
      BAD_SIGNATURE: { status: 401 }
      LOCKER_UNKNOWN: { status: 404 }
