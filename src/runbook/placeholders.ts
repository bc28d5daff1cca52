/** `{{inputs.NAME}}`. Other braces belong to the command, as in `--format '{{.Id}}'`. */
export const PLACEHOLDER = /\{\{ *inputs\.([^\s{}]+) *\}\}/g;

export const inputsIn = (command: string): Set<string> =>
  new Set(Array.from(command.matchAll(PLACEHOLDER), ([, name]) => name!));
