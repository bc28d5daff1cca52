// Serves a live site from the host's dev server.
import type { HookParameters } from 'astro';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { LiveSite } from '../dev/live-site.ts';
import { respond } from '../dev/middleware.ts';
import { routesOf } from '../routes.ts';

type DevServer = HookParameters<'astro:server:setup'>['server'];
type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** `hostHas` says whether the host has a file of its own at a path below our base. */
export function serveIn(server: DevServer, live: LiveSite, hostHas: (path: string) => boolean): void {
  /** A file that would give way to the host's, where the host has none. */
  async function isUncontested(url: string): Promise<boolean> {
    const path = url.slice(live.options.base.length);
    if (!url.startsWith(live.options.base) || !/^[\w.]+$/.test(path)) return false;
    const reading = await live.current;
    const routes = 'opened' in reading ? routesOf(reading.opened.site) : [];
    return routes.some((route) => route.yields && route.path === path) && !hostHas(path);
  }

  server.middlewares.use((request, response, next) => {
    isUncontested(request.originalUrl!)
      .then((isOurs) => respond(live, request, response, !isOurs))
      .then((isAnswered) => isAnswered || next(), next);
  });
  // Pages with our script reload themselves. This is for Astro's error page, which a changed graph may mend.
  void live.current.then(() => live.on('read', () => server.ws.send({ type: 'full-reload' })));
}

/** Our pages are folders whatever the host's `trailingSlash`, so its check must not turn them away. */
export function exemptFromSlashCheck({ middlewares }: DevServer, live: LiveSite): void {
  for (const layer of middlewares.stack) {
    const check = layer.handle as Middleware;
    if (check.name !== 'devTrailingSlash') continue;
    const checkOthers: Middleware = (request, response, next) =>
      request.url!.startsWith(live.options.base) ? next() : check(request, response, next);
    layer.handle = checkOthers;
  }
}
