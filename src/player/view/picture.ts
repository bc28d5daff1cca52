// The whole player as markup. The site draws its first picture with this too, so nothing moves when it starts.
import { stateAt, type Step } from '../steps.ts';
import { endsStory, placeInStory, storyOf } from '../story.ts';
import { icon, markup, markupOf, raw, type Markup } from './html.ts';
import { sideOf } from './side.ts';
import { cardOf, kindOf, notesOf, screenOf } from './stage.ts';
import { nameOfOutcome, type Telling } from './telling.ts';

export const REGIONS = ['where', 'tools', 'card', 'notes', 'hint', 'buttons', 'side'] as const;
export type Region = (typeof REGIONS)[number];

export interface Picture {
  /** Each is replaced only when it differs, so that most of the DOM outlives a step. */
  regions: Record<Region, string>;
  /** For the shadow root of the screen. Empty when a card is shown. */
  screen: string;
  /** What a screen reader says of the step. */
  announcement: string;
  label: string;
  title: string;
  lang: string;
}

function progressOf({ session, say }: Telling): { text: string; done?: number; of?: number } {
  const { root, step, scene, sceneIndex } = session;
  const counted = (index: number, of: number, prefix?: string): ReturnType<typeof progressOf> => ({
    text: [prefix ?? [], say('progress', { step: index + 1, steps: of })].flat().join(' · '),
    done: index + 1,
    of,
  });
  if (scene) {
    const { scenes } = root.tour!;
    const chapter = scenes.findLast((each, index) => each.chapter && index <= sceneIndex!)?.chapter;
    return counted(sceneIndex!, scenes.length, chapter);
  }
  const inside = step.caller && say('inside', { name: step.flow.title });
  const place = placeInStory(step);
  if (place?.exact) return counted(place.index, storyOf(step.flow).length, inside);
  return { text: inside ?? (root.story === undefined ? root.title : say('offStory')) };
}

const languageNames = new Map<string, string | undefined>();

/** A language's own name for itself. */
function languageName(tag: string): string | undefined {
  if (!languageNames.has(tag))
    languageNames.set(tag, new Intl.DisplayNames(tag, { type: 'language' }).of(tag));
  return languageNames.get(tag);
}

function toolsOf({ session, language, say }: Telling): Markup {
  const { tour, locales } = session.root;
  const options = (locales.length > 1 ? locales : []).map(
    ({ tag }) =>
      markup`<option value="${tag}" lang="${tag}"${tag === language.tag && ' selected'}>${languageName(tag)}</option>`,
  );
  return markup`${tour && !session.scene && markup`<button class="tour" data-do="scene" value="0">${say('takeTour')}</button>`}${
    options.length > 1 && markup`<select data-do="locale" aria-label="${say('language')}">${options}</select>`
  }<button data-do="theme" aria-label="${say('theme')}" title="${say('theme')}">${icon('theme')}</button>`;
}

function hintOf(telling: Telling, next: Step | undefined): string {
  const { session, say } = telling;
  const { step, scene } = session;
  if (scene) return session.canGoOn ? '' : say('theEnd');
  if (next) return nameOfOutcome(telling, next);
  if (step.caller) return say('leave', { name: step.caller.flow.title });
  return say(stateAt(step).final ? 'theEnd' : endsStory(step) ? 'storyEnd' : 'stuck');
}

/** Buttons are never really disabled, since that would drop the keyboard's focus at either end. */
function buttonsOf({ session, say }: Telling): Markup {
  const button = (name: string, enabled: boolean, content: Markup): Markup =>
    markup`<button class="${name}" part="button ${name}" data-do="${name}" aria-disabled="${String(!enabled)}">${content}</button>`;
  return markup`${[
    button('restart', true, markup`${icon('restart')}<span>${say('restart')}</span>`),
    button('back', session.canGoBack, markup`${icon('back')}${say('back')}`),
    button('next', session.canGoOn, markup`${say('next')}${icon('next')}`),
  ]}`;
}

export function pictureOf(telling: Telling): Picture {
  const { session, screens, language, say } = telling;
  const { root, step, scene, notice, outcomes, nextAct } = session;
  const next =
    scene || nextAct?.kind === 'leave'
      ? undefined
      : outcomes.find(({ act }) => nextAct && act.event === nextAct.event);
  const state = stateAt(step);
  const title = scene?.card?.title ?? (scene?.intro ? root.tour!.title : state.title);
  const { text, done, of } = progressOf(telling);
  const where = markup`${of !== undefined && markup`<progress value="${done}" max="${of}" aria-hidden="true"></progress>`}<small>${text}</small>${
    screens &&
    markup`<div><b dir="auto" lang="${root.lang}">${title}</b>${state.ending && kindOf(telling)}</div>`
  }`;
  const hint = hintOf(telling, next);
  return {
    regions: {
      where: markupOf(where),
      tools: markupOf(toolsOf(telling)),
      card: markupOf(cardOf(telling)),
      notes: markupOf(notesOf(telling, outcomes)),
      hint: markupOf(
        hint &&
          markup`<span dir="auto" title="${hint}">${session.canGoOn && markup`<b>${say('next')}:</b> `}${hint}</span>`,
      ),
      buttons: markupOf(buttonsOf(telling)),
      side: markupOf(sideOf(telling, outcomes, next)),
    },
    screen: screenOf(telling, next),
    announcement: [notice && say(notice.word, { name: notice.name }), text, title, scene?.say]
      .filter(Boolean)
      .join('. '),
    label: root.title,
    title,
    lang: language.tag,
  };
}

/** The parts that stay for the player's whole life, around a picture's regions. `screen` goes into the screen's host. */
export function frameOf({ regions, label, title, lang, screen: drawn }: Picture, screen = ''): string {
  const region = (name: Region): Markup => raw(`<div class="${name}" part="${name}">${regions[name]}</div>`);
  return markupOf(
    markup`<div class="player" role="group" aria-label="${label}" lang="${lang}"><div class="layout" part="player"><div class="main"><div class="head" part="head">${region('where')}${region('tools')}</div><div class="stage" part="stage" role="group" aria-label="${title}" tabindex="0">${region('card')}<div class="window" part="screen"${!drawn && ' hidden'}><div class="screen">${raw(screen)}</div></div></div>${region('notes')}<div class="bar" part="bar">${region('hint')}${region('buttons')}</div></div>${region('side')}</div><p class="unseen" role="status"></p></div>`,
  );
}
