import { holds, namesIn, withGuards, type Expression } from '../expression/expression.ts';
import { guardsPastDepth, resolveExpression } from '../expression/resolve.ts';
import type { Report } from '../findings/finding.ts';
import { findCitations, readHeader, type Anchor } from '../read/graph.ts';
import { LIMITS, NAV_LIMITS } from '../read/limits.ts';
import type { Reader } from '../read/reader.ts';
import { checkNav } from './checks.ts';
import { expandEntries } from './expand.ts';
import { readLabels } from './labels.ts';
import type { Nav } from './model.ts';
import { finder } from './names.ts';
import { readOwnFile, withBase, type NavFiles } from './nav-files.ts';
import { readEntries, readFrames, readGoals, readPage, type NavReading } from './read-map.ts';
import { readPersonas } from './read-personas.ts';
import { menusOf, walk, type Access } from './walk.ts';

/** Reads a nav.yaml, walks it as each persona, and reports what the walks meet. */
export function readNav(reader: Reader, path: string): Nav | undefined {
  const { report } = reader;
  const own = readOwnFile(reader, path);
  if (!own) return undefined;
  const header = readHeader(reader, 'nav', own);
  const files = withBase(reader, own);
  if (!files || !hasWorkableSize(files, report)) return undefined;

  const reading = startReading(reader, files, header.anchors);
  const guards = readGuards(reading);
  const frames = readFrames(reading);
  const writtenPersonas = readPersonas(own, report);
  const writtenPages = files.pages.map((page) => readPage(reading, page));
  const pages = writtenPages.map(({ part }) => part);
  const writtenEntries = readEntries(reading, { frames, pages });
  const goals = readGoals(reading);
  const start = pages.findIndex(({ id }) => id === 'start');
  if (start < 0) {
    report(
      'load',
      own.placeOfKey(own.data, 'pages'),
      'A nav needs a page named "start", where every visit begins.',
    );
  }
  if (reader.failed) return undefined;

  const map = { frames, pages, start, entries: writtenEntries.map(({ part }) => part) };
  const edges = expandEntries(map);
  if (!edges) {
    const message = `Spelled out page by page, the entries pass the limit of ${NAV_LIMITS.links} links. Split this nav.`;
    report('load', own.placeOfKey(own.data, 'entries'), message);
    return undefined;
  }
  const facts = own.entries(own.data.facts).map(([name, fact]) => ({ name, say: fact?.say }));
  const accesses = writtenPersonas.map((persona): Access => {
    const values = new Map(facts.map(({ name }, index) => [name, persona.facts[index]!]));
    const scope = withGuards(guards, (name) => values.get(name));
    return {
      opens: writtenPages.map(({ condition }) => holds(condition, scope)),
      offered: writtenEntries.map(({ condition }) => holds(condition, scope)),
      facts: values,
    };
  });
  const personas = writtenPersonas.map((persona, index) => ({
    ...persona,
    ...walk(map, edges, accesses[index]!),
  }));

  const nav: Nav = {
    ...header,
    ...map,
    citations: files.layers.flatMap(findCitations),
    locale: reading.labels.locale,
    translations: reading.labels.translations(),
    provenance: provenanceOf(files),
    facts,
    guards: files.guards.map(({ name, text }) => ({ name, text })),
    personas,
    menus: menusOf({ ...map, personas }, accesses),
    goals,
    notModeled: own.data.notModeled ?? [],
  };
  checkNav(nav, edges, accesses, report);
  return nav;
}

function hasWorkableSize({ own, pages, entries }: NavFiles, report: Report): boolean {
  const counts = {
    pages: pages.length,
    frames: own.entries(own.data.frames).length,
    personas: own.entries(own.data.personas).length,
    entries: entries.length,
  };
  const faults = (['pages', 'frames', 'personas', 'entries'] as const)
    .filter((key) => counts[key] > NAV_LIMITS[key])
    .map((key) => [
      key,
      `This nav has ${counts[key]} ${key}, past the limit of ${NAV_LIMITS[key]}. Split it.`,
    ]);
  if (counts.frames === 0) faults.push(['frames', 'A nav needs at least one frame under "frames".']);
  for (const [key, message] of faults) report('load', own.placeOfKey(own.data, key!), message!);
  return faults.length === 0;
}

function startReading(reader: Reader, files: NavFiles, anchors: Anchor[]): NavReading {
  const { report } = reader;
  const { own } = files;
  const { facts = {}, frames = {}, personas = {}, sets = {} } = own.data;
  const idsOf = (map: Record<string, unknown>): string[] => own.entries(map).map(([id]) => id);
  const names = new Set([...idsOf(facts), ...files.guards.map(({ name }) => name)]);
  const namesAndSets = new Set([...names, ...idsOf(sets)]);
  return {
    files,
    report,
    anchors,
    labels: readLabels(reader, own),
    find: {
      page: finder(
        'page',
        files.pages.map(({ id }) => id),
        report,
      ),
      frame: finder('frame', idsOf(frames), report),
      fact: finder('fact', idsOf(facts), report),
      persona: finder('persona', idsOf(personas), report),
    },
    parse(text, place, element) {
      const refuse = (message: string): Expression => {
        report('load', place, message, { element });
        return ['value', null];
      };
      const expression = resolveExpression(text, namesAndSets, refuse);
      const set = namesIn(expression).find((name) => !names.has(name));
      return set === undefined
        ? expression
        : refuse(`"${set}" is a set, which only a persona's facts can name.`);
    },
  };
}

/** A fact hides a guard of the same name. */
function readGuards({ files, parse, report }: NavReading): Record<string, Expression> {
  const parsed = files.guards.map((guard) => ({
    ...guard,
    expression: parse(guard.text, guard.place, `guards/${guard.name}`),
  }));
  const visible = parsed.filter(({ name }) => !Object.hasOwn(files.own.data.facts ?? {}, name));
  const guards = Object.fromEntries(visible.map(({ name, expression }) => [name, expression]));
  const tooDeep = new Set(guardsPastDepth(guards, LIMITS.guardDepth));
  for (const { name, place } of visible.filter((guard) => tooDeep.has(guard.name))) {
    const message = `The guard "${name}" names itself, or nests past the limit of ${LIMITS.guardDepth} guards.`;
    report('load', place, message, { element: `guards/${name}` });
  }
  return guards;
}

function provenanceOf({ layers }: NavFiles): Nav['provenance'] {
  const merged = new Map(layers.flatMap((file) => file.entries(file.data.source)));
  return Array.from(merged, ([key, value]) => [key, [value].flat().join(', ')]);
}
