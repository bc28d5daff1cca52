import { digest } from '../../read/file-bytes.ts';
import type { Template } from '../../screens/data.ts';
import type { Kit } from '../../screens/kit/kit.ts';
import { block, part, unordered, Value, type Part } from './part.ts';

/** A template much as it was written. Styles are spelled out, since their numbers shift with the kit's order. */
export function spellTemplate(template: Template, kit: Kit | undefined): string {
  const pieces = template.map((piece) => {
    if (typeof piece === 'string') {
      return piece.replace(/data-style="(\d+)"/g, (_, index) => `style="${kit?.styles[Number(index)]}"`);
    }
    if (piece.length === 1) return piece[0] === 'mount' || piece[0] === 'tab' ? '' : `{${piece[0]}}`;
    const [flag, isSet, inner] = piece;
    return `{${isSet ? '?' : '!'}${flag}}${spellTemplate(inner, kit)}{/${flag}}`;
  });
  return pieces.join('').replace(/\s+/g, ' ');
}

/** Compiled CSS has lost its comments and most of its spaces. This drops the rest that mean nothing. */
const tightened = (css: string): string => css.replace(/("[^"]*"|'[^']*')| ?([,>]) ?|;(\})|\n/g, '$1$2$3');

const TOKENS = /^(?:--[^:;{}]+:[^;{}]*;)*/;

function tokensIn(css = ''): object {
  const declarations = TOKENS.exec(css)![0].matchAll(/([^:]+):([^;]*);/g);
  return Object.fromEntries(Array.from(declarations, ([, name, value]) => [name, value]));
}

/** Compared in order, and told by the rules that came and went. */
function stylesheetOf({ css, darkCss = '' }: Kit): Value {
  const rules = [css, darkCss].map((sheet) => tightened(sheet.replace(TOKENS, ''))).join('');
  const items = rules.split(/(?<=\})/);
  return Object.assign(new Value(items.join('\n'), 'block'), { items });
}

/** What a kit does to every screen, whatever is on it. */
const lookOf = (kit: Kit): object => ({
  tokens: tokensIn(kit.css),
  darkTokens: tokensIn(kit.darkCss),
  css: stylesheetOf(kit),
  fonts: unordered(
    kit.fonts.map(({ descriptors, bytes }) => `${descriptors} (${digest(bytes).slice(0, 8)})`),
  ),
});

/** A kit, as far as a flow that uses `used` of its components can tell. */
export function kitPart(kit: Kit, used: ReadonlySet<string | undefined>): Part {
  const components = [...kit.components]
    .filter(([name]) => used.has(name))
    .map(([name, { template, roles, intents = [], tones = [] }]) => [
      name,
      {
        template: block(spellTemplate(template, kit)),
        roles: Object.fromEntries([...roles].map(([role, own]) => [role, block(spellTemplate(own, kit))])),
        intents: Object.fromEntries(intents),
        tones: Object.fromEntries(tones),
      },
    ]);
  return part('kit', kit.id, { ...lookOf(kit), components: Object.fromEntries(components) });
}
