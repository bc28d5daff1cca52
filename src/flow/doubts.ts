import { namesIn } from '../expression/expression.ts';
import { parseExpression } from '../expression/parse.ts';
import type { Dropped } from '../read/conform.ts';
import { isMap } from '../read/tree.ts';

const BEHAVIOURAL_ROOT_KEYS = new Set(['context', 'guards', 'effects', 'initial', 'states']);
const BEHAVIOURAL_STATE_KEYS = new Set(['on', 'always', 'type']);
const DISPLAY_TRANSITION_KEYS = new Set(['say', 'source', 'starts']);
/** Unknown on a transition, but plainly words about it. */
const PROSE_KEYS = new Set(['title', 'description', 'label', 'note', 'comment']);

/** Whether the machine as written may differ from the one that loaded. `names` are all that it declares. */
export function couldChangeBehaviour(dropped: Dropped, names: ReadonlySet<string>): boolean {
  const { path, unknown, value } = dropped;
  const meant = (unknown?.likely ? [...path.slice(0, -1), unknown.likely] : path).map(String);
  const isStranger = unknown !== undefined && unknown.likely === undefined;
  const [section, , part] = meant;

  if (meant.length === 1) {
    return isStranger ? speaksOfMachine(value, names) : BEHAVIOURAL_ROOT_KEYS.has(section!);
  }
  if (section === 'assertions') return isStranger && speaksOfMachine(value, names);
  if (section === 'context') return isStranger ? speaksOfMachine(value, names) : part !== 'say';
  if (section !== 'states') return BEHAVIOURAL_ROOT_KEYS.has(section!);
  if (part === undefined) return true;
  if (meant.length === 3 && isStranger) return speaksOfMachine(value, names);
  if (!BEHAVIOURAL_STATE_KEYS.has(part)) return false;
  if (meant.slice(4).some((key) => DISPLAY_TRANSITION_KEYS.has(key))) return false;
  if (isStranger && PROSE_KEYS.has(meant.at(-1)!)) return false;
  // The tail of a sentence that a comma cut off is a key with no value.
  return !(isStranger && value === null && /\s/.test(meant.at(-1)!));
}

/** A stray `owner: payments` is harmless; a stray `entry: [clearNotice]` or `final: true` is not. */
function speaksOfMachine(value: unknown, names: ReadonlySet<string>): boolean {
  if (typeof value === 'boolean') return true;
  if (Array.isArray(value)) return value.some((item) => speaksOfMachine(item, names));
  if (isMap(value)) {
    return Object.entries(value).some(([key, item]) => names.has(key) || speaksOfMachine(item, names));
  }
  const expression = typeof value === 'string' ? parseExpression(value).expression : undefined;
  return expression !== undefined && namesIn(expression).some((name) => names.has(name));
}
