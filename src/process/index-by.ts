/** Looks items up by a key that several may share, or none. */
export function indexBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): (key: string) => Item[] {
  const groups = Map.groupBy(items, keyOf);
  return (key) => groups.get(key) ?? [];
}
