// One design token's value as CSS.
import { isMap } from '../../read/tree.ts';
import { GENERIC_FAMILY } from './fonts.ts';

export class RefusedToken extends Error {}

/** Gives the `var()` for the token at a dotted path. */
type Alias = (path: string) => string;

const COLOR_FUNCTIONS = ['oklch', 'oklab', 'lab', 'lch'];
const COLOR_SPACES = 'srgb srgb-linear display-p3 a98-rgb prophoto-rgb rec2020 xyz-d50 xyz-d65'.split(' ');
const UNITS = ['px', 'rem', 'em', '%', 'ms', 's'];
const TYPES =
  'color dimension duration fontFamily fontWeight number cubicBezier shadow border typography'.split(' ');
const TYPOGRAPHY = [
  ['fontFamily', '-font-family', 'fontFamily'],
  ['fontSize', '-font-size', 'dimension'],
  ['fontWeight', '-font-weight', 'fontWeight'],
  ['letterSpacing', '-letter-spacing', 'dimension'],
  ['lineHeight', '-line-height', undefined],
] as const;

function refuse(message: string): never {
  throw new RefusedToken(message);
}

export const aliasIn = (value: unknown): string | undefined =>
  typeof value === 'string' ? /^\{([^{}]+)\}$/.exec(value)?.[1] : undefined;

const isNumbers = (value: unknown, length: number, other?: string): value is number[] =>
  Array.isArray(value) &&
  value.length === length &&
  value.every((each) => typeof each === 'number' || each === other);

function plain(value: string): string {
  return /[;{}<@\\]|url\(/i.test(value) ? refuse('holds one of ; { } < @ \\ or "url("') : value;
}

function color({ hex, alpha = 1, colorSpace, components }: Record<string, unknown>): string {
  if (typeof alpha !== 'number') refuse('has an "alpha" that is no number');
  const opacity = alpha === 1 ? '' : ` / ${alpha}`;
  if (typeof hex === 'string' && /^#[0-9a-f]{6}$/i.test(hex)) {
    return opacity ? `rgb(${[...Buffer.from(hex.slice(1), 'hex')].join(' ')}${opacity})` : hex;
  }
  if (!isNumbers(components, 3, 'none')) refuse('needs a six-digit "hex" or three "components"');
  const channels = components.join(' ') + opacity;
  if (COLOR_FUNCTIONS.includes(colorSpace as string)) return `${colorSpace}(${channels})`;
  if (COLOR_SPACES.includes(colorSpace as string)) return `color(${colorSpace} ${channels})`;
  return refuse(`needs a "colorSpace" among ${[...COLOR_FUNCTIONS, ...COLOR_SPACES].join(', ')}`);
}

function cssOf(type: string | undefined, value: unknown, alias: Alias): string {
  const path = aliasIn(value);
  if (path !== undefined) return alias(path);
  if (type === 'cubicBezier') {
    return isNumbers(value, 4) ? `cubic-bezier(${value.join(', ')})` : refuse('needs four numbers');
  }
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return plain(value);
  if (Array.isArray(value) && type === 'shadow')
    return value.map((each) => cssOf(type, each, alias)).join(', ');
  if (Array.isArray(value) && type === 'fontFamily') {
    const family = (name: unknown): string => {
      const css = cssOf(undefined, name, alias);
      return aliasIn(name) || GENERIC_FAMILY.test(css) ? css : JSON.stringify(css);
    };
    return value.map(family).join(', ');
  }
  if (!isMap(value))
    refuse(`has a value that is absent or no ${type ?? 'text, number, dimension or colour'}`);
  if ('$ref' in value) refuse('uses "$ref". Write an alias such as "{color.ink}"');

  const length = (each: unknown): string => cssOf('dimension', each, alias);
  switch (type ?? ('unit' in value ? 'dimension' : 'hex' in value || 'colorSpace' in value ? 'color' : '')) {
    case 'color':
      return color(value);
    case 'dimension':
    case 'duration':
      return typeof value.value === 'number' && UNITS.includes(value.unit as string)
        ? `${value.value}${value.unit}`
        : refuse(`needs a number as "value" and a "unit" among ${UNITS.join(', ')}`);
    case 'shadow': {
      const lengths = [value.offsetX, value.offsetY, value.blur, value.spread ?? '0px'].map(length);
      return `${value.inset ? 'inset ' : ''}${lengths.join(' ')} ${cssOf('color', value.color, alias)}`;
    }
    case 'border':
      return `${length(value.width)} ${cssOf('number', value.style, alias)} ${cssOf('color', value.color, alias)}`;
    default:
      return refuse(type ? `has a value that is no ${type}` : 'needs a "$type"');
  }
}

/** The custom properties of a token, as the suffix of each name and its value. Throws `RefusedToken`. */
export function propertiesOf(type: unknown, value: unknown, alias: Alias): [suffix: string, css: string][] {
  if (type !== undefined && !TYPES.includes(type as string))
    refuse(`needs a "$type" among ${TYPES.join(', ')}`);
  if (type !== 'typography') return [['', cssOf(type as string | undefined, value, alias)]];
  if (!isMap(value)) refuse('needs a map of fontFamily, fontSize, fontWeight, letterSpacing and lineHeight');
  return TYPOGRAPHY.filter(([field]) => field in value).map(([field, suffix, fieldType]) => [
    suffix,
    cssOf(fieldType, value[field], alias),
  ]);
}
