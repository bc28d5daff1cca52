schema: delurio-graph/0
kind: needs
id: borrow.return
needs:
  - id: report-a-fault
    need: A member can report a fault while returning a tool.
    evidence: [{ scenario: on-time }, { node: fault }]
  - id: return-before-paying
    need: A late tool can be returned without paying first.
    evidence: [{ scenario: three-days-late }, { state: receipt }]
  - id: suggest-another-bank
    need: When every locker is full, the member is pointed to the nearest bank with room.
    missing: Locker banks do not yet report how many doors are free.
