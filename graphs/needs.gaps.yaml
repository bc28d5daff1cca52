schema: delurio-graph/0
kind: gaps
id: toolshed
gaps:
  borrow.reserve: [waiting-list]
  borrow.return: [suggest-another-bank]
  workshop.inspect: [work-offline, photograph-damage]
