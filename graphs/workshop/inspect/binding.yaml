schema: delurio-graph/0
kind: binding
flow: workshop.inspect
scenarios:
  routine-return: { given: { reported: false }, open: /workshop/inspect }
  reported-fault: { given: { reported: true }, open: /workshop/inspect }
