import { posix } from 'node:path';
import { writingStates } from '../domain/flow-links.ts';
import { reportInto, sortFindings, startOf, type Finding } from '../findings/finding.ts';
import { withHintBudget } from '../findings/suggest.ts';
import { discover, type Unit } from '../read/discover.ts';
import { keyOf } from '../read/graph.ts';
import { LIMITS } from '../read/limits.ts';
import type { Project } from '../read/project.ts';
import type { Kit } from '../screens/kit/kit.ts';
import { checkAgainstCode, type CodeInput } from './against-code.ts';
import type { Book, BrokenGraph } from './book.ts';
import { crossCheck } from './cross-checks.ts';
import { ofKind, type Graph } from './graphs.ts';
import { loadKit, loadUnit, type Loaded } from './load-unit.ts';

/** How graphs get loaded: on this thread, or through workers and a cache. */
export interface Loader {
  units(project: Project, units: Unit[]): Promise<Loaded<Graph>[]>;
  kit(project: Project, path: string): Promise<Loaded<Kit>>;
}

const directLoader: Loader = {
  units: async (project, units) => units.map((unit) => loadUnit(project, unit)),
  kit: async (project, path) => loadKit(project, path),
};

export async function assembleBook(
  project: Project,
  { app, repository }: Partial<Pick<CodeInput, 'app' | 'repository'>>,
  loader = directLoader,
): Promise<Book> {
  const findings: Finding[] = [];
  const { units, ...looseFiles } = discover(project, reportInto(findings));
  if (units.length === 0) {
    const message = 'There are no graphs in this folder. Add a flow.yaml, or run "flowbook init".';
    reportInto(findings)('load', startOf(project.graphs), message);
  }
  const loaded = await loader.units(project, units);
  const kits = await loadKits(project, loaded, loader, findings);
  const { graphs, broken } = admit(units, loaded, kits, findings);

  withHintBudget(() => crossCheck({ graphs, broken, kits }, findings));
  const brokenFlows = new Set(broken.filter(({ kind }) => kind === 'flow').map(({ id }) => id));
  const code = withHintBudget(() =>
    checkAgainstCode({ project, graphs, brokenFlows, ...looseFiles, app, repository }, findings),
  );
  return {
    folder: project.graphs,
    graphs,
    broken,
    kits,
    writingStates: findWritingStates(graphs),
    findings: sortFindings(findings),
    code,
  };
}

function findWritingStates(graphs: Graph[]): Book['writingStates'] {
  const domains = new Map(ofKind(graphs, 'domain').map((domain) => [domain.id, domain]));
  return new Map(
    ofKind(graphs, 'flow').map((flow) => [
      flow.id,
      writingStates(flow, flow.domain && domains.get(flow.domain.id)),
    ]),
  );
}

async function loadKits(
  project: Project,
  loaded: Loaded<Graph>[],
  loader: Loader,
  findings: Finding[],
): Promise<Map<string, Kit>> {
  const graphs = loaded.flatMap(({ value }) => value ?? []);
  const kits = new Map<string, Kit>();
  for (const path of new Set(ofKind(graphs, 'flow').flatMap(({ ui }) => ui?.kit?.path ?? []))) {
    const kit = await loader.kit(project, path);
    for (const finding of kit.findings) findings.push(finding);
    if (kit.value) kits.set(path, kit.value);
  }
  return kits;
}

/** Separates the graphs that can be published from those that cannot. */
function admit(
  units: Unit[],
  loaded: Loaded<Graph>[],
  kits: ReadonlyMap<string, Kit>,
  findings: Finding[],
): Pick<Book, 'graphs' | 'broken'> {
  const graphs: Graph[] = [];
  const broken: BrokenGraph[] = [];
  // Ids that differ only in case would share a folder on Windows and macOS.
  const holders = new Map<string, BrokenGraph>();

  loaded.forEach(({ value, id, findings: own }, index) => {
    const { kind, files } = units[index]!;
    const entry = {
      kind,
      id: value?.id ?? id ?? idFromPath(files[0]),
      isNamed: (value?.id ?? id) !== undefined,
      place: value?.place ?? startOf(files[0]),
    };
    const graph = keyOf(entry);
    const report = reportInto(findings, graph);
    for (const finding of own) findings.push({ ...finding, graph });

    const holder = holders.get(graph.toLowerCase());
    if (holder) {
      const fault = holder.id === entry.id ? 'is taken by' : `differs only in case from "${holder.id}",`;
      const message = `The id "${entry.id}" ${fault} the ${kind} in ${holder.place.file}. Rename one of them.`;
      report('load', entry.place, message, {
        notes: [{ message: 'The other one is here.', place: holder.place }],
      });
      return;
    }
    holders.set(graph.toLowerCase(), entry);

    const kit = value?.kind === 'flow' ? value.ui?.kit : undefined;
    const lacksKit = kit !== undefined && !kits.has(kit.path);
    if (lacksKit)
      report('load', kit.place, `The kit "${kit.path}" was refused, so these screens cannot be drawn.`);
    if (value && !lacksKit) graphs.push(value);
    else broken.push(entry);
  });
  return { graphs, broken };
}

const idFromPath = (path: string): string =>
  `unread.${posix.normalize(path).replace(/[^A-Za-z0-9]+/g, '-')}`.slice(0, LIMITS.idCharacters);
