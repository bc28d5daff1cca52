import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import sirv from 'sirv';
import { UserError } from '../findings/user-error.ts';
import { ASSETS } from '../site/urls.ts';
import { listenOnLoopback } from './listen.ts';
import { say } from './print.ts';

export async function preview(folder: string, port: number | undefined): Promise<void> {
  const home = join(folder, 'index.html');
  if (!existsSync(home))
    throw new UserError(`There is no site in "${relative('.', folder)}". Run "flowbook build" first.`);
  // The site's own links tell which base it was built for.
  const base = new RegExp(`src="([^"]*/)${ASSETS}`).exec(readFileSync(home, 'utf8'))?.[1] ?? '/';
  const files = sirv(folder, { dev: true });
  const notFound = join(folder, '404.html');

  const origin = await listenOnLoopback((request, response) => {
    if (!request.url!.startsWith(base)) return void response.writeHead(302, { location: base }).end();
    request.url = request.url!.slice(base.length - 1);
    files(request, response, () => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(existsSync(notFound) ? readFileSync(notFound) : '');
    });
  }, port);
  say(`Serving at ${origin}${base}`);
}
