// One reader's playing of a flow. It knows nothing of the DOM.
import type { Context } from '../flow/machine.ts';
import type { Control } from '../screens/shown.ts';
import type { PlayerData, PlayerTour, Word } from './data.ts';
import { followLink, type FetchFlow } from './follow-link.ts';
import type { Link } from './link.ts';
import type { Act } from './run.ts';
import { historyOf, inSituation, stateAt, stepAfter, stepOnRoute, type Step } from './steps.ts';
import { endsStory, likelyAct, outcomesAt, storyOf } from './story.ts';

interface Notice {
  word: Word;
  name?: string;
}

export class Session {
  readonly root: PlayerData;
  step: Step;
  /** The index of the tour's scene, while the tour is on. */
  sceneIndex?: number;
  /** Something to tell the reader, until they move. */
  notice?: Notice;
  readonly #fetchFlow: FetchFlow;
  /** The outcomes chosen for the next step. */
  #picks: Context = {};
  /** The end of a way that was opened. After going back, Next follows it again. */
  #guide?: Step;
  /** A press that waits for the running step to end. */
  #held?: Control;
  /** Where the reader left the tour by acting on their own, so that Back returns to it. */
  #leftTour?: { step: Step; sceneIndex: number };
  /** Counts moves, so that a fetch that was overtaken changes nothing. */
  #turn = 0;

  constructor(root: PlayerData, fetchFlow: FetchFlow) {
    this.root = root;
    this.#fetchFlow = fetchFlow;
    this.step = storyOf(root)[0]!;
  }

