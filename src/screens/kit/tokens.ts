import type { Place, Report } from '../../findings/finding.ts';
import { didYouMean } from '../../findings/suggest.ts';
import { isMap, type Tree } from '../../read/tree.ts';
import { aliasIn, propertiesOf, RefusedToken } from './token-value.ts';

type TokenFile = Tree<Record<string, unknown>>;

interface Token {
  path: string;
  type: unknown;
  value: unknown;
  place: Place;
}

/** One custom property, not yet checked as CSS. */
export interface Declaration {
  css: string;
  place: Place;
}

const cssName = (path: string): string => `--${path.replaceAll('.', '-').replace(/[^A-Za-z0-9_-]+/g, '-')}`;

function tokensIn(files: TokenFile[], report: Report): Token[] {
  const tokens: Token[] = [];
  const visit = (file: TokenFile, group: Record<string, unknown>, prefix: string, type: unknown): void => {
    for (const [name, member] of file.entries(group)) {
      const place = file.placeOfKey(group, name);
      const path = prefix + name;
      if (name === '$extends' || name === '$ref')
        report('load', place, `"${name}" is not supported in tokens.`);
      else if (name.startsWith('$')) continue;
      else if (!/^[^{}.]+$/.test(name))
        report('load', place, `The token name "${name}" is empty or holds { } or ".".`);
      else if (!isMap(member))
        report('load', place, `"${path}" must be a group, or a token with a "$value".`);
      else if (!('$value' in member)) visit(file, member, `${path}.`, member.$type ?? type);
      else tokens.push({ path, type: member.$type ?? type, value: member.$value, place });
    }
  };
  for (const file of files) visit(file, file.data, '', file.data.$type);
  return tokens;
}

/** The tokens that cannot be resolved, because they are on a ring of aliases or lead into one. */
function unresolvable(aliases: ReadonlyMap<string, string[]>): string[] {
  const waiting = new Map([...aliases].map(([path, targets]) => [path, targets.length]));
  const users = new Map([...aliases.keys()].map((path) => [path, [] as string[]]));
  for (const [path, targets] of aliases) for (const target of targets) users.get(target)!.push(path);
  const resolved = [...waiting].flatMap(([path, count]) => (count === 0 ? path : []));
  for (const path of resolved) {
    for (const user of users.get(path)!) {
      waiting.set(user, waiting.get(user)! - 1);
      if (waiting.get(user) === 0) resolved.push(user);
    }
  }
  return [...waiting].flatMap(([path, count]) => (count > 0 ? path : []));
}

/** The declarations of the light tokens, and of those that the dark theme overrides. */
export function readTokens(
  lightFiles: TokenFile[],
  darkFiles: TokenFile[],
  report: Report,
): { light: Declaration[]; dark: Declaration[] } {
  const light = tokensIn(lightFiles, report);
  const known = new Map(light.map((token) => [token.path, token]));
  const aliases = new Map(light.map(({ path }) => [path, [] as string[]]));
  const refuse = ({ path, place }: Token, fault: string): [] => {
    report('load', place, `The token "${path}" ${fault}`, { element: `tokens/${path}` });
    return [];
  };

  function declare(tokens: Token[]): Declaration[] {
    const names = new Set<string>();
    return tokens.flatMap((token) => {
      const own = known.get(token.path);
      if (!own)
        return refuse(token, `is dark only: it has no light value.${didYouMean(token.path, known.keys())}`);
      const targets: string[] = [];
      aliases.set(token.path, targets);
      const alias = (path: string, suffix = ''): string => {
        if (known.has(path)) targets.push(path);
        else refuse(token, `names "${path}", which is no token.${didYouMean(path, known.keys())}`);
        return `var(${cssName(path)}${suffix})`;
      };
      try {
        const target = known.get(aliasIn(token.value) ?? '');
        // A typography token is several properties, so an alias of one is too.
        const properties =
          target?.type === 'typography' && isMap(target.value)
            ? propertiesOf(target.type, target.value, cssName).map(([suffix]) => [
                suffix,
                alias(target.path, suffix),
              ])
            : propertiesOf(token.type ?? own.type, token.value, alias);
        return properties.flatMap(([suffix, value]) => {
          const name = cssName(token.path) + suffix;
          if (names.has(name)) return refuse(token, `gives the CSS name ${name}, which another token has.`);
          names.add(name);
          return { css: `${name}:${value}`, place: token.place };
        });
      } catch (error) {
        if (!(error instanceof RefusedToken)) throw error;
        return refuse(token, `${error.message}.`);
      }
    });
  }

  const circular = new Set<string>();
  const declareTheme = (tokens: Token[]): Declaration[] => {
    const declarations = declare(tokens);
    const stuck = new Set(unresolvable(aliases));
    for (const token of tokens.filter(({ path }) => stuck.has(path) && !circular.has(path))) {
      circular.add(token.path);
      refuse(token, 'has aliases that go round in a circle.');
    }
    return declarations;
  };
  return { light: declareTheme(light), dark: declareTheme(tokensIn(darkFiles, report)) };
}
