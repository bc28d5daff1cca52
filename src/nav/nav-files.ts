// nav.yaml and its base file, laid over each other. Each part remembers the file it was written in.
import type { z } from 'zod';
import type { Place, Report } from '../findings/finding.ts';
import { isKnownFormat } from '../read/graph.ts';
import { besideFile, conformed, type Conformed, type Reader } from '../read/reader.ts';
import { navExtractedSchema, navSchema } from '../read/schemas/nav.ts';
import type { EntryData, NavData, PageData } from '../read/schemas/nav.ts';
import type { Tree } from '../read/tree.ts';

export type NavFile = Conformed<NavData>;
export type Layer = Conformed<Pick<NavData, 'pages' | 'guards' | 'entries' | 'source'>>;

export interface Written<Data> {
  file: Layer;
  data: Data;
}

export interface WrittenPage {
  id: string;
  data: PageData;
  place: Place;
  /** The layer that has the last word on a key. */
  layerOf(key: keyof PageData): Written<PageData>;
  /** Whether the key was given, but wrongly, which has been reported. */
  hasFaulty(key: keyof PageData): boolean;
}

export interface NavFiles {
  own: NavFile;
  /** The base first. */
  layers: Layer[];
  pages: WrittenPage[];
  guards: { name: string; text: string; place: Place }[];
  entries: Written<EntryData>[];
}

/** Misfits that the walk cannot go on without. They are load errors, where others are `schema` findings. */
const ESSENTIAL =
  /^(pages\/.+\/(route|kind|frame)|entries\/\d+(\/(from(\/\d+)?|to|how))?|(pages|personas|frames|facts)\/[^/]+|notModeled\/\d+)$/;

function readLayer<Schema extends z.ZodType>(
  reader: Reader,
  tree: Tree<Record<string, unknown>> | undefined,
  schema: Schema,
): Conformed<z.input<Schema>> | undefined {
  if (!tree || !isKnownFormat(tree, reader.report)) return undefined;
  return conformed(tree, schema, (rule, place, message, detail) =>
    reader.report(ESSENTIAL.test(detail?.element ?? '') ? 'load' : rule, place, message, detail),
  );
}

export const readOwnFile = (reader: Reader, path: string): NavFile | undefined =>
  readLayer(reader, reader.yamlTree(path), navSchema);

export function withBase(reader: Reader, own: NavFile): NavFiles | undefined {
  const layers: Layer[] = [own];
  if (own.data.extends !== undefined) {
    const path = besideFile(own.path, own.data.extends);
    const tree = reader.yamlOfKind(path, 'nav-extracted', own.placeOf(own.data, 'extends'));
    const base = readLayer(reader, tree, navExtractedSchema);
    if (!base) return undefined;
    if ('extends' in base.data) {
      const message = 'A base file cannot extend another, so this is not followed.';
      reader.report('schema', base.placeOfKey(base.data, 'extends'), message, { element: 'extends' });
    }
    layers.unshift(base);
  }
  return {
    own,
    layers,
    pages: mergePages(layers),
    guards: mergeGuards(layers, reader.report),
    entries: layers.flatMap((file) => (file.data.entries ?? []).map((data) => ({ file, data }))),
  };
}

function mergePages(layers: Layer[]): WrittenPage[] {
  const byId = new Map<string, Written<PageData>[]>();
  for (const file of layers) {
    for (const [id, data] of file.entries(file.data.pages)) byId.getOrInsert(id, []).push({ file, data });
  }
  const faulty = new Set(layers.flatMap(({ dropped }) => dropped.map(({ path }) => path.join('/'))));
  return Array.from(byId, ([id, written]) => {
    const { file } = written.at(-1)!;
    return {
      id,
      data: Object.assign({}, ...written.map(({ data }) => data)) as PageData,
      place: file.placeOfKey(file.data.pages, id),
      layerOf: (key) => written.findLast(({ data }) => key in data) ?? written.at(-1)!,
      hasFaulty: (key) => faulty.has(`pages/${id}/${key}`),
    };
  });
}

function mergeGuards(layers: Layer[], report: Report): NavFiles['guards'] {
  const guards = new Map<string, NavFiles['guards'][number]>();
  for (const file of layers) {
    for (const [name, text] of file.entries(file.data.guards)) {
      const place = file.placeOf(file.data.guards, name);
      const twin = guards.get(name);
      if (!twin) guards.set(name, { name, text, place });
      else if (twin.text !== text) {
        report('load', place, `The base file has another guard named "${name}". Rename this one.`, {
          element: `guards/${name}`,
          notes: [{ message: 'The other one is here.', place: twin.place }],
        });
      }
    }
  }
  return [...guards.values()];
}
