// The middle of the player: the screen, or a card for a step that has none, and the notes under it.
import type { Ending } from '../../flow/model.ts';
import { stateOf } from '../../flow/step.ts';
import type { Mark } from '../../screens/data.ts';
import { drawScreen } from '../../screens/draw.ts';
import type { PlayerState, Word } from '../data.ts';
import { opensFlow, stateAt, type Step } from '../steps.ts';
import { icon, markup, type Icon, type Markup } from './html.ts';
import { controlTo, localeOf, reasonFor, type Telling } from './telling.ts';

const ENDINGS: Record<Ending, [Word, Icon]> = {
  success: ['success', 'success'],
  refused: ['refused', 'failure'],
  returned: ['returnedFailure', 'failure'],
  left: ['left', 'ending'],
  plain: ['plain', 'ending'],
};

export function screenOf(telling: Telling, next: Step | undefined): string {
  const { session, screens, view } = telling;
  const { step, scene } = session;
  if (!screens) return '';
  let marks: Mark[] = [];
  if (scene) {
    const row = (scene.row ?? 1) - 1;
    marks = scene.focus.map((node) => ({ node, row }));
    const dialog = screens.nodes.findLast(
      ({ placing, listedIn }) => placing === 'dialog' && listedIn.includes(step.at.state),
    );
    if (scene.press) marks.push({ node: scene.press, row });
    else if (dialog && marks.length === 0) marks.push({ node: dialog.id });
  } else if (next) {
    marks = [controlTo(telling, next) ?? []].flat();
  }
  return drawScreen(screens, step.flow, step.at, { ...view, marks });
}

export function kindOf({ session, say }: Telling): Markup {
  const { ending } = stateAt(session.step);
  const [word, picture] = ending ? ENDINGS[ending] : (['noScreen', 'work'] as const);
  return markup`<p class="kind ${picture}">${icon(picture)}${say(word)}</p>`;
}

const paragraph = (name: string, text: string | Markup | undefined, lang?: string): Markup | undefined =>
  text ? markup`<p class="${name}" dir="auto"${lang && markup` lang="${lang}"`}>${text}</p>` : undefined;

function proseOf({ description = '', command }: PlayerState): string | Markup {
  const at = command ? description.indexOf(`: ${command}`) + 2 : 0;
  if (at < 2) return description;
  return markup`${description.slice(0, at)}<kbd>${command}</kbd>${description.slice(at + command!.length)}`;
}

export function cardOf(telling: Telling): Markup | undefined {
  const { session, screens, say } = telling;
  const { root, step, scene } = session;
  const { title, invoke, answer, ending } = stateAt(step);
  if (screens) return undefined;
  if (scene?.intro) {
    const tour = root.tour!;
    const kind = [say('tour'), tour.appName ?? []].flat().join(' · ');
    return markup`${paragraph('kind', kind)}${paragraph('title', scene.card?.title ?? tour.title)}${paragraph('lead', scene.card?.body ?? tour.audience)}`;
  }
  if (scene?.card) {
    return markup`${ending && kindOf(telling)}${paragraph('title', scene.card.title ?? title)}${paragraph('lead', scene.card.body)}`;
  }
  const work =
    invoke?.title &&
    markup`<dt>${say(invoke.kind)}</dt><dd>${invoke.title} ${invoke.name && markup`<code part="code">${invoke.name}</code>`}</dd>`;
  const lines = answer?.map(
    ([label, text]) => markup`<dd dir="auto">${label && markup`<b>${label}</b> `}${text}</dd>`,
  );
  const facts =
    (work || lines) && markup`<dl>${work}${lines && markup`<dt>${say('answers')}</dt>${lines}`}</dl>`;
  const reason = reasonFor(step);
  const lead =
    step.act.kind === 'leave'
      ? say('returned', { name: stateAt(step.previous!).title })
      : reason && say('reason', { name: reason });
  const hasKind = ending || (step.flow.screens && invoke?.kind !== 'flow');
  return markup`${hasKind && kindOf(telling)}${paragraph('title', title, root.lang)}${paragraph('lead', lead, root.lang)}${paragraph('prose', proseOf(stateAt(step)), root.lang)}${facts}`;
}

/** The flow's `changes` note belongs at the start of a tour, and on a step that leads into a writing one. */
function changesAt({ session, view }: Telling, outcomes: Step[]): string | undefined {
  const { step, scene, sceneIndex } = session;
  const { flow } = step;
  const writes = ({ moves }: Step): boolean => moves.some(({ to }) => stateOf(flow, to.state).writes);
  // Where no step is known to write, as when the flow names no domain, the note opens the flow.
  const startsWriting =
    opensFlow(step) && (stateAt(step).writes || !flow.states.some((state) => state.writes));
  const leadsIn = scene ? !!scene.press && outcomes.some(writes) : startsWriting || outcomes.some(writes);
  return sceneIndex === 0 || leadsIn ? localeOf(flow, view.locale).changes : undefined;
}

export function notesOf(telling: Telling, outcomes: Step[]): Markup {
  const { session, say } = telling;
  const { notice, scene } = session;
  const changes = changesAt(telling, outcomes);
  return markup`${paragraph('notice', notice && say(notice.word, { name: notice.name }))}${
    changes && markup`<p class="changes" part="changes" dir="auto"><b>${say('changes')}</b> ${changes}</p>`
  }${scene?.say && markup`<p class="narration" part="narration" dir="auto" lang="${session.root.tour!.locale}">${scene.say}</p>`}`;
}
