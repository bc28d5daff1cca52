import { ofKind } from '../../book/graphs.ts';
import { perSite } from '../site.ts';

/** One flow starting or waiting for another, both published. */
export interface FlowLink {
  from: string;
  to: string;
  how: 'starts' | 'invokes';
  /** The first state of `from` that does it. */
  state: string;
}

export const flowLinksOf = perSite((site) => {
  const links = new Map<string, FlowLink>();
  for (const { id: from, states } of ofKind(site.book.graphs, 'flow')) {
    const add = (how: FlowLink['how'], to: string | undefined, state: string): void => {
      const key = `${from} ${how} ${to}`;
      if (to && site.graph('flow', to) && !links.has(key)) links.set(key, { from, to, how, state });
    };
    for (const { id, invoke, transitions } of states) {
      if (invoke?.kind === 'flow') add('invokes', invoke.name, id);
      for (const { starts } of transitions) add('starts', starts?.flow, id);
    }
  }
  const all = [...links.values()];
  return { all, outgoing: Map.groupBy(all, ({ from }) => from), incoming: Map.groupBy(all, ({ to }) => to) };
});
