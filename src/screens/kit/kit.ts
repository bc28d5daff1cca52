import type { Template } from '../data.ts';

export interface KitComponent {
  template: Template;
  /** By role, or by type for a node that has no role. */
  roles: Map<string, Template>;
  intents?: Map<string, string>;
  /** Its own, laid over the kit's. */
  tones?: Map<string, string>;
}

export interface KitFont {
  /** A file name made from its content. */
  name: string;
  bytes: Uint8Array;
  /** Its media type. */
  type: string;
  /** Everything of its `@font-face` rule but `src`. */
  descriptors: string;
}

/** A kit.yaml with its files, checked and compiled. Nothing in it can run or fetch. */
export interface Kit {
  id: string;
  components: Map<string, KitComponent>;
  /** The light tokens and then the stylesheets, to be nested in the screen's rule. */
  css: string;
  /** The dark tokens. Absent when the kit has no dark theme. */
  darkCss?: string;
  /** What the templates' `style` attributes said. An element names its own by index, in `data-style`. */
  styles: string[];
  /** The custom properties that it reads, which must not be inherited from the page. */
  variables: string[];
  fonts: KitFont[];
}

/** Told what is refused, and how far into the text that is. */
export type Refuse = (message: string, offset?: number) => void;
