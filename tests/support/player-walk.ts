// Plays a flow in Chromium through the player's own controls, and holds every move to `step`.
import { isDeepStrictEqual } from 'node:util';
import * as fc from 'fast-check';
import { wayTo } from '../../src/checker/analysis.ts';
import { enabledAt, startAt, stateOf, step } from '../../src/flow/step.ts';
import { graphPath } from '../../src/site/urls.ts';

const LONGEST_WALK = 60;

function randomPath(machine, numbers) {
  const oneOf = (items) => items[numbers.pop() % items.length];
  const anyValues = () =>
    Object.fromEntries(machine.variables.map(({ name, values }) => [name, oneOf(values)]));
  const start = startAt(machine, anyValues());
  const moves = [];
  for (
    let at = start;
    moves.length < LONGEST_WALK && enabledAt(machine, at).length > 0;
    at = moves.at(-1).to
  ) {
    const { event } = stateOf(machine, at.state).transitions[oneOf(enabledAt(machine, at))];
    moves.push(step(machine, at, event, anyValues()));
  }
  return { start, moves };
}

/** What the page needs to follow a path: each event, and each choice as the index of its value. */
function planOf(machine, { start, moves }, onScreen) {
  const choices = (names, context) =>
    names.map((name) => [
      name,
      machine.variables.find((each) => each.name === name).values.indexOf(context[name]),
    ]);
  const free = machine.variables.filter(({ initial }) => initial === undefined).map(({ name }) => name);
  return {
    onScreen,
    situation: choices(free, start.context),
    moves: moves.map(({ transition, event, to }, index) => {
      const { havoc = [] } = stateOf(machine, (moves[index - 1]?.to ?? start).state).transitions[transition];
      return { event, choices: choices(havoc, to.context) };
    }),
  };
}

/** Runs in the page. Gives for each plan the steps that the player reported, forwards and then going back. */
async function drive({ plans, heldNodes }) {
  const player = document.querySelector('delurio-player');
  await customElements.whenDefined('delurio-player');
  await player.ready;
  await new Promise((resolve) => setTimeout(resolve));
  const find = (selector) => player.shadowRoot.querySelector(selector);
  const control = (command, value) => find(`[data-do=${command}][value="${CSS.escape(value)}"]`);
  let last;
  player.addEventListener(
    'delurio-step',
    (event) => {
      last = { ...event.detail, shown: find('.stage').ariaLabel };
      // Browsers limit how often a page may change its URL.
      event.stopImmediatePropagation();
    },
    { capture: true },
  );

  function choose(purpose, choices) {
    const chosen = new Set();
    for (const [name, index] of choices) {
      const key = `${purpose}:${name}`;
      if (chosen.has(name) || !control('fold', key)) continue;
      chosen.add(name);
      control('fold', key).click();
      find(`[name="${CSS.escape(key)}"][value="${index}"]`).click();
      control('fold', key)?.click();
    }
  }

  control('fold', 'situation')?.click();
  return plans.map(({ situation, moves, onScreen }) => {
    const choicesUpToNextEvent = (from, first) => {
      const end = moves.findIndex(({ event }, index) => index >= first && event !== null);
      return moves.slice(from, end < 0 ? undefined : end).flatMap(({ choices }) => choices);
    };
    // Leaving the first step makes sure that Restart reports it.
    find('.next').click();
    find('.restart').click();
    choose('situation', [...situation, ...choicesUpToNextEvent(0, 0)]);
    const steps = [last];
    for (let done = last?.moves.length ?? Infinity; done < moves.length; done += last.moves.length) {
      const { event } = moves[done];
      choose('outcome', choicesUpToNextEvent(done, done + 1));
      const drawn = find('.screen').shadowRoot.querySelector(
        `[data-emits="${CSS.escape(event)}"]:not([data-row])`,
      );
      const pressable = onScreen && drawn && !heldNodes.includes(drawn.dataset.node) ? drawn : undefined;
      (pressable ?? control('send', event ?? '') ?? find('.next')).click();
      if (last === steps.at(-1)) break;
      steps.push(last);
    }
    const backwards = steps.slice(1).map(() => (find('.back').click(), last));
    return { steps, backwards };
  });
}

function problemOf(machine, path, { steps, backwards }) {
  const played = steps.flatMap((each) => each?.moves ?? []);
  let at = path.start;
  for (const [index, { event, state, context }] of played.entries()) {
    const planned = path.moves[index];
    const expected = planned ?? step(machine, at, event, context);
    if (event !== expected?.event || !isDeepStrictEqual({ state, context }, { ...expected.to })) {
      return `from "${at.state}" it played ${JSON.stringify({ event, state, context })}, not ${JSON.stringify(expected)}`;
    }
    at = expected.to;
  }
  if (played.length < path.moves.length) return `it could not go on from "${at.state}"`;
  const wrong = steps.find((each) => each && each.shown !== stateOf(machine, each.state).title);
  if (wrong) return `it shows "${wrong.shown}" in "${wrong.state}"`;
  return isDeepStrictEqual(backwards.toReversed(), steps.slice(0, -1)) ? undefined : 'Back went another way';
}

/**
 * Takes the shortest way to each reachable state, then `walks` seeded random walks, on the share page of the
 * site at `siteUrl`. Gives what went wrong, and how much was played.
 */
export async function walkPlayer(page, siteUrl, graph, { walks = 20, seed = 1 } = {}) {
  const machine = graph.kind === 'flow' ? graph : graph.flow;
  const ways = machine.states.flatMap(({ id }) => wayTo(graph.analysis, id) ?? []);
  const length = (LONGEST_WALK + 1) * (machine.variables.length + 1);
  const draws = await fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: length, maxLength: length })), {
    seed,
    numRuns: walks,
  });
  const paths = [...ways, ...draws.map((numbers) => randomPath(machine, numbers))];

  await page.goto(`${siteUrl}${graphPath(graph)}play/`);
  const results = await page.evaluate(drive, {
    plans: paths.map((path, index) => planOf(machine, path, index % 2 === 0)),
    heldNodes: graph.ui?.nodes.filter(({ duringStep }) => duringStep).map(({ id }) => id) ?? [],
  });
  const problems = paths.flatMap((path, index) => {
    const problem = problemOf(machine, path, results[index]);
    return problem ? `${graph.id}, walk ${index}: ${problem}` : [];
  });
  return { problems, states: ways.length, moves: paths.reduce((sum, { moves }) => sum + moves.length, 0) };
}
