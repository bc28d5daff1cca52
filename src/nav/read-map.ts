// The parts of a nav that are the same for everyone: frames, pages, entries and goals.
import type { Expression } from '../expression/expression.ts';
import type { Place, Report } from '../findings/finding.ts';
import { humanize, takeAnchor, type Anchor } from '../read/graph.ts';
import type { EntryData } from '../read/schemas/nav.ts';
import { frameSources } from './expand.ts';
import type { Labels } from './labels.ts';
import type { Entry, Frame, Goal, Nav, Origin, Page } from './model.ts';
import type { Find } from './names.ts';
import type { NavFiles, Written, WrittenPage } from './nav-files.ts';

export interface NavReading {
  files: NavFiles;
  report: Report;
  anchors: Anchor[];
  labels: Labels;
  find: Record<'page' | 'frame' | 'fact' | 'persona', Find>;
  parse(text: string, place: Place, element: string): Expression;
}

/** A page or an entry, with its `opensFor` or `when`. */
export interface Conditional<Part> {
  part: Part;
  condition?: Expression;
}

const FRAME_PREFIX = 'frame:';

export function readFrames({ files: { own }, anchors, find }: NavReading): Frame[] {
  return own.entries(own.data.frames).map(([id, frame]) => {
    const { title, menu, shows } = frame;
    const element = `frames/${id}`;
    if (shows) find.fact(shows.fact, own.placeOf(shows, 'fact'), element);
    const source = takeAnchor(anchors, own, frame, element);
    return { id, title: title || humanize(id), menu, shows: shows?.fact, source };
  });
}

export function readPage(reading: NavReading, written: WrittenPage): Conditional<Page> {
  const { id, data, place, layerOf } = written;
  const { route = '', kind = 'screen', frame, title, opensFor, refusal, pageCodes, evidence } = data;
  const element = `pages/${id}`;
  const at = (key: keyof typeof data): Place => layerOf(key).file.placeOf(layerOf(key).data, key);
  for (const key of ['route', 'kind', 'frame'] as const) {
    if (data[key] !== undefined || written.hasFaulty(key)) continue;
    const hint =
      reading.files.layers.length > 1
        ? ' If it is meant to add to a page of the base file, check its id.'
        : '';
    reading.report('load', place, `The page "${id}" needs a "${key}".${hint}`, { element });
  }
  return {
    part: {
      id,
      title: title ? reading.labels.resolve(title, at('title'), element) : { text: id },
      route,
      kind,
      frame: frame === undefined ? -1 : reading.find.frame(frame, at('frame'), element),
      opensFor,
      refusal,
      byAddress: data.byAddress ?? false,
      pageCodes,
      evidence,
      source: takeAnchor(reading.anchors, layerOf('source').file, layerOf('source').data, element),
      place,
    },
    condition: opensFor === undefined ? undefined : reading.parse(opensFor, at('opensFor'), element),
  };
}

export function readEntries(reading: NavReading, map: Pick<Nav, 'frames' | 'pages'>): Conditional<Entry>[] {
  const { report, find, labels } = reading;
  const isEmpty = frameSources(map).map((sources) => sources.length === 0);
  const repeats = new Map<string, number>();

  const originsOf = ({ file, data }: Written<EntryData>, element: string): Origin[] => {
    const { from } = data;
    if (Array.isArray(from) && from.length === 0) {
      report('load', file.placeOf(data, 'from'), '"from" must name a page or a frame.', { element });
    }
    return [from].flat().map((name, index) => {
      const place = Array.isArray(from) ? file.placeOf(from, index) : file.placeOf(data, 'from');
      if (!name.startsWith(FRAME_PREFIX)) return { page: find.page(name, place, element) };
      const frame = find.frame(name.slice(FRAME_PREFIX.length), place, element);
      if (isEmpty[frame]) report('load', place, `"${name}" stands for no page.`, { element });
      return { frame };
    });
  };

  return reading.files.entries.map(({ file, data }, index) => {
    const { how, label, when } = data;
    const ends = `${[data.from].flat().join(',')}>${data.to}`;
    const name = data.id ?? ends;
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    const element = `entries/${name}${repeats.get(name) === 1 ? '' : `#${repeats.get(name)}`}`;
    const place = file.placeOf(data);
    if (!label && how !== 'auto') {
      report('load', place, 'This entry needs a "label". Only "how: auto" goes without.', { element });
    }
    return {
      part: {
        id: data.id ?? `${ends}#${index + 1}`,
        element,
        from: originsOf({ file, data }, element),
        to: find.page(data.to, file.placeOf(data, 'to'), element),
        how,
        label: label ? labels.resolve(label, file.placeOf(data, 'label'), element) : undefined,
        when,
        clicks: data.clicks ?? (how === 'auto' ? 0 : 1),
        data: data.data ?? false,
        back: data.back ?? false,
        source: takeAnchor(reading.anchors, file, data, element),
        place,
      },
      condition: when === undefined ? undefined : reading.parse(when, file.placeOf(data, 'when'), element),
    };
  });
}

export function readGoals({ files: { own }, find, report }: NavReading): Goal[] {
  const seen = new Set<string>();
  return (own.data.goals ?? []).map((goal) => {
    const { id, say, within } = goal;
    const element = `goals/${id}`;
    const place = own.placeOf(goal);
    if (seen.has(id)) report('schema', place, `The goal id "${id}" is given twice.`, { element });
    seen.add(id);
    const personas = goal.for.map((name, index) => find.persona(name, own.placeOf(goal.for, index), element));
    const page = find.page(goal.page, own.placeOf(goal, 'page'), element);
    return { id, say: say || humanize(id), page, personas: [...new Set(personas)], within, place };
  });
}
