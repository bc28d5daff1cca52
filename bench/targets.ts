// The targets: each measures flowbook and what it is held against.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { timeDiagram, timeReloads, timeSearch, weighPage } from './browser.ts';
import { buildLargestFlow } from './corpus.ts';
import { byHand, byScript, timeSteps } from './player.ts';
import { ProductSite, script } from './product-site.ts';
import { median, percentile, withServer } from './run-command.ts';
import { BenchSite, cacheIn, type Settings } from './sites.ts';
import { FLOWBOOK, FLOWBOOK_COMMAND, LIKEC4, STARLIGHT_CLIENT, STARLIGHT_SVG, type Tool } from './tools.ts';

type Yardstick = [name: string, value: number];

/** It holds when `value` is at most `ratio` times the yardstick. */
export interface Row {
  work: string;
  unit: 's' | 'ms' | 'MiB' | 'KiB';
  value: number;
  against: Yardstick;
  ratio: number;
}

const PHRASES = ['invoice', 'confirm the payment', 'refund declined', 'audit log', 'sign the contract 1500'];

const row = (work: string, unit: Row['unit'], value: number, ratio: number, against: Yardstick): Row => ({
  work,
  unit,
  value,
  ratio,
  against,
});

/** Each target by name. Two that need the same build share it. */
export function targets(settings: Settings, peers: Tool[]): Record<string, () => Promise<Row[]>> {
  const sites = new Map<string, BenchSite>();
  function site(tool: Tool, count = 200): BenchSite {
    const key = `${tool.name} ${count}`;
    return sites.getOrInsertComputed(key, () => new BenchSite(tool, count, settings));
  }
  async function best(measure: (peer: Tool) => Promise<number>): Promise<Yardstick> {
    const figures: Yardstick[] = [];
    for (const peer of peers) figures.push([peer.name, await measure(peer)]);
    return figures.reduce((least, figure) => (figure[1] < least[1] ? figure : least));
  }
  const coldSeconds = async (tool: Tool, count?: number): Promise<number> =>
    (await site(tool, count).cold()).seconds;

  return {
    async cold() {
      const [ours, theirs] = [await site(FLOWBOOK).cold(), await site(LIKEC4).cold()];
      return [
        row('Cold build, 200 flows', 's', ours.seconds, 0.5, [LIKEC4.name, theirs.seconds]),
        row('Peak memory, 200 flows', 'MiB', ours.mebibytes, 0.5, [LIKEC4.name, theirs.mebibytes]),
      ];
    },

    stretch: async () => [
      row('Cold build, 200 flows (stretch goal)', 's', await coldSeconds(FLOWBOOK), 1, [
        STARLIGHT_CLIENT.name,
        await coldSeconds(STARLIGHT_CLIENT),
      ]),
    ],

    small: async () => [
      row(
        'Cold build, 20 flows',
        's',
        await coldSeconds(FLOWBOOK, 20),
        1,
        await best((peer) => coldSeconds(peer, 20)),
      ),
    ],

    async rebuild() {
      const [ours, theirs] = [await site(FLOWBOOK).rebuild(), await site(STARLIGHT_SVG).rebuild()];
      return [
        row('Rebuild after one title, 200 flows', 's', ours.seconds, 0.5, [
          STARLIGHT_SVG.name,
          theirs.seconds,
        ]),
      ];
    },

    async large() {
      const [usual, large] = [await site(FLOWBOOK).cold(), await site(FLOWBOOK, 2000).cold(1)];
      const pageSize = async (count: number): Promise<number> =>
        statSync(join(await site(FLOWBOOK, count).built(), FLOWBOOK.page, 'index.html')).size / 1024;
      return [
        row('Cold build, 2,000 flows', 's', large.seconds, 11, ['200 flows', usual.seconds]),
        row('Peak memory, 2,000 flows', 'MiB', large.mebibytes, 1, ['2 GB', 2e9 / 2 ** 20]),
        row("A flow's HTML, 2,000 flows", 'KiB', await pageSize(2000), 1.1, [
          '200 flows',
          await pageSize(200),
        ]),
      ];
    },

    async dev() {
      const ours = site(FLOWBOOK);
      await ours.built();
      const times = await withServer(
        ours.folder,
        [...FLOWBOOK_COMMAND, 'dev', '--port', '0'],
        cacheIn(ours.folder),
        (url) => timeReloads(url + FLOWBOOK.page, ours.edit),
      );
      return [
        row('`dev`, from a save to the reloaded page, 200 flows', 'ms', median(times), 1, ['budget', 300]),
      ];
    },

    async check() {
      const product = new ProductSite(200, settings);
      const ours = await product.cold([...FLOWBOOK_COMMAND, 'check']);
      const parsing = await product.cold(script('parse-only.mjs'));
      return [
        row('`check`, cold, 200 real-sized flows', 's', ours.seconds, 1.5, ['parsing', parsing.seconds]),
      ];
    },

    async weight() {
      const weights = new Map<Tool, { scripts: number; whole: number }>();
      for (const tool of [FLOWBOOK, ...peers])
        weights.set(tool, await weighPage(await site(tool).built(), tool.page));
      const { scripts, whole } = weights.get(FLOWBOOK)!;
      const home = await weighPage(await site(FLOWBOOK).built(), '/');
      const lightest = await best(async (peer) => weights.get(peer)!.whole);
      return [
        row(
          "A flow page's scripts, gzipped",
          'KiB',
          scripts,
          0.5,
          await best(async (peer) => weights.get(peer)!.scripts),
        ),
        row('A whole flow page with its player, gzipped', 'KiB', whole, 1, lightest),
        row('The whole home page, gzipped', 'KiB', home.whole, 1, lightest),
      ];
    },

    async diagram() {
      const steps = site(FLOWBOOK).flows[0]!.states;
      const labels = steps.flatMap(({ title, out }) => [title, ...out.map(({ say }) => say)]);
      const time = async (tool: Tool): Promise<number> =>
        median(await timeDiagram(await site(tool).built(), tool.page, tool.diagram, labels));
      return [
        row('Diagram on the page, CPU throttled 4x', 'ms', await time(FLOWBOOK), 0.5, await best(time)),
      ];
    },

    async player() {
      const flow = await buildLargestFlow(settings.dir);
      if (!flow) return [];
      const frame: Yardstick = ['a frame', 1000 / 60];
      const steps = async (where: string, path: string): Promise<Row[]> => {
        const times = await timeSteps(flow.dist, path, byHand);
        return [
          row(`A player's step ${where}, CPU throttled 4x`, 'ms', median(times), 1, frame),
          row('The same, 95th percentile', 'ms', percentile(times, 95), 1, frame),
        ];
      };
      const unforeseen = median(await timeSteps(flow.dist, flow.page, byScript));
      return [
        ...(await steps("on a flow's page", flow.page)),
        ...(await steps('on its share page', `${flow.page}play/`)),
        row('A step that is not foreseen, CPU throttled 4x', 'ms', unforeseen, 1, frame),
      ];
    },

    async search() {
      const times = await timeSearch(await site(FLOWBOOK, 2000).built(), PHRASES);
      return [
        row('Search, 2,000 flows, median key', 'ms', median(times), 1, ['budget', 100]),
        row('Search, 2,000 flows, 95th percentile', 'ms', percentile(times, 95), 1, ['budget', 100]),
      ];
    },
  };
}
