import type { Flow } from '../flow/model.ts';
import type { Ui } from './ui.ts';

/** What `{word}` stands for in prose: a sample, else the text of the node with that id. */
function placeholderWords(ui: Ui | undefined): Map<string, string> {
  const labels =
    ui?.nodes.flatMap(({ id, label }) => (label === undefined ? [] : [[id, label] as const])) ?? [];
  return new Map([...labels, ...Object.entries(ui?.samples ?? {})]);
}

/** The flow with the placeholders of its titles and transitions filled in. Unknown ones stay as written. */
export function withFilledProse(flow: Flow, ui: Ui): Flow {
  const words = placeholderWords(ui);
  const fill = (text: string): string =>
    text.replace(/\{(\w+)\}/g, (written, word: string) => words.get(word) ?? written);
  return {
    ...flow,
    title: fill(flow.title),
    states: flow.states.map((state) => ({
      ...state,
      title: fill(state.title),
      transitions: state.transitions.map((each) => (each.say ? { ...each, say: fill(each.say) } : each)),
    })),
  };
}
