/** The nodes that `origins` lead to, each with the node before it. Earlier exits are followed first. */
export function walkFrom(
  origins: readonly string[],
  exitsOf: (id: string) => readonly string[],
): Map<string, string | undefined> {
  const cameFrom = new Map<string, string | undefined>();
  const waiting = origins.map((id): [string, string?] => [id]).toReversed();
  while (waiting.length > 0) {
    const [id, before] = waiting.pop()!;
    if (cameFrom.has(id)) continue;
    cameFrom.set(id, before);
    for (const exit of exitsOf(id).toReversed()) waiting.push([exit, id]);
  }
  return cameFrom;
}

/** The way from `start` to the first of `goals` that it reaches, both included; empty if it reaches none. */
export function firstWay(
  start: string,
  goals: readonly string[],
  exitsOf: (id: string) => readonly string[],
): string[] {
  const cameFrom = walkFrom([start], exitsOf);
  const way: string[] = [];
  for (let id = goals.find((goal) => cameFrom.has(goal)); id !== undefined; id = cameFrom.get(id)) {
    way.push(id);
  }
  return way.toReversed();
}

/** Tells whether a step from one node to another is part of `way`. */
export function followsWay(way: readonly string[]): (from: string, to: string) => boolean {
  const after = new Map(way.map((id, index) => [id, way[index + 1]]));
  return (from, to) => after.get(from) === to;
}
