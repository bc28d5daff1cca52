// Times every feature on the real-shaped workload.
import { join } from 'node:path';
import { timeReloads, timeSearch } from './browser.ts';
import { byHand, timeSteps } from './player.ts';
import { ProductSite, script } from './product-site.ts';
import { median, percentile, withServer, type Cost } from './run-command.ts';
import { cacheIn, type Settings } from './sites.ts';
import { FLOWBOOK_COMMAND } from './tools.ts';
import { flowId } from './workload/flow.ts';
import { DOMAIN_ID } from './workload/product.ts';

export type Timing = [work: string, time: string, memory: string];

const FLOWS = 183;
const PHRASES = ['invoice', 'confirm the payment', 'archived station', 'version conflict'];

const flowbook = (args: string): string[] => [...FLOWBOOK_COMMAND, ...args.split(' ')];
const ofCost = (work: string, { seconds, mebibytes }: Cost): Timing => [
  work,
  `${seconds.toFixed(2)} s`,
  `${mebibytes.toFixed(0)} MiB`,
];
const ofTimes = (work: string, times: number[]): Timing => [
  work,
  `${median(times).toFixed(0)} ms (95th percentile ${percentile(times, 95).toFixed(0)})`,
  '',
];

async function* served(name: string, product: ProductSite, command: string[]): AsyncGenerator<Timing> {
  product.clear();
  const start = performance.now();
  yield* await withServer(
    product.folder,
    command,
    cacheIn(product.folder),
    async (origin): Promise<Timing[]> => {
      const url = `${origin}/flows/${flowId(0)}/`;
      await (await fetch(url)).text();
      const seconds = (performance.now() - start) / 1000;
      return [
        [`${name}, cold, until the first page`, `${seconds.toFixed(2)} s`, ''],
        ofTimes(`${name}, from a save to the reloaded page`, await timeReloads(url, product.edit)),
      ];
    },
  );
}

export async function* timeFeatures(settings: Settings): AsyncGenerator<Timing> {
  const product = new ProductSite(FLOWS, settings);
  const dist = join(product.folder, 'dist');

  // This comes first, so that all the rest has 5,000 locked anchors to check.
  yield ofCost('`anchors lock`, cold', await product.cold(flowbook('anchors lock')));
  yield ofCost('`check`, cold', await product.cold(flowbook('check')));
  yield ofCost('`check`, after an edit', await product.warm(flowbook('check'), product.edit));
  yield ofCost('`check --format sarif`, cached', await product.warm(flowbook('check --format sarif')));
  for (const format of ['html', 'svg', 'png', 'scxml', 'openapi']) {
    const command = flowbook(
      `export ${format === 'openapi' ? DOMAIN_ID : flowId(0)} --format ${format} --out export.${format}`,
    );
    yield ofCost(`\`export --format ${format}\`, cached`, await product.warm(command));
  }

  yield ofCost('`build`, cold', await product.cold(flowbook('build')));
  yield ofCost('`build`, after an edit', await product.warm(flowbook('build'), product.edit));
  yield ofTimes(
    'A step of the player, CPU throttled 4x',
    await timeSteps(dist, `/flows/${flowId(0)}/`, byHand),
  );
  yield ofTimes('The same on the share page', await timeSteps(dist, `/flows/${flowId(0)}/play/`, byHand));
  yield ofTimes('Search, from a key to results', await timeSearch(dist, PHRASES));
  const withCards = flowbook('build --site https://example.org');
  yield ofCost('`build --site`, with its cards, cold', await product.cold(withCards));
  yield ofCost('`build --site`, after an edit', await product.warm(withCards, product.edit));
  yield ofCost(
    '`build --audience stakeholder`, cold',
    await product.cold(flowbook('build --audience stakeholder')),
  );
  yield* served('`dev`', product, flowbook('dev --port 0'));

  const astro = script('astro-site.mjs');
  yield ofCost("The integration's build, cold", await product.cold(astro));
  yield ofCost("The integration's build, after an edit", await product.warm(astro, product.edit));
  yield* served("The integration's dev server", product, [...astro, '--dev']);
}
