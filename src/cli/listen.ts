import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

const DEFAULT_PORT = 4321;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Serves on loopback only, and gives the origin. With no port named, a taken default gives way to a free one. */
export async function listenOnLoopback(handler: RequestListener, port: number | undefined): Promise<string> {
  const server = createServer((request, response) => {
    // An app on another port of this machine may embed the player.
    const { origin = '' } = request.headers;
    response.setHeader('vary', 'origin');
    if (LOOPBACK.test(origin.replace(/^https?:\/\//, '')))
      response.setHeader('access-control-allow-origin', origin);
    // Another site can point its own name at this address; its pages must not read ours.
    if (LOOPBACK.test(request.headers.host ?? '')) handler(request, response);
    else response.writeHead(403).end('Open this server as localhost.');
  });
  const listenOn = (number: number): Promise<unknown> =>
    once(server.listen(number, '127.0.0.1'), 'listening');
  await (port === undefined ? listenOn(DEFAULT_PORT).catch(() => listenOn(0)) : listenOn(port));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}
