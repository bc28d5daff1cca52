// A host site, run by Astro in a process of its own.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeFiles } from '../support/project.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));

/** `config` is the inside of the config object. `integrations` names further packages to import there. */
export function hostProject(config, files, integrations = {}) {
  const packages = Object.values(integrations);
  const imports = Object.entries({ flowbook: 'flowbook', ...integrations }).map(
    ([name, from]) => `import ${name} from '${from}';\n`,
  );
  const root = writeFiles({
    'package.json': {
      type: 'module',
      dependencies: Object.fromEntries(['astro', 'flowbook', ...packages].map((name) => [name, '*'])),
    },
    'astro.config.mjs': `${imports.join('')}export default { ${config} };`,
    ...files,
  });
  const installed = join(REPOSITORY, 'node_modules');
  mkdirSync(join(root, 'node_modules/@astrojs'), { recursive: true });
  symlinkSync(REPOSITORY, join(root, 'node_modules/flowbook'), 'junction');
  const names = [
    ...readdirSync(installed).filter((name) => !name.startsWith('.') && name !== '@astrojs'),
    ...readdirSync(join(installed, '@astrojs')).map((name) => `@astrojs/${name}`),
  ];
  for (const name of names) {
    const [from, to] = [join(installed, name), join(root, 'node_modules', name)];
    // Astro cannot find the styles of a component that lies far outside the project.
    if (packages.includes(name)) cpSync(from, to, { recursive: true });
    else symlinkSync(from, to, 'junction');
  }
  return root;
}

// Astro and Vite behave otherwise when they find vitest's variables.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(VITEST|NODE_ENV$|BASE_URL$|MODE$|DEV$|PROD$|SSR$|TEST$)/.test(name),
  ),
);

/** Settles only when the process ends by itself. */
export const astroBuild = (root) =>
  new Promise((resolve) => {
    execFile(
      join(REPOSITORY, 'node_modules/.bin/astro'),
      ['build'],
      { cwd: root, env },
      (error, stdout, stderr) => resolve({ code: error ? error.code : 0, output: stdout + stderr }),
    );
  });

/** `stop` stops the server, and gives the code that the process then ends with by itself. */
export async function astroDev(root) {
  const code = `
    import * as astro from 'astro';
    const server = await astro.dev({ logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } });
    process.send(server.address.port);
    process.once('disconnect', () => server.stop());`;
  writeFiles({ 'run.mjs': code }, root);
  const child = spawn(process.execPath, ['run.mjs'], {
    cwd: root,
    env,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const [port] = await once(child, 'message');
  async function stop() {
    if (child.connected) child.disconnect();
    return (await exited)[0];
  }
  return { origin: `http://127.0.0.1:${port}`, stop };
}
