import type { Action, Domain, Entity } from './model.ts';

export interface Names {
  entities: ReadonlyMap<string, Entity>;
  actions: ReadonlyMap<string, Action>;
}

const known = new WeakMap<Domain, Names>();

/** A domain's entities and actions by name, indexed once for all the flows that ask. */
export function namesOf(domain: Domain): Names {
  if (!known.has(domain)) {
    known.set(domain, {
      entities: new Map(domain.entities.map((entity) => [entity.name, entity])),
      actions: new Map(domain.actions.map((action) => [action.name, action])),
    });
  }
  return known.get(domain)!;
}
