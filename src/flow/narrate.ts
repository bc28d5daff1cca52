import type { Context, Machine, Variable } from './machine.ts';

export interface Phrase {
  variable: string;
  text: string;
}

/** A variable's value in the author's words, if there are any. An empty phrase means "do not mention it". */
export function sayOf({ say }: Variable, value: Context[string]): string | undefined {
  return say && Object.hasOwn(say, String(value)) ? say[String(value)] : undefined;
}

/**
 * The starting situation: a phrase for each variable that is free to start with any value. With `unlike`,
 * only where it differs from that other situation, and then no difference is left unsaid.
 */
export function situationOf(
  { variables }: Pick<Machine, 'variables'>,
  context: Context,
  unworded: (variable: string, value: string) => string,
  unlike?: Context,
): Phrase[] {
  return variables.flatMap((variable) => {
    const { name, initial } = variable;
    const value = context[name]!;
    if (initial !== undefined || value === unlike?.[name]) return [];
    const said = sayOf(variable, value);
    if (said === '' && !unlike) return [];
    return { variable: name, text: said || unworded(name, String(value)) };
  });
}
