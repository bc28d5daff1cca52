import { posix } from 'node:path';
import type { Graph } from '../book/graphs.ts';
import { folderOf, humanize, KINDS } from '../read/graph.ts';
import { perSite } from './site.ts';
import { sectionId } from './urls.ts';

/** The graphs under one top folder, or those of one kind that lie under none. */
export interface Area {
  /** The id of its section on the home page. */
  id: string;
  title: string;
  graphs: Graph[];
}

/** A folder that only names a kind says nothing about the product. */
const KIND_FOLDER = /^(flow|nav|domain|workflow|runbook)s?$/i;

function areaFolderOf(graph: Graph, graphsFolder: string): string | undefined {
  const folders = posix.relative(graphsFolder, folderOf(graph)).split('/').filter(Boolean);
  const hasOwnFolder = graph.kind !== 'workflow' && graph.kind !== 'runbook';
  return (hasOwnFolder ? folders.slice(0, -1) : folders).find((folder) => !KIND_FOLDER.test(folder));
}

export const areasOf = perSite(({ book, options, t }): Area[] => {
  const byKind = book.graphs.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const byFolder = Map.groupBy(byKind, (graph) => areaFolderOf(graph, book.folder)?.normalize());
  const titles = new Map(Object.entries(options.areas));
  const folders = [...new Set([...titles.keys(), ...byFolder.keys()])].filter(
    (folder) => folder !== undefined,
  );
  const named = folders
    .filter((folder) => byFolder.has(folder))
    .map((folder) => ({
      id: sectionId('area', folder),
      title: titles.get(folder) ?? humanize(folder),
      graphs: byFolder.get(folder)!,
    }));
  const loose = [...Map.groupBy(byFolder.get(undefined) ?? [], ({ kind }) => kind)].map(([kind, graphs]) => ({
    id: sectionId('kind', kind),
    title: t(`kinds.${kind}`),
    graphs,
  }));
  return [...named, ...loose];
});
