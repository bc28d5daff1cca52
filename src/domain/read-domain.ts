import type { RuleId } from '../findings/rules/index.ts';
import { findCitations, isKnownFormat, readHeader } from '../read/graph.ts';
import { conformed, type Reader } from '../read/reader.ts';
import { domainSchema, type EntityData } from '../read/schemas/domain.ts';
import { maskSamples } from './mask.ts';
import { mergeParts, reportTwice } from './merge-parts.ts';
import type { Domain, Entity, Invariant, Policy } from './model.ts';
import { readAction, writes } from './read-action.ts';
import { readSchema } from './read-schema.ts';
import { anchored, checkName, readRemarks, type DomainReading, type Known } from './reading.ts';

/** Reads the parts of one domain, given in merging order. */
export function readDomain(reader: Reader, paths: [string, ...string[]]): Domain | undefined {
  const { report } = reader;
  const trees = paths
    .flatMap((path) => reader.yamlTree(path) ?? [])
    .filter((tree) => isKnownFormat(tree, report));
  if (trees.length === 0) return undefined;
  if (trees.length < paths.length) {
    // The unread part may be the one that marks a field as secret, so nothing of the others is quoted.
    const named = trees.find(({ data }) => typeof data.id === 'string');
    if (named) readHeader(reader, 'domain', named);
    return undefined;
  }
  const merged = mergeParts(trees, report);
  maskSamples(merged);
  const file = conformed(merged.tree, domainSchema, report);
  const { data } = file;
  const header = readHeader(reader, 'domain', file);
  const reading: DomainReading = {
    file,
    report,
    anchors: header.anchors,
    entities: { names: new Set(Object.keys(data.entities ?? {})), what: 'an entity of this domain' },
    actions: { names: new Set(Object.keys(data.actions ?? {})), what: 'an action of this domain' },
  };
  const { source } = anchored(reading, data, 'domain');
  const policies = readPolicies(reading);
  const givenToWriters = new Set(policies.flatMap((policy) => (policy.write.length > 0 ? policy.do : [])));
  return {
    ...header,
    source,
    parts: merged.parts,
    citations: findCitations(file),
    entities: file.entries(data.entities).map(([name, entity]) => readEntity(reading, name, entity ?? {})),
    actions: file.entries(data.actions).map(([name, written]) => {
      const action = readAction(reading, name, written ?? {});
      return { ...action, writes: writes(action, givenToWriters.has(name)) };
    }),
    policies,
    invariants: readInvariants(reading),
  };
}

/** The list under `key`, with each name in it checked. */
function namesUnder<Key extends string>(
  { file, report }: DomainReading,
  rule: RuleId,
  known: Known | undefined,
  holder: { [key in Key]?: string[] },
  key: Key,
  owner: string,
): string[] {
  const list: string[] = holder[key] ?? [];
  list.forEach((name, index) => {
    if (known)
      checkName(report, rule, known, {
        key,
        name,
        place: file.placeOf(list, index),
        element: `${owner}/${key}/${name}`,
      });
  });
  return [...new Set(list)];
}

function readEntity(reading: DomainReading, name: string, data: EntityData): Entity {
  const { file } = reading;
  const element = `entities/${name}`;
  const known = data.fields && { names: new Set(Object.keys(data.fields)), what: `a field of ${name}` };
  const key = namesUnder(reading, 'field-unknown', known, data, 'key', element);
  return {
    name,
    ...readRemarks(reading, data, name, element),
    fields:
      data.fields &&
      file.entries(data.fields).map(([field, schema]) => ({
        name: field,
        schema: readSchema(reading, schema, `${element}/fields/${field}`),
      })),
    required: namesUnder(reading, 'field-unknown', known, data, 'required', element),
    key: !data.key && known?.names.has('id') ? ['id'] : key,
    lifecycle: data.lifecycle ?? [],
    examples: (data.examples ?? []).map((record) => file.entries(record)),
    place: file.placeOfKey(file.data.entities, name),
  };
}

function readPolicies(reading: DomainReading): Policy[] {
  // Counted by actor, so that adding a policy for another actor renames none.
  const counts = new Map<string, number>();
  return (reading.file.data.policies ?? []).map((policy) => {
    const { actor, needs, where } = policy;
    const count = counts.get(actor) ?? 0;
    counts.set(actor, count + 1);
    const element = `policies/${actor}/${count}`;
    return {
      ...anchored(reading, policy, element),
      actor,
      needs,
      where,
      read: namesUnder(reading, 'policy-unknown', reading.entities, policy, 'read', element),
      write: namesUnder(reading, 'policy-unknown', reading.entities, policy, 'write', element),
      do: namesUnder(reading, 'policy-unknown', reading.actions, policy, 'do', element),
    };
  });
}

function readInvariants(reading: DomainReading): Invariant[] {
  const { file, report } = reading;
  const invariants = new Map<string, Invariant>();
  for (const data of file.data.invariants ?? []) {
    const { id, rule, spec, holds, finding, note } = data;
    const element = `invariants/${id}`;
    const place = file.placeOf(data, 'id');
    const first = invariants.get(id)?.place;
    if (!first) {
      invariants.set(id, {
        ...anchored(reading, data, element),
        id,
        rule,
        spec,
        knownBroken: holds === false,
        finding,
        note,
        place,
      });
    } else if (first.file === place.file) {
      report('schema', place, `The invariant id "${id}" is given twice, and the first stays.`, { element });
    } else reportTwice(report, `The invariant "${id}"`, element, place, first);
  }
  return [...invariants.values()];
}
