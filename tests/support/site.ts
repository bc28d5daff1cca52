// These helpers run the compiled package, so `npm run compile` comes first.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { writeFiles } from './project.ts';

export const CLI = fileURLToPath(new URL('../../lib/cli.js', import.meta.url));

/** The policy that docs/deployment.md gives. */
export const CSP =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; " +
  "font-src 'self' data:; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'";

/** Runs the CLI in `cwd`. */
export const flowbook = (cwd, args, env = {}) =>
  new Promise((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, [CLI, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });

/** Writes `files` into a new project and builds it. Throws if the build fails. */
export async function buildSite(files, args = ['--no-app']) {
  const root = writeFiles(files);
  const { code, stderr } = await flowbook(root, ['build', ...args]);
  if (code !== 0) throw new Error(`The build exited ${code}:\n${stderr}`);
  const out = join(root, 'dist');
  return { root, out, read: (path) => readFileSync(join(out, path), 'utf8') };
}

/** Every file under `folder`, as sorted relative paths. */
export const filesUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .toSorted();

/** Serves `folder` on loopback under `base`, with the strict CSP unless `headers` says otherwise. */
export async function serve(folder, { base = '/', headers = { 'content-security-policy': CSP } } = {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { origin, url: origin + base, close };
}

/** Starts `dev` or `preview` on a free port, and waits until it serves. */
export function startServer(cwd, args) {
  const child = spawn(process.execPath, [CLI, ...args, '--port', '0'], { cwd });
  const stop = async () => {
    if (child.exitCode === null && child.kill()) await once(child, 'exit');
  };
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error(log)));
    child.stderr.on('data', (chunk) => {
      log += chunk;
      const url = /Serving at (\S+)\n/.exec(log)?.[1];
      if (url) resolve({ url, stop, log: () => log });
    });
  });
}
