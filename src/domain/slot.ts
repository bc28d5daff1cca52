import type { RawChild } from './raw-schema.ts';

/** What is known of one position in a sample, from every schema that describes it. */
export interface Slot {
  secret: boolean;
  /** The slot of a property. */
  inner(name: string): Slot;
  declares(name: string): boolean;
}

export const SECRET: Slot = { secret: true, inner: () => SECRET, declares: () => true };

/** A slot that is not secret itself. Its properties are looked into on demand, since schemas can recurse. */
export function openSlot(children: RawChild[], slotOf: (schemas: unknown[]) => Slot): Slot {
  const declared = new Map<string, unknown[]>();
  // A graph's patterns are never run, so each is taken to match.
  const patterned: unknown[] = [];
  const forOtherNames: unknown[] = [];
  for (const { keyword, name, value } of children) {
    if (keyword === 'patternProperties') patterned.push(value);
    else if (keyword === 'additionalProperties' || keyword === 'unevaluatedProperties')
      forOtherNames.push(value);
    else if (keyword === 'properties') {
      if (!declared.has(String(name))) declared.set(String(name), []);
      declared.get(String(name))!.push(value);
    }
  }
  const slots = new Map<string, Slot>();
  return {
    secret: false,
    declares: (name) => declared.has(name),
    inner(name) {
      return slots.getOrInsertComputed(name, () =>
        slotOf([...(declared.get(name) ?? forOtherNames), ...patterned]),
      );
    },
  };
}
