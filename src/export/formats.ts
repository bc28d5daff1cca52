import { crc32 } from 'node:zlib';
import { stringify } from 'yaml';
import type { Book } from '../book/book.ts';
import type { Graph, GraphOf } from '../book/graphs.ts';
import type { Options } from '../book/options.ts';
import { KINDS, type Kind } from '../read/graph.ts';
import { translator } from '../words/index.ts';
import { diagramOf } from './graph-diagram.ts';
import { flowAsHtml } from './html.ts';
import { domainAsOpenApi } from './openapi.ts';
import type { Sealable } from './own-file.ts';
import { diagramPng } from './png.ts';
import { flowAsScxml } from './scxml.ts';
import { diagramSvg } from './svg.ts';

interface Job {
  book: Book;
  options: Options;
  file: string;
}

interface Format {
  /** The kinds it takes. Where two share an id, the earlier is meant. */
  kinds: readonly Kind[];
  write(graph: Graph, job: Job): Promise<Sealable>;
}

const format = <K extends Kind>(
  kinds: readonly K[],
  write: (graph: GraphOf<K>, job: Job) => Promise<Sealable>,
): Format => ({
  kinds,
  write: (graph, job) => write(graph as GraphOf<K>, job),
});

const asMarkup =
  (markup: string): Sealable =>
  (seal) =>
    `${markup.trimEnd()}\n<!-- ${seal} -->\n`;

/** The seal goes in a text chunk, before the 12 bytes that end every PNG. */
const asPng =
  (png: Buffer): Sealable =>
  (seal) => {
    const body = Buffer.from(`tEXtSoftware\0${seal}`);
    const chunk = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
    chunk.writeUInt32BE(body.length - 4);
    chunk.writeUInt32BE(crc32(body), body.length + 4);
    return Buffer.concat([png.subarray(0, -12), chunk, png.subarray(-12)]);
  };

const pictureOf = (graph: Graph, { options }: Job): ReturnType<typeof diagramOf> =>
  diagramOf(graph, translator(options.lang, options.words));

export const FORMATS = {
  html: format(['flow', 'workflow', 'runbook'], async (graph, { book, options }) =>
    asMarkup(flowAsHtml(book, graph, options)),
  ),
  svg: format(KINDS, async (graph, job) => asMarkup(await diagramSvg(pictureOf(graph, job)))),
  png: format(KINDS, async (graph, job) => asPng(await diagramPng(pictureOf(graph, job)))),
  scxml: format(['flow'], async (flow) => asMarkup(flowAsScxml(flow))),
  openapi: format(['domain'], async (domain, { file }) => (seal) => {
    const document = { ...domainAsOpenApi(domain), 'x-generator': seal };
    // Quoted as YAML 1.1 needs, since many OpenAPI tools still read `no` as false.
    return /\.ya?ml$/i.test(file)
      ? stringify(document, { aliasDuplicateObjects: false, compat: 'yaml-1.1' })
      : `${JSON.stringify(document, null, 2)}\n`;
  }),
};
