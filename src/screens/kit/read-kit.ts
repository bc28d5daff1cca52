import { LineCounter } from 'yaml';
import type { Place } from '../../findings/finding.ts';
import { inMegabytes, LIMITS } from '../../read/limits.ts';
import { besideFile, conformed, type Conformed, type Reader } from '../../read/reader.ts';
import { kitSchema, type ComponentData, type KitData } from '../../read/schemas/kit.ts';
import type { Template } from '../data.ts';
import { compileTemplate } from './compile-template.ts';
import { CssCompiler } from './css.ts';
import { checkFontUses, readFonts } from './fonts.ts';
import type { Kit, KitComponent } from './kit.ts';
import { RefusedTemplate } from './parse-template.ts';
import { readTokens, type Declaration } from './tokens.ts';

type KitFile = Conformed<KitData>;

/** Gives nothing for a refused kit, after reporting why as `load`. */
export function readKit(reader: Reader, path: string): Kit | undefined {
  const { report } = reader;
  const tree = reader.yamlOfKind(path, 'kit');
  if (!tree) return undefined;
  const file = conformed(tree, kitSchema, report, 'load');
  if (!hasWorkableSize(reader, file)) return undefined;
  const { data } = file;
  const { fonts, families } = readFonts(reader, file);
  const compiler = new CssCompiler(families);
  const compileAt = (css: string, placeAt: (offset: number) => Place): string =>
    compiler.compile(css, (message, offset = 0) => report('load', placeAt(offset), message), placeAt);
  const compileAll = (declarations: Declaration[]): string =>
    declarations.map(({ css, place }) => compileAt(css, () => place)).join('');

  const tokenFiles = (key: 'tokens' | 'dark'): Parameters<typeof readTokens>[0] =>
    filesUnder(file, key).flatMap((named) => reader.jsonTree(named.path, named) ?? []);
  const tokens = readTokens(tokenFiles('tokens'), tokenFiles('dark'), report);
  const written = file.entries(data.components);
  const css = [
    compileAll(tokens.light),
    ...filesUnder(file, 'css').map((named) => {
      // A stylesheet is published whole, and nearly any text passes for CSS.
      if (!/\.css$/i.test(named.path))
        return void report('load', named.namedAt, `"${named.path}" is not a .css file.`);
      const text = reader.text(named.path, named) ?? '';
      return compileAt(text, placesIn(named.path, text));
    }),
    ...written.map(([, component]) => compileAt(component.css ?? '', () => file.placeOf(component, 'css'))),
  ].join('\n');
  const darkCss = compileAll(tokens.dark);

  const styles = new Map<string, number>();
  const templateAt = (name: string, holder: Record<string, unknown>, key: string): Template => {
    const place = file.placeOf(holder, key);
    const takeStyle = (declarations: string): number => {
      if (/[{}]/.test(declarations)) throw new RefusedTemplate('has a brace in a style.');
      const compiled = compileAt(declarations, () => place);
      return styles.getOrInsert(compiled, styles.size);
    };
    try {
      return compileTemplate(holder[key] as string, name, takeStyle);
    } catch (error) {
      if (!(error instanceof RefusedTemplate)) throw error;
      report('load', place, `This ${name} template ${error.message}`, {
        element: `components/${name}/${key}`,
      });
      return [];
    }
  };
  const readComponent = (name: string, component: ComponentData): KitComponent => {
    const { roles, intents, tones } = component;
    return {
      template: templateAt(name, component, 'template'),
      roles: new Map(file.entries(roles).map(([role]) => [role, templateAt(name, roles!, role)])),
      intents: intents && new Map(Object.entries(intents)),
      tones: (tones ?? data.tones) && new Map(Object.entries({ ...data.tones, ...tones })),
    };
  };
  const components = new Map(written.map(([name, component]) => [name, readComponent(name, component)]));

  checkFontUses(compiler, data.fonts?.map(({ family }) => family.toLowerCase()) ?? [], report);
  if (reader.failed) return undefined;
  return {
    id: data.id!,
    components,
    css,
    darkCss: darkCss || compiler.hasDarkRules ? darkCss : undefined,
    styles: [...styles.keys()],
    variables: [...compiler.variables],
    fonts,
  };
}

/** One file may be named many times, so its own limit is not enough. */
function hasWorkableSize(reader: Reader, file: KitFile): boolean {
  const refuse = (place: Place, parts: string, limit: string): false => {
    reader.report('load', place, `Together, the ${parts} of this kit pass the limit of ${limit}.`);
    return false;
  };
  let bytes = 0;
  for (const { path, namedAt } of (['tokens', 'dark', 'css'] as const).flatMap((key) =>
    filesUnder(file, key),
  )) {
    const read = reader.bytes(path);
    bytes += typeof read === 'string' ? 0 : read.length;
    if (bytes > LIMITS.kitStyleBytes)
      return refuse(namedAt, 'tokens and styles', inMegabytes(LIMITS.kitStyleBytes));
  }
  const characters = Object.values(file.data.components ?? {})
    .flatMap(({ template, roles, css }) => [template, css, ...Object.values(roles ?? {})])
    .reduce((sum, text = '') => sum + text.length, 0);
  return (
    characters <= LIMITS.componentCharacters ||
    refuse(file.placeOfKey(file.data, 'components'), 'components', `${LIMITS.componentCharacters} characters`)
  );
}

function filesUnder(file: KitFile, key: 'tokens' | 'dark' | 'css'): { path: string; namedAt: Place }[] {
  const given = file.data[key] ?? [];
  return [given].flat().map((path, index) => ({
    path: besideFile(file.path, path),
    namedAt: Array.isArray(given) ? file.placeOf(given, index) : file.placeOf(file.data, key),
  }));
}

function placesIn(file: string, text: string): (offset: number) => Place {
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  return (offset) => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
}
