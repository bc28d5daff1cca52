import type { AstroConfig, AstroIntegration } from 'astro';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Engine } from '../book/engine.ts';
import { offerBridge } from '../components/bridge.ts';
import { blockingFindings } from '../findings/finding.ts';
import { findingsAsText } from '../findings/text.ts';
import { UserError } from '../findings/user-error.ts';
import type { UserOptions } from '../read/schemas/options.ts';
import { LiveSite } from './dev/live-site.ts';
import { hostBridge } from './host/host-bridge.ts';
import { optionsIn, type HostOptions } from './host/host-options.ts';
import { publishInto } from './host/publish-into.ts';
import { exemptFromSlashCheck, serveIn } from './host/serve-in.ts';
import { stackless } from './host/stackless.ts';
import { openSite } from './open-site.ts';
import { routesOf } from './routes.ts';
import type { Site } from './site.ts';

/** Stops at faults in the graphs or the guides, before the host spends time on its own pages. */
async function openForBuild(
  options: HostOptions,
  engine: Engine,
  warn: (text: string) => void,
): Promise<Site> {
  const { project, site, findings } = await openSite(options, engine);
  const blocking = blockingFindings(findings, options.strict);
  const faults = findingsAsText(blocking, (file) =>
    relative(options.root, join(project.root, file)),
  ).trimEnd();
  if (faults && !options.keepGoing) throw new UserError(`The graphs have errors:\n${faults}`);
  if (faults) warn(faults);
  routesOf(site);
  return site;
}

async function siteOf(live: LiveSite): Promise<Site> {
  const reading = await live.current;
  if ('error' in reading) throw reading.error;
  return reading.opened.site;
}

/** Mounts the graphs' pages in an Astro site, under `base`. */
export function flowbook(given: UserOptions = {}): AstroIntegration {
  let config: AstroConfig;
  let isDev = false;
  let hostPaths: (string | undefined)[] = [];
  let built: { site: Site; engine: Engine; mount: string };

  const offer = (currentSite: () => Promise<Site>): void =>
    offerBridge(hostBridge(currentSite, fileURLToPath(config.srcDir)));

  return {
    name: 'flowbook',
    hooks: {
      'astro:config:setup': ({ command }) => {
        isDev = command === 'dev';
      },
      'astro:config:done': (done) => {
        config = done.config;
      },
      'astro:routes:resolved': ({ routes }) => {
        hostPaths = routes.map(({ pathname }) => pathname);
      },
      'astro:server:setup': ({ server }) => {
        // A build starts a server too, to read content collections.
        if (!isDev) return;
        const live = new LiveSite(() => optionsIn(config, given));
        // A change to the host's config starts a new server, and calls no hook for the old one.
        server.httpServer?.once('close', () => void live.close());
        const { mount } = optionsIn(config, given);
        const publicFolder = join(fileURLToPath(config.publicDir), mount);
        serveIn(
          server,
          live,
          (path) => hostPaths.includes(mount + path) || existsSync(join(publicFolder, path)),
        );
        server.httpServer?.once('listening', () => exemptFromSlashCheck(server, live));
        offer(() => siteOf(live));
      },
      'astro:build:start': async ({ logger }) => {
        const options = await stackless(() => optionsIn(config, given));
        const engine = new Engine(options);
        try {
          const site = await stackless(() => openForBuild(options, engine, (text) => logger.warn(text)));
          built = { site, engine, mount: options.mount };
          offer(async () => site);
        } catch (error) {
          await engine.close();
          throw error;
        }
      },
      'astro:build:done': async ({ dir, logger }) => {
        const { site, engine, mount } = built;
        try {
          const pages = await stackless(() => publishInto(join(fileURLToPath(dir), mount), site));
          logger.info(`Wrote ${pages} pages.`);
        } finally {
          await engine.close();
        }
      },
    },
  };
}
