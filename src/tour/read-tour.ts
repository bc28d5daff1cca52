import type { StateSpace } from '../checker/state-space.ts';
import type { Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { Flow } from '../flow/model.ts';
import { isKnownFormat } from '../read/graph.ts';
import { conformed, type Reader } from '../read/reader.ts';
import { tutorialSchema, type StepData } from '../read/schemas/tutorial.ts';
import { screenData } from '../screens/screen-data.ts';
import { localeIndex } from '../screens/shown.ts';
import type { Ui } from '../screens/ui.ts';
import { checkNames } from './check-names.ts';
import type { Scene, Tour } from './model.ts';
import { playTour } from './play-tour.ts';
import { listOf, type Script } from './script.ts';

type Fill = (text: string | undefined, step: number | undefined, key: string) => string | undefined;

/** Reads a tutorial.yaml and plays it on its flow. One that does not fit is left out, and the flow still loads. */
export function readTour(
  reader: Reader,
  path: string,
  flow: Flow,
  ui: Ui | undefined,
  space: StateSpace | undefined,
): Tour | undefined {
  let fits = true;
  const report: Report = (_rule, place, message, detail) => {
    fits = false;
    reader.report('tutorial-mismatch', place, message, detail);
  };
  const tree = reader.yamlTree(path, { report });
  if (!tree || !isKnownFormat(tree, report)) return undefined;
  const file = conformed(tree, tutorialSchema, report);
  // With a step dropped, the others would be reported under the wrong numbers.
  if (!fits) return undefined;

  const { data } = file;
  const script: Script = {
    file,
    flow,
    ui,
    nodes: new Map(ui?.nodes.map((node) => [node.id, node])),
    onScreens: data.stage !== 'diagram',
    complain(step, key, message) {
      const place = file.placeOf(step === undefined ? data : data.steps![step], key);
      const element = step === undefined ? `tutorial/${key}` : `tutorial/steps/${step}/${key}`;
      report('tutorial-mismatch', place, step === undefined ? message : `Step ${step + 1}: ${message}`, {
        element,
      });
    },
  };
  checkNames(script);
  const fill = fillerOf(script);
  const title = fill(data.title, undefined, 'title') ?? flow.title;
  const scenes = (data.steps ?? []).map((step, index) => sceneOf(step, index, fill));
  const played = fits && scenes.length > 0 ? playTour(script, space, scenes) : undefined;
  const { audience, appName, locale, stage = 'screen' } = data;
  return played && { title, audience, appName, locale, stage, ...played };
}

function sceneOf(step: StepData, index: number, fill: Fill): Scene {
  const { intro, card, press, row } = step;
  return {
    intro,
    chapter: fill(step.chapter, index, 'chapter'),
    say: fill(step.say, index, 'say'),
    card: card && { title: fill(card.title, index, 'card'), body: fill(card.body, index, 'card') },
    reveal: [...listOf(step.reveal), ...listOf(press)],
    focus: listOf(step.focus),
    press,
    row,
  };
}

/** Fills each `{word}` with the tutorial's sample, else the UI's, else the text of the node with that id. */
function fillerOf({ file, ui, complain }: Script): Fill {
  const locale = ui ? localeIndex(screenData(ui, undefined), file.data.locale) : 0;
  const words = new Map<string, string>();
  for (const { id, bare } of ui?.nodes ?? []) {
    const said = bare.words[locale]?.[0];
    const text = said?.texts[0] ?? said?.name;
    if (text !== undefined) words.set(id, text);
  }
  for (const [name, sample] of [...Object.entries(ui?.samples ?? {}), ...file.entries(file.data.samples)]) {
    if (typeof sample !== 'object') words.set(name, String(sample));
  }
  return (text, step, key) =>
    text?.replace(/\{(\w+)\}/g, (placeholder, word: string) => {
      if (!words.has(word)) {
        const hint = didYouMean(word, words.keys());
        complain(step, key, `${placeholder} is neither a sample nor a node with a text.${hint}`);
      }
      return words.get(word) ?? placeholder;
    });
}
