// A slow device needs several frames to lay out and paint a step. So the step that the reader is about to take
// is painted beforehand, on a transparent layer over the player. The press then only has to make that layer
// opaque, and the step is taken under it once that frame is out.
import type { Intent } from './commands.ts';
import { Surface, type Look } from './surface.ts';

/** Script and layout that take longer than this leave too little of a frame for painting. */
const SLOW_MS = 12;
/** A pointer that rests on a control for this long is not just passing, and a key is not being held down. */
const RESTING_MS = 50;
/** An iframe that is out of sight gets no frames, and a screen reader must still be told of the step. */
const LONGEST_WAIT_MS = 100;

const isSame = (a: Intent, b?: Intent): boolean =>
  a.command === b?.command && a.name === b.name && a.value === b.value;

/** Its root is closed, so that nothing which searches the player finds a step that has not been taken. */
function surfaceOnLayer(): Surface {
  const layer = Object.assign(document.createElement('div'), { className: 'ahead', inert: true });
  return new Surface(layer.attachShadow({ mode: 'closed' }));
}

const layerOf = ({ root }: Surface): HTMLElement => root.host as HTMLElement;

export class HeadStart {
  readonly #surface: Surface;
  /** How the player would look after an intent, if that can be told. */
  readonly #foresee: (intent: Intent) => Look | undefined;
  /** What is on the layer. Only a slow device has one. */
  #copy?: Surface;
  /** A running mean of the milliseconds that drawing takes on this device. */
  #cost = 0;
  #timer?: ReturnType<typeof setTimeout>;
  /** What leads to the picture on the layer. */
  #painted?: Intent;
  /** The step that the layer stands in for. */
  #owed?: () => void;

  constructor(surface: Surface, foresee: (intent: Intent) => Look | undefined) {
    this.#surface = surface;
    this.#foresee = foresee;
  }

  /** Drawing a step took this long. A few light steps do not make a slow device a quick one. */
  record(milliseconds: number): void {
    this.#cost = (this.#cost + milliseconds) / 2;
    if (this.#cost > SLOW_MS) this.#copy ??= surfaceOnLayer();
  }

  /** What is on the layer is out of date. */
  reset(): void {
    clearTimeout(this.#timer);
    this.#painted = this.#owed = undefined;
    if (this.#copy) layerOf(this.#copy).style.opacity = '';
  }

  expect(intent: Intent, isTouched?: boolean): void {
    clearTimeout(this.#timer);
    const copy = this.#copy;
    if (!copy) return;
    // A finger is gone again soon, and Chromium holds timers back while one is down.
    if (isTouched) this.#paint(copy, intent);
    else this.#timer = setTimeout(() => this.#paint(copy, intent), RESTING_MS);
  }

  /** Calls `step` at once, unless the layer can show its result first. */
  take(intent: Intent, step: () => void): void {
    this.catchUp();
    const copy = this.#copy;
    if (!copy || !isSame(intent, this.#painted)) return step();
    copy.find('.side')!.scrollTop = this.#surface.find('.side')!.scrollTop;
    layerOf(copy).style.opacity = '1';
    this.#owed = step;
    const catchUp = (): void => void (this.#owed === step && this.catchUp());
    requestAnimationFrame(() => setTimeout(catchUp));
    setTimeout(catchUp, LONGEST_WAIT_MS);
  }

  /** Brings the player up to date with what the reader sees. */
  catchUp(): void {
    const step = this.#owed;
    if (!step) return;
    this.reset();
    step();
  }

  #paint(copy: Surface, intent: Intent): void {
    const layer = layerOf(copy);
    const look = !this.#owed && !isSame(intent, this.#painted) && this.#foresee(intent);
    if (!look) return;
    this.#painted = intent;
    if (!layer.isConnected) this.#surface.find('.player')!.append(layer);
    copy.paint(look);
    // The host's `::part` rules must reach the copy too.
    const parts = [...copy.root.querySelectorAll('[part]')].flatMap(({ part }) => [...part]);
    layer.setAttribute('exportparts', [...new Set(parts)].join());
    copy.scrollStage(look);
  }
}
