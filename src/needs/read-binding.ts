import type { Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { besideFile, conformed, type Reader } from '../read/reader.ts';
import { bindingSchema } from '../read/schemas/binding.ts';
import { isMap } from '../read/tree.ts';
import { parseYaml } from '../read/yaml.ts';

const KEYS = Object.keys(bindingSchema.shape);
const ignore: Report = () => {};

/**
 * Holds a binding to its schema. Bindings hold passwords and findings are published, so a message gives the
 * place and the format's own key, and nothing that the file says: a slip can turn a value into a key.
 */
export function checkBinding(reader: Reader, path: string): void {
  const text = reader.text(path);
  if (text === undefined) return;
  const tree = parseYaml(text, path, (rule, place) =>
    reader.report(rule, place, 'This is not valid YAML. Check the quotes, indentation and repeated keys.'),
  );
  if (!tree) return;
  if (!isMap(tree.data)) {
    reader.report('schema', tree.placeAt(0), 'A binding must be a map of keys to values.');
    return;
  }
  const { data } = tree;
  conformed(tree as Parameters<typeof conformed>[0], bindingSchema, (rule, place, _message, detail) => {
    const key = detail?.element?.split('/')[0] ?? '';
    if (!KEYS.includes(key)) {
      reader.report(rule, place, `A binding has no such key.${didYouMean(key, KEYS)}`, {
        element: 'binding',
      });
      return;
    }
    const message =
      key in data
        ? `This is not what a binding takes under "${key}".`
        : `This binding lacks the key "${key}".`;
    reader.report(rule, place, message, { element: `binding/${key}` });
  });
}

/** All that is taken from a binding and those it extends. */
export interface Binding {
  /** The id of the graph that it drives. */
  drives?: unknown;
  scenarios: Set<string>;
  /** Whether it, and each one it extends, could be read. */
  whole: boolean;
}

export function readBinding(reader: Reader, path: string): Binding {
  const binding: Binding = { scenarios: new Set(), whole: false };
  const seen = new Set<string>();
  for (let next = path; !seen.has(next);) {
    seen.add(next);
    const data = reader.yamlTree(next, { report: ignore })?.data;
    if (!data) break;
    binding.drives ??= data.flow ?? data.nav;
    if (isMap(data.scenarios)) for (const name of Object.keys(data.scenarios)) binding.scenarios.add(name);
    if (typeof data.extends !== 'string') return { ...binding, whole: true };
    next = besideFile(next, data.extends);
  }
  return binding;
}

/** Why the binding does not back a scenario of this flow, or nothing if it does. */
export function scenarioFault(
  binding: Binding,
  name: string,
  scenario: string,
  flow: string,
): string | undefined {
  if ((binding.drives ?? flow) !== flow) return `"${name}" is not a binding of the flow "${flow}".`;
  if (binding.scenarios.has(scenario)) return undefined;
  return binding.whole
    ? `"${name}" has no scenario "${scenario}".`
    : `The scenario "${scenario}" is not found: "${name}", or a binding that it extends, cannot be read.`;
}