  /** A session that can go on from here without changing this one. */
  fork(): Session {
    const copy = Object.assign(new Session(this.root, this.#fetchFlow), this);
    copy.#picks = this.#picks;
    copy.#guide = this.#guide;
    copy.#held = this.#held;
    copy.#leftTour = this.#leftTour;
    return copy;
  }

  get scene(): PlayerTour['scenes'][number] | undefined {
    return this.root.tour?.scenes[this.sceneIndex!];
  }

  /** What Next does, outside a tour. */
  get nextAct(): Act | undefined {
    let guided = this.#guide;
    while (guided && guided.previous !== this.step) guided = guided.previous;
    const act = guided && guided.act.kind !== 'enter' ? guided.act : likelyAct(this.step);
    return act && { ...act, picks: { ...act.picks, ...this.#picks } };
  }

  /** Where each available event leads, with the outcomes as they are chosen now. */
  get outcomes(): Step[] {
    return outcomesAt(this.step, this.nextAct?.picks ?? this.#picks);
  }

  get canGoOn(): boolean {
    return this.scene ? this.scene !== this.root.tour!.scenes.at(-1) : this.nextAct !== undefined;
  }

  get canGoBack(): boolean {
    return this.scene ? this.sceneIndex! > 0 : this.step.previous !== undefined;
  }

  get hasEnded(): boolean {
    if (this.scene) return !this.canGoOn;
    return !this.step.caller && (!!stateAt(this.step).final || endsStory(this.step));
  }

  get link(): Link {
    if (this.scene) return { tour: this.sceneIndex! + 1 };
    return { path: historyOf(this.step).map(({ act }) => act), at: this.step.at.state };
  }

  goTo(step: Step, sceneIndex?: number): void {
    this.step = step;
    this.sceneIndex = sceneIndex;
    this.notice = step.loops ? { word: 'loops' } : undefined;
    this.#picks = {};
    this.#held = undefined;
    this.#turn++;
  }

  /** Whether the tour has such a scene. */
  showScene(index: number): boolean {
    const scene = this.root.tour?.scenes[index];
    if (scene) this.goTo(stepOnRoute(this.root, scene.route), index);
    return scene !== undefined;
  }

  next(): boolean {
    if (this.scene) return this.showScene(this.sceneIndex! + 1);
    const act = this.nextAct;
    return act !== undefined && this.do(act);
  }

  back(): boolean {
    if (this.scene) return this.showScene(this.sceneIndex! - 1);
    const { previous } = this.step;
    if (previous)
      this.goTo(previous, previous === this.#leftTour?.step ? this.#leftTour.sceneIndex : undefined);
    return previous !== undefined;
  }

  restart(onTour = this.scene !== undefined): void {
    this.#guide = undefined;
    if (!onTour || !this.showScene(0)) this.goTo(storyOf(this.root)[0]!);
  }

  /** Whether the act could be done. */
  do(act: Act, pressed?: string): boolean {
    const { step, sceneIndex } = this;
    const held = this.#held;
    const next = stepAfter(
      step,
      { ...act, picks: { ...this.nextAct?.picks, ...this.#picks, ...act.picks } },
      step.flow,
    );
    if (!next) return false;
    if (sceneIndex !== undefined) this.#leftTour = { step, sceneIndex };
    this.goTo(this.#retraced(next) ?? { ...next, pressed });
    if (held && !this.do({ kind: 'send', event: held.event }, held.node) && stateAt(next).invoke)
      this.#hold(held);
    return true;
  }

  /** A press of a control on the screen. */
  press(control: Control): void {
    const { scene, step } = this;
    const isToured = scene?.press === control.node && (scene.row ?? 1) === (control.row ?? 0) + 1;
    if (isToured && this.next()) return;
    const { transitions, invoke } = stateAt(step);
    if (control.duringStep && invoke) return this.#hold(control);
    const [move] = this.outcomes.find(({ act }) => act.event === control.event)?.moves ?? [];
    const fields = Object.entries((move && transitions[move.transition]!.fromRow) ?? {});
    const fromRow = fields.flatMap(([name, field]) =>
      control.fields ? [[name, control.fields[field]]] : [],
    );
    if (!this.do({ kind: 'send', event: control.event, picks: Object.fromEntries(fromRow) }, control.node)) {
      this.notice = { word: 'nothingHappens', name: control.label };
    }
  }

  /** Chooses how a `havoc` of the next step turns out. */
  choose(picks: Context): void {
    this.#picks = { ...this.#picks, ...picks };
  }

  changeSituation(change: Context): void {
    this.goTo(inSituation(this.step, change));
  }

  /** Goes into the flow that the current state invokes. */
  async enter(): Promise<void> {
    const { step } = this;
    const turn = this.#turn;
    const { src, title } = stateAt(step).invoke!;
    const flow = await this.#fetchFlow(src!, step.flow);
    if (turn !== this.#turn) return;
    if (flow) this.goTo(stepAfter(step, { ...storyOf(flow)[0]!.act, kind: 'enter' }, flow)!);
    else this.notice = { word: 'cannotEnter', name: title };
  }

  /** `link` is absent when it could not be read. */
  async open(link: Link | undefined): Promise<void> {
    const turn = ++this.#turn;
    if (link?.tour !== undefined && this.showScene(link.tour - 1)) return;
    const { step, fits } = await followLink(this.root, link ?? {}, this.#fetchFlow);
    if (turn !== this.#turn) return;
    this.goTo(step);
    this.#guide = step;
    if (!link) this.notice = { word: 'unreadLink' };
    else if (!fits && link.to !== undefined) this.notice = { word: 'noWay', name: link.to };
    else if (!fits) this.notice = { word: 'staleLink', name: stateAt(step).title };
  }

  #hold(control: Control): void {
    this.#held = control;
    this.notice = { word: 'held', name: control.label };
  }

  /** The guide's own step, if `next` is the same. */
  #retraced(next: Step): Step | undefined {
    const steps = this.#guide ? historyOf(this.#guide) : [];
    const own = steps.find(({ previous }) => previous === next.previous);
    return JSON.stringify(own?.act) === JSON.stringify(next.act) ? own : undefined;
  }
}
