// Does what a page tells its reader to do. docs/contributing.md gives the conventions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeFiles } from '../support/project.ts';
import { flowbook, startServer } from '../support/site.ts';
import { blocksOf } from './markdown.ts';

function applyDiff(root, file, diff) {
  const without = (mark) =>
    diff
      .split('\n')
      .filter((line) => !line.startsWith(mark))
      .map((line) => line.slice(1))
      .join('\n');
  const parts = readFileSync(join(root, file), 'utf8').split(without('+'));
  expect(parts, `the diff fits ${file} in one place`).toHaveLength(2);
  writeFiles({ [file]: parts.join(without('-')) }, root);
}

/** Runs one `npx flowbook` line as a shell would, and gives what it printed. A server must answer. */
export async function runLine(root, line, variables = {}) {
  const [, command, target] = /^npx flowbook ([^#>]+)(?:> (\S+))?/.exec(line);
  const args = Array.from(
    command.matchAll(/'([^']*)'|"([^"]*)"|\S+/g),
    ([bare, single, double]) => single ?? (double ?? bare).replace(/\$(\w+)/g, (_, name) => variables[name]),
  );
  if (args[0] === 'dev' || args[0] === 'preview') {
    const server = await startServer(root, args);
    const { status } = await fetch(server.url).finally(server.stop);
    expect(status, line).toBe(200);
    return server.log();
  }
  const { code, stdout, stderr } = await flowbook(root, args);
  expect(code, `${line}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0));
  if (target) writeFiles({ [target]: stdout }, root);
  return stdout + stderr;
}

export async function follow(page, root) {
  for (const { language, content, file, output } of blocksOf(page)) {
    if (language === 'diff') applyDiff(root, file, content);
    else if (file) writeFiles({ [file]: content }, root);
    else if (language === 'sh') {
      let printed = '';
      for (const line of content.trim().split('\n')) printed += await runLine(root, line);
      expect(printed).toContain(output);
    } else expect(language, `a block of ${page} that names no file`).not.toMatch(/yaml|json|markdown/);
  }
}
