// What the components of guides and of `flowbook/components` show. A bad prop is a UserError with no place.
import { z } from 'zod';
import type { FlowGraph, Graph, GraphOf } from '../../book/graphs.ts';
import { wayTo } from '../../checker/analysis.ts';
import { didYouMean } from '../../findings/suggest.ts';
import { UserError } from '../../findings/user-error.ts';
import { endOf } from '../../flow/machine.ts';
import { keyOf, KINDS, type Kind } from '../../read/graph.ts';
import DiagramFigure from '../diagram/DiagramFigure.astro';
import Story from '../flow/Story.astro';
import PersonaTable from '../nav/PersonaTable.astro';
import { canPlay } from '../player/data.ts';
import Player from '../player/Player.astro';
import StaticScreen from '../screens/StaticScreen.astro';
import { perSite, type Site } from '../site.ts';
import { sectionId } from '../urls.ts';
import type { FigureName } from './guide.ts';
import { linkedDiagram } from './linked-diagram.ts';

export type Props = Record<string, unknown>;

export interface Figure {
  graph: Graph;
  component: unknown;
  props: object;
}

const figure = <Given extends object>(
  graph: Graph,
  component: (props: Given) => unknown,
  props: NoInfer<Given>,
): Figure => ({
  graph,
  component,
  props,
});

const text = z.string();
const optional = text.optional();

function readProps<Shape extends z.ZodRawShape>(given: Props, shape: Shape): z.output<z.ZodObject<Shape>> {
  const names = Object.keys(shape);
  const stray = Object.keys(given).find((name) => !names.includes(name));
  if (stray !== undefined) {
    throw new UserError(
      `There is no prop "${stray}".${didYouMean(stray, names) || ` It takes ${names.join(', ')}.`}`,
    );
  }
  const { data, error } = z.object(shape).safeParse(given);
  if (!error) return data;
  const { path, message } = error.issues[0]!;
  const name = String(path[0]);
  throw new UserError(
    given[name] === undefined ? `The prop "${name}" is missing.` : `The prop "${name}": ${message}.`,
  );
}

const knownById = perSite(({ guides }) => Map.groupBy(guides.known, ({ id }) => id));

/** `name` is an id, or `kind:id`. Gives nothing for a graph that exists but is not published. */
function graphNamed<K extends Kind>(site: Site, name: string, kinds: readonly K[]): GraphOf<K> | undefined {
  const id = name.slice(name.indexOf(':') + 1);
  const namesakes = (knownById(site).get(id) ?? []).filter((known) => [id, keyOf(known)].includes(name));
  const kind = kinds.find((wanted) => namesakes.some((known) => known.kind === wanted));
  if (kind) return site.graph(kind, id);

  const wanted = kinds.length === KINDS.length ? 'graph' : kinds.join(' or ');
  if (namesakes[0]) throw new UserError(`"${name}" is a ${namesakes[0].kind}, and this takes a ${wanted}.`);
  const names = site.guides.known
    .filter((known) => kinds.includes(known.kind as K))
    .map((known) => (id === name ? known.id : keyOf(known)));
  throw new UserError(`There is no ${wanted} "${name}".${didYouMean(name, names)}`);
}

function checkState(graph: Graph, state: string): void {
  const flow = graph.kind === 'flow' ? graph : 'flow' in graph ? graph.flow : undefined;
  const ids = flow?.states.map(({ id }) => id) ?? [];
  if (ids.includes(state)) return;
  throw new UserError(`The ${graph.kind} "${graph.id}" has no state "${state}".${didYouMean(state, ids)}`);
}

function screenOf(flow: FlowGraph, state: string, locale: string | undefined): Figure {
  checkState(flow, state);
  if (!flow.ui?.screenStates.includes(state)) throw new UserError(`The state "${state}" has no screen.`);
  const way = wayTo(flow.analysis, state);
  return figure(flow, StaticScreen, { flow, position: way ? endOf(way) : { state }, locale });
}

/** Each gives nothing for a graph that is not published. */
export const FIGURE_MAKERS: Record<FigureName, (site: Site, given: Props) => Figure | undefined> = {
  FlowPlayer(site, given) {
    const mode = z.enum(['play', 'tour']).optional();
    const { id, ...opening } = readProps(given, { id: text, state: optional, locale: optional, mode });
    const graph = graphNamed(site, id, ['flow', 'workflow', 'runbook']);
    if (!graph) return undefined;
    if (!canPlay(graph)) throw new UserError(`The runbook "${id}" has no steps to play.`);
    if (opening.state !== undefined) checkState(graph, opening.state);
    return figure(graph, Player, { graph, ...opening });
  },
  FlowDiagram(site, given) {
    const graph = graphNamed(site, readProps(given, { id: text }).id, KINDS);
    return graph && figure(graph, DiagramFigure, { diagram: linkedDiagram(site, graph) });
  },
  FlowStory(site, given) {
    const flow = graphNamed(site, readProps(given, { id: text }).id, ['flow']);
    if (!flow) return undefined;
    const { story } = flow.analysis;
    if (!story) throw new UserError(`The flow "${flow.id}" has no story. "flowbook check" says why.`);
    return figure(flow, Story, { flow, story, pageHref: site.graphHref('flow', flow.id) });
  },
  Screen(site, given) {
    const { flow: id, state, locale } = readProps(given, { flow: text, state: text, locale: optional });
    const flow = graphNamed(site, id, ['flow']);
    return flow && screenOf(flow, state, locale);
  },
  PersonaTable(site, given) {
    const nav = graphNamed(site, readProps(given, { id: text }).id, ['nav']);
    return nav && figure(nav, PersonaTable, { nav });
  },
};

/** For a graph that is not published there is no `href`, and `title` tells nothing of it. */
export function graphLinkOf(site: Site, given: Props): { href?: string; title: string } {
  const { id, state } = readProps(given, { id: text, state: optional });
  const graph = graphNamed(site, id, KINDS);
  if (!graph) return { title: site.t('guides.unpublished') };
  if (state !== undefined) checkState(graph, state);
  return {
    href: site.graphHref(graph.kind, graph.id, state && sectionId('state', state)),
    title: graph.title,
  };
}
