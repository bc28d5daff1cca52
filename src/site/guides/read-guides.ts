import { slug as slugOf } from 'github-slugger';
import { readdirSync } from 'node:fs';
import { join, posix, relative } from 'node:path';
import { z } from 'zod';
import { compareText, startOf } from '../../findings/finding.ts';
import { humanize } from '../../read/graph.ts';
import { toPosix } from '../../read/project.ts';
import { conformed, parseYamlMap, Reader } from '../../read/reader.ts';
import { compileGuide } from './compile-guide.ts';
import { faultAt, throwFaults } from './faults.ts';
import { asProject } from './folder.ts';
import { GUIDE_FILE, guidePath, namesIn, type Guide } from './guide.ts';

/** Other keys are let be, since another tool may read the same files. */
const headSchema = z
  .looseObject({ title: z.string(), description: z.string(), order: z.number(), draft: z.boolean() })
  .partial();

const SKIPPED = /^([._]|node_modules$)/;

function guideFiles(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !SKIPPED.test(name))
    .flatMap((entry) => {
      if (entry.isDirectory()) return guideFiles(folder, `${prefix}${entry.name}/`);
      return GUIDE_FILE.test(entry.name) ? prefix + entry.name : [];
    })
    .toSorted();
}

function readHead(text: string, path: string, { report }: Reader): z.input<typeof headSchema> {
  const hasKeys = /^\s*[^#\s]/m.test(text);
  const tree = hasKeys ? parseYamlMap(text, path, report, 2) : undefined;
  return tree ? conformed(tree, headSchema, report).data : {};
}

function readGuide(reader: Reader, path: string, file: string): Guide | undefined {
  const source = reader.text(path);
  const compiled = source === undefined ? undefined : compileGuide(source, path, reader.report);
  if (source === undefined || !compiled) return undefined;
  const frontmatter = readHead(compiled.head, path, reader);
  const { title, description, order, draft } = frontmatter;
  if (draft) return undefined;

  const names = namesIn(path);
  const parts = names.map((name) => slugOf(name.replaceAll('.', '-')));
  if (parts.includes('')) {
    reader.report('load', startOf(path), 'This name gives no address. Put a letter or a digit in it.');
    return undefined;
  }
  const { code, heading } = compiled;
  const shownTitle = title || heading || humanize(names.at(-1) ?? '');
  return {
    slug: parts.join('/'),
    title: shownTitle,
    description,
    order,
    path,
    file,
    source,
    frontmatter,
    code,
  };
}

/** A folder's guides stay together, after its index, whose `order` places them all. */
function inReadingOrder(bySlug: Map<string, Guide>): Guide[] {
  const orderOf = (parts: string[], depth: number): number =>
    bySlug.get(posix.join(...parts.slice(0, depth + 1)))?.order ?? Number.MAX_VALUE;
  return [...bySlug.values()].toSorted((one, other) => {
    const [a, b] = [one.slug.split('/'), other.slug.split('/')];
    const fork = a.findIndex((part, depth) => part !== b[depth]);
    if (fork < 0 || fork === b.length) return a.length - b.length;
    return orderOf(a, fork) - orderOf(b, fork) || compareText(a[fork]!, b[fork]!);
  });
}

/** Throws with the faults of all files at once. */
export function readGuides(folder: string, root: string): Guide[] {
  const reader = new Reader(asProject(folder));
  const shown = (path: string): string => toPosix(relative(root, join(folder, path)));
  const bySlug = new Map<string, Guide>();
  for (const path of guideFiles(folder)) {
    const guide = readGuide(reader, path, shown(path));
    const twin = guide && bySlug.get(guide.slug);
    if (twin) {
      const message = `This guide and "${twin.file}" have one address, "/${guidePath(twin)}". Rename one.`;
      reader.report('load', startOf(path), message);
    } else if (guide) bySlug.set(guide.slug, guide);
  }
  throwFaults(reader.findings.map(({ place, message }) => faultAt(shown(place.file), place.line, message)));
  return inReadingOrder(bySlug);
}
