import { relative, resolve } from 'node:path';
import { assembleBook } from '../book/assemble.ts';
import { filterBook } from '../book/audience.ts';
import type { Book } from '../book/book.ts';
import { withEngine } from '../book/engine.ts';
import type { Options } from '../book/options.ts';
import { FORMATS } from '../export/formats.ts';
import { writeExport } from '../export/own-file.ts';
import { isFatal } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import { UserError } from '../findings/user-error.ts';
import { keyOf, type Kind } from '../read/graph.ts';
import { openProject } from '../read/project.ts';
import { findingLines, say } from './print.ts';

export interface ExportFlags {
  format: keyof typeof FORMATS;
  out: string;
  graphs?: string;
  audience?: Options['audience'];
}

/** The key of the graph that `name`, an id or `kind:id`, means for a format that takes `kinds`. */
function keyMeantBy(name: string, book: Book, format: string, kinds: readonly Kind[]): string | undefined {
  const named = [...book.graphs, ...book.broken].filter(
    (graph) => graph.id === name || keyOf(graph) === name,
  );
  if (named.length === 0) return undefined;
  const kind = kinds.find((taken) => named.some((graph) => graph.kind === taken));
  if (kind) return keyOf({ kind, id: named[0]!.id });
  throw new UserError(
    `"${name}" is a ${named[0]!.kind}, and --format ${format} takes a ${kinds.join(' or a ')}.`,
  );
}

/** Gives the exit code. */
export async function exportGraph(name: string, options: Options, flags: ExportFlags): Promise<number> {
  const { kinds, write } = FORMATS[flags.format];
  const project = openProject(options.graphs);
  const whole = await withEngine(options, (engine) => assembleBook(project, { app: false }, engine));
  const key = keyMeantBy(name, whole, flags.format, kinds);
  const fatal = whole.findings.filter(
    (finding) => isFatal(finding) && (!key || (finding.graph ?? key) === key),
  );
  if (
    !key ||
    !whole.graphs.some((graph) => keyOf(graph) === key) ||
    fatal.some(({ graph }) => graph === key)
  ) {
    process.stderr.write(findingLines(project, fatal));
    const ids = whole.graphs.map(({ id }) => id);
    throw new UserError(
      key ? `"${name}" did not load.` : `No graph has the id "${name}".${didYouMean(name, ids)}`,
    );
  }

  // The HTML file is made to be sent on, so it holds the least unless more is asked for.
  const audience = flags.audience ?? (flags.format === 'html' ? 'stakeholder' : options.audience);
  const book = filterBook(whole, { audience, only: [] });
  const graph = book.graphs.find((each) => keyOf(each) === key);
  if (!graph) throw new UserError('Stakeholders are shown no domains. Export this one with --audience team.');
  const file = resolve(flags.out);
  writeExport(file, await write(graph, { book, options, file }));
  say(`Wrote ${relative('.', file)}.`);
  return 0;
}
