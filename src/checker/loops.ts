import { isAutomatic, stateOf } from '../flow/step.ts';
import { witness, type Inquiry } from './inquiry.ts';
import type { Edge } from './relation.ts';
import { NONE } from './sets.ts';
import type { Region } from './state-space.ts';
import { listed, situationOf, stepsOf } from './telling.ts';

/** Reports each group of `always` states that can pass a configuration round for ever. */
export function checkAlwaysLoops(inquiry: Inquiry): void {
  const { flow, space, report } = inquiry;
  const { relation, sets } = space;
  const looping: Region = new Map([...space.reached].filter(([id]) => isAutomatic(stateOf(flow, id))));
  const links = new Map([...looping.keys()].map((id) => [id, { into: [] as Edge[], out: [] as Edge[] }]));
  for (const [id, { out }] of links) {
    for (const edge of relation.from(id).edges.filter(({ target }) => links.has(target))) {
      out.push(edge);
      links.get(edge.target)!.into.push(edge);
    }
  }
  const neighboursOf = (id: string): string[] => {
    const { into, out } = links.get(id)!;
    return [...into.map(({ source }) => source), ...out.map(({ target }) => target)];
  };

  // Drop what has no predecessor or no successor among the rest, until only loops are left.
  const pending = new Set(looping.keys());
  for (const id of pending) {
    pending.delete(id);
    const set = looping.get(id)!;
    if (set === NONE) continue;
    const { into, out } = links.get(id)!;
    const entered = sets.and(
      set,
      sets.union(into.map((edge) => relation.after(edge, looping.get(edge.source)!))),
    );
    const kept =
      entered && sets.union(out.map((edge) => relation.before(edge, looping.get(edge.target)!, entered)));
    if (kept === set) continue;
    looping.set(id, kept);
    for (const neighbour of neighboursOf(id)) pending.add(neighbour);
  }

  const unreported = new Set(flow.states.map(({ id }) => id).filter((id) => looping.get(id)));
  for (const first of unreported) {
    const group = new Set([first]);
    for (const id of group) {
      unreported.delete(id);
      for (const neighbour of neighboursOf(id)) if (unreported.has(neighbour)) group.add(neighbour);
    }
    const path = witness(
      inquiry,
      [...group].map((id) => [id, looping.get(id)!]),
    )!;
    const names = listed([...group].map((id) => `"${id}"`));
    const message = `"always" can go round ${names} for ever, ${situationOf(flow, path)}.`;
    report('always-loop', stateOf(flow, first).place, message, {
      element: `states/${first}`,
      notes: stepsOf(flow, path),
    });
  }
}
