import { posix } from 'node:path';
import type { Flow } from '../flow/model.ts';
import { UNREADABLE } from '../read/file-bytes.ts';
import { findCitations, takeAnchor } from '../read/graph.ts';
import { LIMITS } from '../read/limits.ts';
import { besideFile, type Conformed, type Reader } from '../read/reader.ts';
import { uiSchema, type UiData } from '../read/schemas/ui.ts';
import { checkListItems, checkNode } from './check-nodes.ts';
import { readLocales, type Locale } from './locales.ts';
import { readFocus } from './read-focus.ts';
import { readNode, type UiReading } from './read-node.ts';
import { keysOf, WordReader } from './read-words.ts';
import type { Ui, UiNode } from './ui.ts';

/** Nodes times their rows times locales: the messages that are filled, and sent to the player. */
export function readUi(reader: Reader, path: string, flow: Flow): Ui | undefined {
  const { report } = reader;
  const file = reader.yaml(path, uiSchema);
  if (!file) return undefined;
  const { data } = file;
  const place = file.placeOfKey(data, 'id');
  const locales = readLocales(reader, file);
  const words = new WordReader(file, locales, report);
  const written = file.entries(data.nodes);

  const drawn =
    written.reduce((sum, [, node]) => sum + (words.rowsOf(node)?.length ?? 1), 0) * locales.length;
  if (drawn > LIMITS.drawnNodes) {
    const message = `Counting rows and locales, this file draws ${drawn} nodes, past the limit of ${LIMITS.drawnNodes}.`;
    report('load', file.placeOfKey(data, 'nodes'), message);
    return undefined;
  }

  const reading: UiReading = {
    file,
    report,
    words,
    states: new Set(flow.states.map(({ id }) => id)),
    names: new Set(['state', ...[...flow.variables, ...flow.namedGuards].map(({ name }) => name)]),
    anchors: [],
  };
  takeAnchor(reading.anchors, file, data, 'ui');
  const nodes = written.map(([id, node]) => readNode(reading, id, node));
  const screens = screensOf(flow, nodes);
  markDialogNodes(nodes, screens);
  for (const node of nodes) checkNode(reading, node);
  checkListItems(reading, screens);

  const { changes, task } = data;
  const rules = {
    ...readFocus(reading, flow, nodes),
    kit: findKit(reader, file),
    rules: (data.rules ?? []).map(({ id, rule }) => ({ id, rule })),
    task: task && words.noticeOf(task, 'task-locale', 'task'),
    changes: changes && {
      text: changes.key === undefined ? undefined : words.noticeOf(changes, 'changes-note-locale', 'changes'),
      missing: changes.missing,
      place: file.placeOfKey(data, 'changes'),
    },
  };
  return (
    locales[0] && {
      ...rules,
      place,
      locales: locales.map(({ tag }) => tag),
      nodes,
      screenStates: [...screens].flatMap(([state, listed]) => (listed.length > 0 ? state : [])),
      samples: Object.fromEntries(words.samples),
      catalog: catalogUse(file, locales[0]),
      anchors: reading.anchors,
      citations: findCitations(file),
    }
  );
}

/** The nodes listed in each state. */
function screensOf(flow: Flow, nodes: UiNode[]): Map<string, UiNode[]> {
  const screens = new Map(flow.states.map(({ id }) => [id, [] as UiNode[]]));
  for (const node of nodes) for (const state of node.listedIn) screens.get(state)?.push(node);
  return screens;
}

function markDialogNodes(nodes: UiNode[], screens: ReadonlyMap<string, UiNode[]>): void {
  const hasDialog = (listed: UiNode[]): boolean => listed.some(({ bare }) => bare.placing === 'dialog');
  const states = new Set([...screens].flatMap(([state, listed]) => (hasDialog(listed) ? state : [])));
  for (const { bare } of nodes) if (bare.listedIn.every((state) => states.has(state))) bare.withDialog = true;
}

function findKit(reader: Reader, file: Conformed<UiData>): Ui['kit'] {
  const { kit } = file.data;
  if (kit === undefined) return undefined;
  const place = file.placeOf(file.data, 'kit');
  const named = besideFile(file.path, kit);
  const paths = /\.ya?ml$/i.test(named)
    ? [named]
    : ['kit.yaml', 'kit.yml'].map((name) => posix.join(named, name));
  const reads = paths.map((path) => reader.bytes(path));
  const found = reads.findIndex((read) => typeof read !== 'string');
  if (found >= 0) return { path: paths[found]!, place };
  reader.report('load', place, `The kit "${paths[0]}" ${UNREADABLE[reads[0] as keyof typeof UNREADABLE]}.`);
  return undefined;
}

function catalogUse(file: Conformed<UiData>, { path, places }: Locale): Ui['catalog'] {
  const { nodes, task, changes } = file.data;
  const words = Object.values(nodes ?? {}).flatMap(({ text, name, value }) => [text, name, value]);
  const used = new Set([...words, task, changes].flatMap(keysOf));
  // A catalog outside the flow's folder is likely the app's own, most of which no flow shows.
  const isOwn = !posix.relative(posix.dirname(file.path), path).startsWith('..');
  const unused = isOwn ? [...places].flatMap(([key, place]) => (used.has(key) ? [] : { key, place })) : [];
  return { path, used: [...used], unused };
}
