schema: delurio-graph/0
kind: binding
flow: borrow.return
scenarios:
  on-time: { given: { late: false }, open: /loans/loan_5310/return }
  three-days-late: { given: { late: true }, open: /loans/loan_5288/return }
