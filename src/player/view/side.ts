// Beside the screen: what else can happen, the situation, and the way so far.
import type { Context } from '../../flow/machine.ts';
import { stateOf } from '../../flow/step.ts';
import type { PlayerVariable } from '../data.ts';
import { historyOf, openingOf, stateAt, type Step } from '../steps.ts';
import { icon, markup, type Markup } from './html.ts';
import { nameOfOutcome, phraseOf, reasonFor, type Telling } from './telling.ts';

/** With more variables than this, the situation starts folded. */
const FEW = 4;
const MOST_IN_TRAIL = 40;

const section = (part: string, title: string, items: (Markup | false | undefined)[]): Markup | false =>
  items.some(Boolean) &&
  markup`<div class="${part}" part="${part}" role="group" aria-label="${title}"><p class="label" aria-hidden="true">${title}</p>${items}</div>`;

/** What a closed fold holds is not drawn at all, which keeps a step quick with many variables. */
function fold({ unfolded }: Telling, key: string, summary: Markup, content: () => Markup): Markup {
  const isOpen = unfolded.has(key);
  return markup`<button class="fold" data-do="fold" value="${key}" aria-expanded="${String(isOpen)}">${summary}${icon('next')}</button>${isOpen && content()}`;
}

function chooser(
  telling: Telling,
  purpose: 'outcome' | 'situation',
  variable: PlayerVariable,
  context: Context,
): Markup {
  const { name, title, values } = variable;
  const { lang } = telling.session.step.flow;
  const now = context[name]!;
  const summary = markup`<span lang="${lang}"><small>${title}</small><span class="now" dir="auto">${phraseOf(telling, variable, now)}</span></span>`;
  return fold(
    telling,
    `${purpose}:${name}`,
    summary,
    () =>
      markup`<div class="values" role="radiogroup" lang="${lang}" aria-label="${title}">${values.map(
        (value, index) =>
          markup`<label><input type="radio" data-do="${purpose}" name="${purpose}:${name}" value="${index}"${value === now && ' checked'}><span dir="auto">${phraseOf(telling, variable, value)}</span></label>`,
      )}</div>`,
  );
}

function whatIf(telling: Telling, outcomes: Step[], next: Step | undefined): Markup | false {
  const { session, say } = telling;
  const { step } = session;
  const { invoke } = stateAt(step);
  const option = (command: string, value: string | undefined, name: string, result?: string): Markup =>
    markup`<button class="option" part="option" data-do="${command}" value="${value}"><span dir="auto">${name}</span>${
      result &&
      markup`<small>${icon(value?.startsWith('FAIL') ? 'failure' : 'arrow')}<span class="unseen"> ${say('leadsTo')} </span>${result}</small>`
    }</button>`;
  return section('options', say('whatIf'), [
    invoke?.src !== undefined && option('enter', '', say('enter', { name: invoke.title })),
    ...outcomes.map(
      (outcome) =>
        outcome !== next &&
        option('send', outcome.act.event, nameOfOutcome(telling, outcome), stateAt(outcome).title),
    ),
    step.caller &&
      session.nextAct?.kind !== 'leave' &&
      option('leave', '', say('leave', { name: step.caller.flow.title })),
  ]);
}

function choosers(telling: Telling, purpose: 'outcome' | 'situation', picks: Context): Markup[] {
  return telling.session.step.flow.variables
    .filter(({ name, values }) => Object.hasOwn(picks, name) && values.length > 1)
    .map((variable) => chooser(telling, purpose, variable, picks));
}

function situation(telling: Telling): Markup {
  const { session, say } = telling;
  const { flow, at } = session.step;
  const opening = openingOf(session.step);
  const open = choosers(telling, 'situation', opening.act.picks);
  const changed = flow.variables
    .filter(({ name }) => at.context[name] !== opening.from.context[name])
    .map(
      (variable) =>
        markup`<p class="fact" dir="auto"><small>${variable.title}</small>${phraseOf(telling, variable, at.context[variable.name]!)}</p>`,
    );
  const summary = markup`<span class="label">${say('situation')} · ${open.length}</span>`;
  return markup`${
    open.length > FEW
      ? markup`<div class="situation" part="situation">${fold(telling, 'situation', summary, () => markup`${open}`)}</div>`
      : section('situation', say('situation'), open)
  }${section('since', say('since'), changed)}`;
}

function trail({ session, say }: Telling): Markup | false {
  const history = historyOf(session.step);
  const first = Math.max(history.length - MOST_IN_TRAIL, 0);
  const items = history.slice(first).flatMap((step, offset) => {
    const { flow, from, moves, act, caller } = step;
    const hops = moves.flatMap(({ event }, index) => {
      if (event !== null || (index === 0 && act.kind === 'hop')) return [];
      const { title } = stateOf(flow, (moves[index - 1]?.to ?? from).state);
      return markup`<li class="hop" title="${reasonFor(step, index)}">${title}<span class="unseen"> (${say('automatic')})</span></li>`;
    });
    const current = step === session.step && markup` aria-current="step"`;
    const rest = markup`<li class="${caller && 'inner'}"><button data-do="rewind" value="${first + offset}"${current}>${stateAt(step).title}</button></li>`;
    return [...hops.slice(-MOST_IN_TRAIL), rest];
  });
  return section('trail', say('trail'), [markup`<ol lang="${session.root.lang}">${items}</ol>`]);
}

function chapters({ session, say }: Telling): Markup {
  const { scenes } = session.root.tour!;
  const current = scenes.findLastIndex(({ chapter }, index) => chapter && index <= session.sceneIndex!);
  const items = scenes.flatMap(({ chapter }, index) =>
    chapter
      ? markup`<li><button data-do="scene" value="${index}"${index === current && markup` aria-current="step"`}>${chapter}</button></li>`
      : [],
  );
  return markup`${section('trail', say('chapters'), [items.length > 0 && markup`<ol>${items}</ol>`])}<button class="option" part="option" data-do="explore">${say('leaveTour')}</button>`;
}

export function sideOf(telling: Telling, outcomes: Step[], next: Step | undefined): Markup {
  if (telling.session.scene) return chapters(telling);
  const steps = next ? [...outcomes, next] : outcomes;
  const picks = Object.fromEntries(steps.flatMap(({ act }) => Object.entries(act.picks)));
  const turnsOut = section('outcomes', telling.say('outcomes'), choosers(telling, 'outcome', picks));
  return markup`${whatIf(telling, outcomes, next)}${turnsOut}${situation(telling)}${trail(telling)}`;
}
