# One domain in four files. This one has the rules; the others have the records and actions of each area.
schema: delurio-graph/0
kind: domain
id: toolshed.api
title: Toolshed API
summary: The records behind the lending library, what can be done with them, and who may do it.
status: approved

policies:
  - actor: visitor
    read: [Tool]
    do: [listTools, createMember, sendEmailCode, checkEmailCode]
  - actor: member
    needs: a session
    where: the record is their own
    read: [Member, Tool, Loan, Fee, Payment]
    write: [Member, Loan, Payment]
    do: [activateMember, listTools, reserveTool, cancelLoan, openLocker, getLoan, extendLoan, startReturn, listFees, disputeFee, chargeCard, getPayment]
  - actor: volunteer
    needs: a session with the workshop role
    read: [Tool, Loan, Locker, Inspection]
    write: [Tool, Inspection]
    do: [findReturn, recordInspection, shelveTool, openRepair]
  - actor: steward
    needs: a session with the steward role
    read: [Member, Tool, Loan, Fee, Payment, Locker, Inspection]
    write: [Tool, Fee]
    do: [waiveFee, retireTool]
  - actor: locker bank
    needs: a signed request
    where: the locker is one of its own
    write: [Locker, Loan]
    do: [recordDoorEvent]

invariants:
  - id: one-borrower
    rule: A tool is in at most one loan that is reserved or out.
  - id: checked-between-loans
    rule: A returned tool is inspected before it can be reserved again.
  - id: late-fee-cap
    rule: Late fees on one loan never add up to more than the tool would cost to replace.
  - id: no-card-numbers
    rule: Card numbers go straight to the payment provider. Toolshed keeps only a token and the last four digits.
  - id: codes-expire
    rule: A locker code stops working when its loan is collected or cancelled.
    holds: false
    finding: SHED-212
    note: A locker bank that is offline keeps accepting a cancelled code until it reconnects.
