import { COMMANDS, type Pressed } from './commands.ts';
import type { PlayerData } from './data.ts';
import { detailOf } from './detail.ts';
import { focusTarget } from './focus-target.ts';
import { listen } from './input.ts';
import { readLink, writeLink } from './link.ts';
import { loadFlow, LoadError, sources, type LoadFault } from './load.ts';
import type { DelurioPlayer, Situation, StepDetail } from './public.ts';
import { Session } from './session.ts';
import type { Step } from './steps.ts';
import { Surface } from './surface.ts';
import type { Mark } from '../screens/data.ts';
import { failureOf } from './view/failure.ts';
import { pictureOf } from './view/picture.ts';
import { tellingOf } from './view/telling.ts';

const TAG = 'delurio-player';
const ATTRIBUTES = ['src', 'flow', 'mode', 'state', 'locale', 'theme'] as const;
type Attribute = (typeof ATTRIBUTES)[number];

/** The address that the `flow` attribute is resolved against. */
let site = '/';

const fetchFlow = (src: string, caller: PlayerData): Promise<PlayerData | undefined> =>
  loadFlow(src, sources.get(caller)!.url).catch(() => undefined);

// A server has no HTMLElement, and must still be able to import this.
class PlayerElement
  extends (globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement))
  implements DelurioPlayer
{
  static readonly observedAttributes = ATTRIBUTES;
  declare src: DelurioPlayer['src'];
  declare flow: DelurioPlayer['flow'];
  declare mode: DelurioPlayer['mode'];
  declare state: DelurioPlayer['state'];
  declare locale: DelurioPlayer['locale'];
  declare theme: DelurioPlayer['theme'];

  static {
    for (const name of ATTRIBUTES) {
      Object.defineProperty(this.prototype, name, {
        get(this: PlayerElement) {
          return (name === 'state' && this.#session?.step.at.state) || this.getAttribute(name);
        },
        set(this: PlayerElement, value: string | null | undefined) {
          if (value) this.setAttribute(name, value);
          else this.removeAttribute(name);
        },
      });
    }
  }

  readonly #surface = new Surface(this);
  readonly #unfolded = new Set<string>();
  #loading?: Promise<boolean>;
  #session?: Session;
  #fault?: LoadFault;
  /** A link that was asked for before the flow came. */
  #firstLink?: string;
  /** The reader's choices, which stand until the attribute changes. */
  #chosen: Partial<Record<Attribute, string>> = {};
  #shown?: { step: Step; sceneIndex?: number };

  constructor() {
    super();
    listen(this.#surface.root, {
      command: (name, pressed, keepsFocus) => void this.#command(name, pressed, keepsFocus),
      press: (mark) => this.#press(mark),
    });
  }

  connectedCallback(): void {
    this.#loading ??= this.#load();
  }

  attributeChangedCallback(name: Attribute, before: string | null, value: string | null): void {
    const session = this.#session;
    delete this.#chosen[name];
    if (name === 'src' || name === 'flow') {
      if (this.#loading && value !== before) this.#loading = this.#load();
    } else if (name === 'state' && session) {
      void session.open({ to: value ?? undefined }).then(() => this.#update('link'));
    } else {
      if (name === 'mode' && value !== before) session?.restart(value === 'tour');
      this.#update('move');
    }
  }

  get ready(): Promise<boolean> {
    return (this.#loading ??= this.#load());
  }

  get link(): string | undefined {
    return this.#session && writeLink({ ...this.#session.link, locale: this.#chosen.locale });
  }

  async open(text: string): Promise<void> {
    if (this.#session) {
      await this.#follow(this.#session, text);
      this.#update('link');
    } else {
      this.#firstLink = text;
      await this.ready;
    }
  }

  send(event: string, outcomes?: Situation): boolean {
    return this.#move((session) => session.do({ kind: 'send', event, picks: outcomes }));
  }

  next(): boolean {
    return this.#move((session) => session.next());
  }

  back(): boolean {
    return this.#move((session) => session.back());
  }

  restart(): void {
    this.#move((session) => session.restart());
  }

  override focus(options?: FocusOptions): void {
    this.#surface.find('.next')?.focus(options);
  }

  #move(act: (session: Session) => boolean | void): boolean {
    const moved = !!this.#session && act(this.#session);
    this.#update('move');
    return !!moved;
  }

  #follow(session: Session, text: string): Promise<void> {
    const link = readLink(text);
    if (link?.locale) this.#chosen.locale = link.locale;
    return session.open(link);
  }

  async #load(): Promise<boolean> {
    this.#session = this.#fault = this.#shown = undefined;
    // Attributes that are set together are read together.
    await undefined;
    const loading = this.#loading;
    const { src, flow } = this;
    try {
      if (!src && !flow) throw new LoadError({ word: 'noSource' });
      const address = src || `${site}flows/${encodeURIComponent(flow!)}/player.json`;
      const session = new Session(await loadFlow(address, document.baseURI), fetchFlow);
      if (loading !== this.#loading) return this.ready;
      const [link, state] = [this.#firstLink, this.getAttribute('state')];
      this.#firstLink = undefined;
      this.#session = session;
      session.restart(this.mode === 'tour');
      if (link) await this.#follow(session, link);
      else if (state) await session.open({ to: state });
      this.#update(link || state ? 'link' : 'start');
      return true;
    } catch (error) {
      if (!(error instanceof LoadError)) throw error;
      if (loading !== this.#loading) return this.ready;
      this.#fault = error.fault;
      this.#showFault(false);
      return false;
    }
  }

  #showFault(framed: boolean): void {
    this.#surface.show(failureOf(this.#fault!, this.locale ?? document.documentElement.lang, framed));
    this.#surface.setTheme(this.theme);
  }

  async #command(name: string, pressed: Pressed, keepsFocus: boolean): Promise<void> {
    if (name === 'frame') return this.#showFault(true);
    if (!this.#session) return;
    if (name === 'theme') this.#chosen.theme = this.#surface.isDark ? 'light' : 'dark';
    else if (name === 'locale') this.#chosen.locale = pressed.value;
    else if (name === 'fold') {
      if (!this.#unfolded.delete(pressed.value)) this.#unfolded.add(pressed.value);
    } else {
      const result = COMMANDS[name]!(this.#session, pressed);
      if (result instanceof Promise) await result;
    }
    this.#update('move', { keepsFocus });
  }

  #press(mark: Mark): void {
    const session = this.#session;
    const controls = session ? tellingOf(session, this.#settings).controls : [];
    const control = controls.find(({ node, row }) => node === mark.node && row === mark.row);
    if (!control) return;
    session!.press(control);
    this.#update('move', { mark });
  }

  get #settings(): { locale?: string; unfolded: ReadonlySet<string> } {
    return { locale: this.#chosen.locale ?? this.locale ?? undefined, unfolded: this.#unfolded };
  }

  /** The focus moves only when the `reader` did something in the player. */
  #update(cause: StepDetail['cause'], reader?: { keepsFocus?: boolean; mark?: Mark }): void {
    const [session, surface, before] = [this.#session, this.#surface, this.#shown];
    if (!session) return;
    const { step, sceneIndex, notice, hasEnded } = session;
    const picture = pictureOf(tellingOf(session, this.#settings));
    surface.paint(picture, sources.get(step.flow)!.sheet);
    surface.setTheme(this.#chosen.theme ?? this.theme);
    const hasMoved = step !== before?.step || sceneIndex !== before.sceneIndex;
    if (before && (hasMoved || notice)) surface.announce(picture.announcement);
    if (!hasMoved) return;

    this.#shown = { step, sceneIndex };
    if (before && reader && !reader.keepsFocus && picture.screen) {
      const node = focusTarget(before.step, step);
      if (node) surface.focusNode(node);
      else if (reader.mark) surface.focusNode(reader.mark.node, reader.mark.row);
    }
    if (cause !== 'start') surface.scrollStage();
    const init = { bubbles: true, composed: true, detail: detailOf(session, cause) };
    this.dispatchEvent(new CustomEvent('delurio-step', init));
    if (hasEnded) this.dispatchEvent(new CustomEvent('delurio-end', init));
  }
}

/** Does nothing on a server, or where another copy has defined the element. */
export function definePlayer(siteUrl = site): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  site = siteUrl;
  customElements.define(TAG, PlayerElement);
}
