import type { Options } from '../book/options.ts';
import { isFatal } from '../findings/finding.ts';
import { openProject } from '../read/project.ts';
import { LiveSite } from '../site/dev/live-site.ts';
import { respond } from '../site/dev/middleware.ts';
import { listenOnLoopback } from './listen.ts';
import { counted, describeTally, findingLines, say, sayError } from './print.ts';

export async function dev(readOptions: () => Options, port: number | undefined): Promise<void> {
  // Later the folder may come and go, but one that is absent now is a slip in the command.
  openProject(readOptions().graphs);
  const live = new LiveSite(readOptions);
  live.on('read', (reading) => {
    if ('error' in reading) return sayError(reading.error);
    const { project, site, findings } = reading.opened;
    process.stderr.write(findingLines(project, findings.filter(isFatal)));
    say(`Read ${counted(site.book.graphs.length, 'graph')}: ${describeTally(findings)}.`);
  });
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void live.close().then(() => process.exit()));

  const listening = listenOnLoopback(async (request, response) => {
    if (!(await respond(live, request, response, false)))
      response.writeHead(302, { location: live.options.base }).end();
  }, port);
  await Promise.all([live.current, listening]).catch(async (error: unknown) => {
    await live.close();
    throw error;
  });
  say(`Serving at ${await listening}${live.options.base}`);
}
