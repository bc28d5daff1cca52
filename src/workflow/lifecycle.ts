import { compareText, type Place } from '../findings/finding.ts';
import { indexBy } from '../process/index-by.ts';
import { firstWay, walkFrom } from '../process/walk.ts';
import { humanize } from '../read/graph.ts';
import { inMegabytes, LIMITS } from '../read/limits.ts';
import type { Gate, Lifecycle, WorkflowState, WorkflowTransition } from './model.ts';
import { canPause, type Node } from './nodes.ts';
import { agentOf, pastLimit, promptSkills, skillList, Unreadable, valueOf } from './written-graph.ts';
import type { Attributes, WrittenEdge, WrittenGraph } from './written-graph.ts';

type Charge = (place: Place, names: string[]) => void;

/** Gives a graph its meaning. The edges that `from` stands for are added to `graph`. */
export function lifecycleOf(graph: WrittenGraph, nodes: Node[]): Lifecycle {
  addEdgesFrom(graph, nodes);
  const exits = indexBy(graph.edges, ({ from }) => from);
  const entries = indexBy(graph.edges, ({ to }) => to);
  const isState = ({ id, role }: Node): boolean => !role || exits(id).length + entries(id).length > 0;
  const stateNodes = nodes.filter(isState);
  if (stateNodes.length === 0) throw new Unreadable(graph.place, 'This workflow has no states.');

  const targetsOf = (id: string): string[] => exits(id).map(({ to }) => to);
  const { id: start } =
    stateNodes.find(({ id }) => entries(id).length === 0) ??
    stateNodes.find(({ shape }) => shape === 'Mdiamond') ??
    stateNodes[0]!;
  const reached = walkFrom([start], targetsOf);
  const terminals = stateNodes.filter(({ id }) => exits(id).length === 0);
  const success =
    terminals.find(({ id }) => id === 'done') ?? terminals.find(({ shape }) => shape === 'Msquare');

  const charge = sizeBudget();
  const augmentationsOf = attachedAs('augmentation', nodes);
  const states = stateNodes.map((node): WorkflowState => {
    const { id, agent, performing, place } = node;
    const skills = performing ? [{ ...node, tags: [] }, ...augmentationsOf(id)].flatMap(skillOf) : [];
    for (const { skill, tags } of skills) charge(place, [skill, ...tags]);
    const onEnter = {
      agent: valueOf(node, 'on_enter_agent'),
      skill: promptSkills(node, 'on_enter_prompt')[0],
    };
    return {
      id,
      title: humanize(id) || id,
      agent,
      performing,
      skills,
      onEnter: (onEnter.agent ?? onEnter.skill) ? onEnter : undefined,
      pauses: canPause(node) && node.from.length > 0 && node !== success,
      ending: exits(id).length > 0 ? undefined : node === success ? 'success' : 'plain',
      reachable: reached.has(id),
      place,
    };
  });

  const beforeDone = walkFrom(['done'], (id) => entries(id).map(({ from }) => from));
  const skillsToDone = states.filter(({ id }) => beforeDone.has(id)).flatMap(({ skills }) => skills);
  const goals = [success?.id ?? 'done', ...terminals.map(({ id }) => id)];
  return {
    states,
    transitions: transitionsOf(graph.edges, nodes, charge),
    declarations: nodes.flatMap(({ id, role, skill, agent, on, tags, mandatory }) =>
      role ? [{ id, role, skill, agent, on, tags, mandatory }] : [],
    ),
    start,
    story: firstWay(start, goals, targetsOf),
    skillsToDone: [...new Set(skillsToDone.map(({ skill }) => skill))].toSorted(compareText),
  };
}

const skillOf = ({ skill, tags }: Node): WorkflowState['skills'] => (skill ? [{ skill, tags }] : []);

function addEdgesFrom(graph: WrittenGraph, nodes: Node[]): void {
  const entries = indexBy(graph.edges, ({ to }) => to);
  const performers = nodes.filter(({ performing }) => performing).map(({ id }) => id);
  for (const { id: to, from: names, attributes } of nodes.filter(canPause)) {
    const taken = new Set([to, ...entries(to).map(({ from }) => from)]);
    for (const from of new Set(names.flatMap((name) => (name === '*' ? performers : name)))) {
      if (taken.has(from) || !graph.nodes.has(from)) continue;
      graph.connect({ from, to, attributes: new Map(), place: attributes.get('from')!.place });
    }
  }
}

/** Looks up the nodes of a role whose `on` covers a state, in written order. */
function attachedAs(role: Node['role'], nodes: Node[]): (state: string) => Node[] {
  const scopes = nodes.filter((node) => node.role === role).map((node) => ({ node, on: new Set(node.on) }));
  return (state) => scopes.filter(({ on }) => on.has(state) || on.has('*')).map(({ node }) => node);
}

function transitionsOf(edges: WrittenEdge[], nodes: Node[], charge: Charge): WorkflowTransition[] {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const reviewersOf = attachedAs('reviewer', nodes);
  const written = new Map<Attributes, Pick<WorkflowTransition, 'gates' | 'atOnce'>>();
  const scoped = new Map<string, Gate[]>();
  return edges.map((edge) => {
    const { from, to, attributes, place } = edge;
    if (!written.has(attributes)) written.set(attributes, { gates: gatesOn(edge), atOnce: atOnceOn(edge) });
    if (!scoped.has(to)) {
      const skills = reviewersOf(to)
        .flatMap(skillOf)
        .toSorted((a, b) => compareText(a.skill, b.skill));
      scoped.set(
        to,
        skills.map((skill) => ({ ...skill, origin: 'scoped' })),
      );
    }
    const own = written.get(attributes)!;
    const gates = [...(own.gates.length > 0 ? own.gates : entryGate(byId.get(to)!)), ...scoped.get(to)!];
    charge(place, [from, to, ...gates.flatMap(({ skill, tags }) => [skill, ...tags])]);
    return { from, to, gates, atOnce: own.atOnce, place };
  });
}

function gatesOn(edge: WrittenEdge): Gate[] {
  const older = skillList(valueOf(edge, 'reviewer_skill'));
  const skills = older.length > 0 || agentOf(edge) === undefined ? older : promptSkills(edge);
  return skills.map((skill) => ({ skill, origin: 'edge', tags: [] }));
}

const entryGate = ({ agent, skill, role }: Node): Gate[] =>
  agent === 'reviewer' && skill && role !== 'summary' ? [{ skill, origin: 'state', tags: [] }] : [];

function atOnceOn(edge: WrittenEdge): number {
  const parallel = valueOf(edge, 'parallel') ?? '';
  if (/^(true|yes|on)$/i.test(parallel)) return 4;
  return /^[1-9]\d*$/.test(parallel) ? Number(parallel) : 1;
}

/** About what it takes to write one name as an attribute. */
const BYTES_AROUND_A_NAME = 32;

/** `*` and chains multiply what is written, so the result is held to the size of a file, as aliases are. */
function sizeBudget(): Charge {
  let size = 0;
  return (place, names) => {
    for (const name of names) size += name.length + BYTES_AROUND_A_NAME;
    if (size <= LIMITS.fileBytes) return;
    throw pastLimit(place, `${inMegabytes(LIMITS.fileBytes)} once every gate and skill is written out`);
  };
}
