// Makes a `player.json`. It is public in every build, so each field is named here and no model is spread.
import type { Book } from '../book/book.ts';
import type { FlowGraph, GraphOf } from '../book/graphs.ts';
import type { Flow, FlowState, FlowTransition, Invoke } from '../flow/model.ts';
import { isAutomatic } from '../flow/step.ts';
import { humanize } from '../read/graph.ts';
import { runbookFlow } from '../runbook/flow.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { screenData } from '../screens/screen-data.ts';
import type { Tour } from '../tour/model.ts';
import { messageFor, translator, type WordKey, type WordOverrides } from '../words/index.ts';
import { playerWords } from '../words/player.ts';
import { workflowFlow } from '../workflow/flow.ts';
import { DATA_VERSION } from './data.ts';
import type { PlayerData, PlayerLocale, PlayerState, PlayerTour, PlayerTransition } from './data.ts';
import { RouteTree } from './route-tree.ts';

export type Playable = GraphOf<'flow' | 'workflow' | 'runbook'>;

/** How the data's surroundings are published: as files of a site, or inside one page. */
export interface Publishing {
  book: Pick<Book, 'kits' | 'writingStates'>;
  lang: string;
  words?: WordOverrides;
  /** Nothing for a flow that is not published. */
  invoked(id: string): { title: string; src: string } | undefined;
  screenFiles(kit: Kit | undefined): { styles: string; fonts?: string };
}

export function playerData(graph: Playable, publishing: Publishing): PlayerData {
  const { book, lang } = publishing;
  const flow = flowOf(graph, publishing);
  const { ui, tour }: Partial<FlowGraph> = graph.kind === 'flow' ? graph : {};
  const kit = ui?.kit && book.kits.get(ui.kit.path);
  const screens = new Set(ui?.screenStates);
  const writing = new Set(graph.kind === 'flow' ? book.writingStates.get(graph.id) : []);
  const commands = new Map(
    graph.kind === 'runbook' ? graph.steps.map(({ key, command }) => [key, command]) : [],
  );
  const tree = new RouteTree(flow);
  const { story, ways } = graph.analysis;
  const routes = tree.addWays(ways);

  const stateData = (state: FlowState): PlayerState => {
    const isTold = tour?.stage === 'diagram' || !(screens.has(state.id) || isAutomatic(state));
    return {
      id: state.id,
      title: state.title,
      final: state.final || undefined,
      ending: state.ending,
      description: isTold ? state.description : undefined,
      command: commands.get(state.id),
      invoke: state.invoke && invokeData(state.invoke, isTold, publishing),
      answer: isTold ? answerOf(state) : undefined,
      writes: writing.has(state.id) || undefined,
      way: routes.get(state.id),
      transitions: state.transitions.map(transitionData),
    };
  };
  const files = screens.size > 0 ? publishing.screenFiles(kit) : undefined;
  return {
    version: DATA_VERSION,
    id: graph.id,
    title: graph.title,
    lang,
    initial: flow.initial,
    variables: flow.variables.map(({ name, values, initial, say }) => ({
      name,
      title: humanize(name),
      values,
      initial,
      say,
    })),
    guards: flow.guards,
    story: story && tree.add(story.path),
    states: flow.states.map(stateData),
    tour: tour && tourData(tour, tree),
    routes: tree.routes,
    locales: (ui && files ? ui.locales : [lang]).map((tag) =>
      localeData(tag, ui?.changes?.text?.[tag], publishing),
    ),
    screens: ui && files && screenData(ui, kit),
    styles: files?.styles,
    fonts: files?.fonts,
  };
}

function flowOf(graph: Playable, { lang, words }: Publishing): Flow {
  if (graph.kind === 'flow') return graph;
  const t = translator(lang, words);
  return graph.kind === 'workflow' ? workflowFlow(graph, t) : runbookFlow(graph, t);
}

function transitionData({
  event,
  target,
  guard,
  set,
  havoc,
  fromRow,
  say,
}: FlowTransition): PlayerTransition {
  const name = event === null || say ? undefined : humanize(event.replace(/^FAIL\b/, ''));
  const label = event?.startsWith('FAIL.') ? name?.toLowerCase() : name;
  return { event, target, guard, set, havoc, fromRow, say: say || undefined, label };
}

function invokeData({ kind, name }: Invoke, isTold: boolean, publishing: Publishing): PlayerState['invoke'] {
  if (kind === 'flow') {
    const published = publishing.invoked(name);
    return { kind, title: published?.title ?? humanize(name), src: published?.src };
  }
  if (!isTold) return { kind };
  const isProse = /\s/.test(name);
  return { kind, title: isProse ? name : humanize(name), name: isProse ? undefined : name };
}

/** A response is an open map. Its leaves are listed under their own keys. */
function answerOf({ response, code }: FlowState): PlayerState['answer'] {
  const linesOf = (label: string, value: unknown): [string, string][] => {
    if (value === null || value === undefined) return [];
    if (typeof value !== 'object') return [[label, String(value)]];
    if (Array.isArray(value) && value.every((item) => typeof item !== 'object'))
      return [[label, value.join(', ')]];
    return Object.entries(value).flatMap(([key, inner]) =>
      linesOf(Array.isArray(value) ? label : key, inner),
    );
  };
  const lines = [...linesOf('', response), ...(response?.code ? [] : linesOf('code', code))];
  return lines.length > 0 ? lines : undefined;
}

function tourData(
  { title, audience, appName, locale, stage, paths, steps }: Tour,
  tree: RouteTree,
): PlayerTour {
  const scenes = steps.map(({ intro, chapter, say, card, reveal, focus, press, row, path, moves }) => {
    const route = tree.add({ start: paths[path]!.start, moves: paths[path]!.moves.slice(0, moves) });
    return { intro, chapter, say, card, reveal, focus, press, row, route };
  });
  return { title, audience, appName, locale, onDiagram: stage === 'diagram' || undefined, scenes };
}

const PREFIX = 'player.';
const KEYS = Object.keys(playerWords).filter((key) => key.startsWith(PREFIX)) as WordKey[];

function localeData(tag: string, changes: string | undefined, { words }: Publishing): PlayerLocale {
  const entries = KEYS.map((key) => [key.slice(PREFIX.length), messageFor(key, tag, words)]);
  return { tag, words: Object.fromEntries(entries) as PlayerLocale['words'], changes };
}
