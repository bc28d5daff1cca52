schema: delurio-graph/0
kind: needs
id: borrow.reserve
needs:
  - id: reserve-unaided
    need: A member can reserve a tool at any hour, with no volunteer involved.
    evidence: [{ scenario: first-loan }, { state: reserved }]
  - id: induction-for-saws
    need: Saws go only to members who have had the safety induction, as our insurance requires.
    evidence: [{ scenario: saw-without-induction }, { node: induction }]
  - id: explain-the-pause
    need: A paused member learns why before trying to reserve, and can pay on the spot.
    evidence: [{ scenario: unpaid-fees }, { state: settling }]
  - id: waiting-list
    need: A member can queue for a tool that is out.
    missing: We have not agreed how long the next member has to answer.
