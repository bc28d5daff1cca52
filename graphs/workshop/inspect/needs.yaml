schema: delurio-graph/0
kind: needs
id: workshop.inspect
needs:
  - id: test-on-record
    need: Every safety test is recorded against the tool, with who ran it.
    evidence: [{ scenario: routine-return }, { state: safetyTest }]
  - id: see-the-report
    need: The volunteer reads the borrower's report before touching the tool.
    evidence: [{ scenario: reported-fault }, { state: readingReport }]
  - id: work-offline
    need: An inspection survives the workshop's connection dropping.
    evidence: [{ state: unsaved }]
    missing: The tablet does not store answers yet, so they are lost on reload.
  - id: photograph-damage
    need: A volunteer can attach a photo of damage, in case the borrower questions a fee.
    missing: We have nowhere to store photos.
