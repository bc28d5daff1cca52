import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { assembleBook } from '../../src/book/assemble.ts';
import { ofKind } from '../../src/book/graphs.ts';
import { flowMap } from '../../src/export/graph-diagram.ts';
import { domainAsOpenApi } from '../../src/export/openapi.ts';
import { transitionElement } from '../../src/flow/model.ts';
import { openProject } from '../../src/read/project.ts';
import { translator } from '../../src/words/index.ts';
import { describeInBrowser, openPage, pageProblems } from './browser.ts';
import { diagramProblems } from './diagram-checks.ts';
import { brokenLinks } from './links.ts';
import { openApiFaults } from './openapi.ts';
import { walkPlayer } from './player-walk.ts';
import { scratchFolder } from './project.ts';
import { assertScxmlFollowsStory } from './scxml.ts';
import { filesUnder, flowbook, serve } from './site.ts';

const BASE = '/a/b/';

/** Defines the checks that every real product must pass, and gives what was built once the suite runs. */
export function checkProduct(root, buildArgs = []) {
  const built = { out: '', book: undefined, server: undefined, facts: [] };

  beforeAll(async () => {
    built.out = join(scratchFolder(), 'site');
    const { code, stderr } = await flowbook(root, [
      'build',
      '--out',
      built.out,
      '--base',
      BASE,
      ...buildArgs,
    ]);
    if (code !== 0) throw new Error(stderr);
    built.facts = JSON.parse(readFileSync(join(built.out, 'graphs.json'), 'utf8')).graphs;
    built.book = await assembleBook(openProject(join(root, 'graphs')), { app: false });
    built.server = await serve(built.out, { base: BASE });
  });
  afterAll(() => built.server?.close());
  const flows = () => ofKind(built.book.graphs, 'flow');

  it('has no broken link', () => expect(brokenLinks(built.out, BASE)).toEqual([]));

  it('accounts for each transition on its map', () => {
    for (const flow of flows()) {
      const { nodes, edges } = flowMap(flow, translator('en'));
      const drawn = [...edges, ...nodes.flatMap(({ lines = [] }) => lines)].flatMap(
        ({ transitions = [] }) => transitions,
      );
      const declared = flow.states.flatMap((state) =>
        state.transitions.map((_, index) => transitionElement(state, index)),
      );
      expect(drawn.toSorted(), flow.id).toEqual(declared.toSorted());
    }
  });

  it('exports SCXML that follows each story, and valid OpenAPI', async () => {
    for (const flow of flows()) await assertScxmlFollowsStory(flow);
    for (const domain of ofKind(built.book.graphs, 'domain'))
      expect(await openApiFaults(domainAsOpenApi(domain))).toEqual([]);
  });

  describeInBrowser('in a browser', (browser) => {
    it('has no error, foreign request, axe violation, sideways scroll or diagram fault', async () => {
      const pages = filesUnder(built.out).filter((path) => path.endsWith('.html'));
      const problems = [];
      for (const path of pages) {
        const found = await pageProblems(
          browser(),
          built.server.url + path.replace(/index\.html$/, ''),
          diagramProblems,
        );
        problems.push(...found.map((problem) => `${path}: ${problem}`));
      }
      expect(problems).toEqual([]);
    }, 900_000);

    it('plays as `step` does, and reaches every reachable state by its own controls', async () => {
      const page = await browser().newPage();
      for (const graph of built.book.graphs.filter((each) => 'analysis' in each)) {
        const { problems, states } = await walkPlayer(page, built.server.url, graph);
        expect(problems).toEqual([]);
        expect(states, graph.id).toBe(
          (graph.flow ?? graph).states.length - graph.analysis.unreachable.length,
        );
      }
      await page.close();
    }, 900_000);

    it('shows story, screens and diagram with JavaScript off', async () => {
      for (const flow of flows()) {
        const { page, close } = await openPage(browser(), `${built.server.url}flows/${flow.id}/`, {
          javaScriptEnabled: false,
        });
        const { path } = flow.analysis.story;
        const states = [path.start, ...path.moves.map(({ to }) => to)].map(({ state }) => state);
        expect(await page.locator('.story > li:visible').count(), flow.id).toBe(states.length);
        const screens = states.filter((state) => flow.ui?.screenStates.includes(state));
        expect(await page.locator('.story .fb-stage:visible').count(), flow.id).toBe(screens.length);
        expect(await page.locator('section:has(> #map) svg text:visible').count(), flow.id).toBeGreaterThan(
          0,
        );
        await close();
      }
    });
  });

  return built;
}
