import { APPLICATORS } from '../read/schemas/domain.ts';
import { isMap, type Key, type Tree } from '../read/tree.ts';

/** A JSON Schema as it was parsed, which may not fit its own schema yet. */
export type RawSchema = Record<string, unknown>;

export interface RawChild {
  keyword: string;
  name?: Key;
  value: unknown;
}

/** The schemas directly inside `schema`, in written order. */
export function childrenOf(tree: Tree, schema: RawSchema): RawChild[] {
  return tree.entries(schema).flatMap(([keyword, value]): RawChild[] => {
    const holds = APPLICATORS.get(keyword);
    if (holds === undefined) return [];
    if (Array.isArray(value)) return value.map((item, name) => ({ keyword, name, value: item }));
    if (holds !== 'map' || !isMap(value)) return [{ keyword, value }];
    return tree.entries(value).map(([name, item]) => ({ keyword, name, value: item }));
  });
}

/** The keys that a `$ref` such as `#/$defs/address` goes through, if it points inside its own schema. */
export function pointerKeys(ref: string): string[] | undefined {
  if (ref !== '#' && !ref.startsWith('#/')) return undefined;
  return ref
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** The entity that a `$ref` names, bare or as OpenAPI does. */
export const entityNamedBy = (ref: string): string => ref.replace(/^#\/components\/schemas\//, '');
