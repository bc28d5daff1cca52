// The player's shadow root: puts pictures into it, and moves the focus and the scroll inside it.
import type { Mark } from '../screens/data.ts';
import { sheetOf } from './load.ts';
import { patch } from './patch.ts';
import css from './player.css';
import { frameOf, REGIONS, type Picture } from './view/picture.ts';

interface TrustedTypes {
  createPolicy(name: string, rules: object): { createHTML(markup: string): string };
}

let ownSheet: CSSStyleSheet | undefined;
let policy: ReturnType<TrustedTypes['createPolicy']> | undefined;

/** All markup comes from `view/`, which escapes the data's text, so it also passes a Trusted Types policy. */
function setMarkup(target: Element | ShadowRoot, markup: string): void {
  const { trustedTypes } = globalThis as { trustedTypes?: TrustedTypes };
  try {
    policy ??= trustedTypes?.createPolicy('delurio-player', { createHTML: (text: string) => text });
  } catch {
    // The page's CSP lists other policies, and may still allow plain text.
  }
  target.innerHTML = policy?.createHTML(markup) ?? markup;
}

/** All that decides how the player looks. */
export interface Look {
  picture: Picture;
  /** The styles of the flow's kit. */
  sheet?: CSSStyleSheet;
  theme: string | null;
  /** The node of the screen that the reader is led to. */
  focus?: Mark;
}

export class Surface {
  readonly root: ShadowRoot;
  readonly #painted = new WeakMap<Node, string>();

  constructor(root: ShadowRoot) {
    this.root = root;
    this.root.adoptedStyleSheets = [(ownSheet ??= sheetOf(css))];
    if (!this.root.firstChild) this.show('<slot></slot>');
  }

  get screen(): ShadowRoot | null | undefined {
    return this.find('.screen')?.shadowRoot;
  }

  find(selector: string): HTMLElement | null {
    return this.root.querySelector(selector);
  }

  /** Replaces everything. */
  show(markup: string): void {
    setMarkup(this.root, markup);
  }

  paint({ picture, sheet, theme }: Look): void {
    const focused = this.root.activeElement;
    if (!this.find('.layout')) this.show(frameOf(picture));
    const screen = this.screen ?? this.find('.screen')!.attachShadow({ mode: 'open' });
    if (sheet && screen.adoptedStyleSheets[0] !== sheet) screen.adoptedStyleSheets = [sheet];
    for (const name of REGIONS) {
      const region = this.find(`.${name}`)!;
      const wanted = this.#changed(region, picture.regions[name]);
      if (wanted) patch(region, wanted);
    }
    // A screen is replaced whole, so that nothing typed into it outlives it. The one a page came with can stay.
    const isFirst = !this.#painted.has(screen);
    const drawn = this.#changed(screen, picture.screen);
    if (drawn && !(isFirst && drawn.firstChild?.isEqualNode(screen.lastChild))) screen.replaceChildren(drawn);
    this.find('.window')!.hidden = !picture.screen;
    this.find('.stage')!.ariaLabel = picture.title;
    const player = this.find('.player')!;
    player.ariaLabel = picture.label;
    // Setting it restyles everything inside, even to the same value.
    if (player.lang !== picture.lang) player.lang = picture.lang;
    this.setTheme(theme);

    if (focused && !this.root.activeElement) this.find('.stage')!.focus({ preventScroll: true });
  }

  setTheme(theme: string | null | undefined): void {
    const { dataset } = this.find('.player') ?? {};
    if (dataset && dataset.theme !== (theme ?? 'auto')) dataset.theme = theme ?? 'auto';
  }

  get isDark(): boolean {
    const { colorScheme } = getComputedStyle(this.find('.player')!);
    return (
      colorScheme === 'dark' ||
      (colorScheme !== 'light' && matchMedia('(prefers-color-scheme: dark)').matches)
    );
  }

  announce(text: string): void {
    this.find('[role=status]')!.textContent = text;
  }

  focusNode(mark: Mark): void {
    const target = this.#controlOf(mark);
    if (!target) return;
    if (target.tabIndex < 0) target.tabIndex = -1;
    // A phone's keyboard would cover the player.
    target.inputMode = 'none';
    target.focus({ preventScroll: true });
  }

  /** Brings what is marked into view. Only the stage scrolls, never the host's page. */
  scrollStage({ focus }: Look): void {
    const stage = this.find('.stage')!;
    stage.scrollTop = 0;
    const marked = this.screen!.querySelector('[data-mark]') ?? (focus && this.#controlOf(focus));
    if (!marked) return;
    const { top, bottom } = marked.getBoundingClientRect();
    const view = stage.getBoundingClientRect();
    stage.scrollTop = Math.min(bottom - view.bottom + 32, top - view.top - 16);
  }

  #controlOf({ node: id, row = 0 }: Mark): HTMLElement | undefined {
    const drawn = this.screen!.querySelectorAll<HTMLElement>(`[data-node="${CSS.escape(id)}"]`);
    const node = drawn[row] ?? drawn[0];
    const controls = ':is([tabindex="0"],button,a[href],input,select,textarea):not(:disabled)';
    if (!node || node.matches(`.fb-screen,${controls}`)) return node;
    return node.querySelector<HTMLElement>(controls) ?? node;
  }

  /** The markup as nodes, unless `target` shows it already. */
  #changed(target: Node, markup: string): DocumentFragment | undefined {
    if (this.#painted.get(target) === markup) return undefined;
    this.#painted.set(target, markup);
    const parsed = document.createElement('template');
    setMarkup(parsed, markup);
    return parsed.content;
  }
}
