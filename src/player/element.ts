import { COMMANDS, likelyCommand, plainIntent, type Intent } from './commands.ts';
import type { PlayerData } from './data.ts';
import { detailOf } from './detail.ts';
import { focusTarget } from './focus-target.ts';
import { HeadStart } from './head-start.ts';
import { listen } from './input.ts';
import { readLink, writeLink } from './link.ts';
import { loadFlow, LoadError, sources, type LoadFault } from './load.ts';
import type { DelurioPlayer, Situation, StepDetail } from './public.ts';
import { Session } from './session.ts';
import type { Step } from './steps.ts';
import { Surface, type Look } from './surface.ts';
import { failureOf } from './view/failure.ts';
import { pictureOf } from './view/picture.ts';
import { tellingOf, type Settings } from './view/telling.ts';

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
          return (name === 'state' && this.#current?.step.at.state) || this.getAttribute(name);
        },
        set(this: PlayerElement, value: string | null | undefined) {
          if (value) this.setAttribute(name, value);
          else this.removeAttribute(name);
        },
      });
    }
  }

  /** Our own pages come with a first picture in a declarative shadow root. */
  readonly #surface = new Surface(this.shadowRoot ?? this.attachShadow({ mode: 'open' }));
  readonly #headStart = new HeadStart(this.#surface, (intent) => this.#foresee(intent));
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
      begin: () => this.#headStart.catchUp(),
      near: (intent, isTouched) => this.#headStart.expect(intent, isTouched),
      act: (intent, isByHand) => {
        const step = (): void => void this.#act(intent);
        // A script that clicks may read the result right away.
        if (isByHand) this.#headStart.take(intent, step);
        else step();
      },
    });
  }

  connectedCallback(): void {
    this.#loading ??= this.#load();
  }

  attributeChangedCallback(name: Attribute, before: string | null, value: string | null): void {
    const session = this.#current;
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
    const session = this.#current;
    return session && writeLink({ ...session.link, locale: this.#chosen.locale });
  }

  async open(text: string): Promise<void> {
    const session = this.#current;
    if (session) {
      await this.#follow(session, text);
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
    const session = this.#current;
    const moved = session && act(session);
    this.#update('move');
    return !!moved;
  }

  #follow(session: Session, text: string): Promise<void> {
    const link = readLink(text);
    if (link?.locale) this.#chosen.locale = link.locale;
    return session.open(link);
  }

  async #load(): Promise<boolean> {
    this.#headStart.reset();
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

  async #act(intent: Intent): Promise<void> {
    const { command, value } = intent;
    const session = this.#current;
    if (command === 'frame') return this.#showFault(true);
    if (!session) return;
    if (command === 'theme') this.#chosen.theme = this.#surface.isDark ? 'light' : 'dark';
    else if (command === 'locale') this.#chosen.locale = value;
    else if (command === 'fold') {
      if (!this.#unfolded.delete(value)) this.#unfolded.add(value);
    } else if (command === 'enter') await session.enter();
    else COMMANDS[command]!(session, intent, this.#settings);
    this.#update('move', intent);
  }

  #foresee(intent: Intent): Look | undefined {
    const [session, command] = [this.#session?.fork(), COMMANDS[intent.command]];
    if (!session || !command) return undefined;
    command(session, intent, this.#settings);
    return this.#lookOf(session, intent);
  }

  /** The session, with any step that the reader has been shown already. */
  get #current(): Session | undefined {
    this.#headStart.catchUp();
    return this.#session;
  }

  get #settings(): Settings {
    return { locale: this.#chosen.locale ?? this.locale ?? undefined, unfolded: this.#unfolded };
  }

  #lookOf(session: Session, intent?: Intent): Look {
    const before = this.#shown?.step;
    return {
      picture: pictureOf(tellingOf(session, this.#settings)),
      sheet: sources.get(session.step.flow)!.sheet,
      theme: this.#chosen.theme ?? this.theme,
      focus: intent && before && focusTarget(before, session.step, intent),
    };
  }

  /** The focus moves only for the reader's own `intent`. */
  #update(cause: StepDetail['cause'], intent?: Intent): void {
    const [session, surface, before] = [this.#session, this.#surface, this.#shown];
    if (!session) return;
    const began = performance.now();
    const { step, sceneIndex, notice, hasEnded } = session;
    const look = this.#lookOf(session, intent);
    const hasMoved = step !== before?.step || sceneIndex !== before.sceneIndex;
    this.#shown = { step, sceneIndex };

    surface.paint(look);
    if (before && (hasMoved || notice)) surface.announce(look.picture.announcement);
    if (hasMoved && look.focus && !intent?.keepsFocus) surface.focusNode(look.focus);
    if (hasMoved && cause !== 'start') surface.scrollStage(look);
    if (hasMoved) this.#headStart.record(performance.now() - began);
    this.#headStart.reset();
    this.#headStart.expect(plainIntent(likelyCommand(session, intent)));
    if (!hasMoved) return;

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
