schema: delurio-graph/0
kind: binding
flow: borrow.reserve
scenarios:
  first-loan: { given: { standing: good, inducted: false }, open: /tools }
  saw-without-induction: { given: { standing: good, inducted: false }, open: /tools/T-0310 }
  unpaid-fees: { given: { standing: paused, inducted: true }, open: /tools/T-0142 }
