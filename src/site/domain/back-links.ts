import { ofKind, type FlowGraph } from '../../book/graphs.ts';
import { referencesOf } from '../../domain/domain-diagram.ts';
import type { Domain, Policy } from '../../domain/model.ts';
import type { FlowState } from '../../flow/model.ts';
import { perSite, type Site } from '../site.ts';
import { sectionId } from '../urls.ts';
import { actionId, entityId, fieldId, refusalId } from './links.ts';

export interface Use {
  flow: FlowGraph;
  state: FlowState;
  /** For a refusal, the class that the state puts it in. */
  failureClass?: string;
}

/** Who points at each thing of a domain, by the thing's element id. */
export interface BackLinks {
  flows: FlowGraph[];
  /** The states that invoke an action, class a refusal, or show a field. */
  uses: Map<string, Use[]>;
  referrers: Map<string, string[]>;
  returnedBy: Map<string, string[]>;
  callers: Map<string, Policy[]>;
}

export const policyId = ({ element }: Policy): string => sectionId('policy', ...element.split('/').slice(1));

function index<Value>(pairs: (readonly [string, Value])[]): Map<string, Value[]> {
  const groups = Map.groupBy(pairs, ([id]) => id);
  return new Map(Array.from(groups, ([id, own]) => [id, own.map(([, value]) => value)]));
}

function usesIn(flow: FlowGraph): (readonly [string, Use])[] {
  const uses: (readonly [string, Use])[] = [];
  const held = index(
    (flow.ui?.nodes ?? []).flatMap(({ holds, listedIn }) =>
      holds ? listedIn.map((id) => [id, holds] as const) : [],
    ),
  );
  for (const state of flow.states) {
    const { invoke, failures } = state;
    const fields = held
      .get(state.id)
      ?.flatMap(({ entity, field }) => [entityId(entity), fieldId(entity, field)]);
    for (const id of new Set(fields)) uses.push([id, { flow, state }]);
    if (invoke?.kind !== 'action') continue;
    uses.push([actionId(invoke.name), { flow, state }]);
    for (const { name, codes } of failures?.classes ?? []) {
      for (const { code } of codes)
        uses.push([refusalId(failures!.from, code), { flow, state, failureClass: name }]);
    }
  }
  return uses;
}

// Worked out from the Book as it is published, so that a flow that was filtered out is never named.
const allBackLinks = perSite(({ book }) => {
  const flowsByDomain = Map.groupBy(ofKind(book.graphs, 'flow'), ({ domain }) => domain?.id);
  return new Map(
    ofKind(book.graphs, 'domain').map((domain): [string, BackLinks] => {
      const { id, entities, actions, policies } = domain;
      const flows = flowsByDomain.get(id) ?? [];
      const references = entities.flatMap((entity) =>
        Array.from(referencesOf(domain, entity).keys(), (target) => [entityId(target), entity.name] as const),
      );
      const returns = actions.flatMap(({ name, result }) =>
        result?.returns === undefined ? [] : [[entityId(result.returns), name] as const],
      );
      const calls = policies.flatMap((policy) =>
        policy.do.map((action) => [actionId(action), policy] as const),
      );
      return [
        id,
        {
          flows,
          uses: index(flows.flatMap(usesIn)),
          referrers: index(references),
          returnedBy: index(returns),
          callers: index(calls),
        },
      ];
    }),
  );
});

export const backLinksOf = (site: Site, domain: Domain): BackLinks => allBackLinks(site).get(domain.id)!;
