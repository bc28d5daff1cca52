import type { Flow } from '../flow/model.ts';
import type { StepData, TutorialData } from '../read/schemas/tutorial.ts';
import type { Tree } from '../read/tree.ts';
import type { Ui, UiNode } from '../screens/ui.ts';

/** A tutorial.yaml with what it is written against. */
export interface Script {
  file: Tree<Partial<TutorialData>>;
  flow: Flow;
  ui: Ui | undefined;
  nodes: ReadonlyMap<string, UiNode>;
  onScreens: boolean;
  /** Reports a mismatch at a key of the step with this index, or with none, at a key of the file. */
  complain(step: number | undefined, key: string, message: string): void;
}

export const listOf = (names: string | string[] | undefined): string[] => [names ?? []].flat();

export const cutOf = ({ cut }: StepData): Exclude<StepData['cut'], string> =>
  typeof cut === 'string' ? { state: cut } : cut;

/** The state that a step says the tour is in. */
export const expectedBy = ({ end, show }: StepData): string | undefined =>
  typeof end === 'string' ? end : show;
