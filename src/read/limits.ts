/** Input past one of these is refused. They stand well above real use; docs/format.md states them. */
export const LIMITS = {
  fileBytes: 5 * 2 ** 20,
  /** The keys, values, punctuation, runs of spaces and line ends of a YAML or JSON file. */
  tokens: 500_000,
  /** The values that a file's aliases add when written out. */
  aliasedValues: 100_000,
  /** In a file, an expression, a DOT graph or a template. */
  nesting: 64,
  /** Also a workflow's nodes and a runbook's steps. */
  states: 2000,
  /** Also a runbook's steps that retry. */
  variables: 200,
  valuesPerVariable: 65_536,
  guardDepth: 9,
  idCharacters: 200,
  workflowTransitions: 20_000,
  /** The nodes of a ui.yaml, counting each row and locale. */
  drawnNodes: 100_000,
  /** Their words, with the samples filled in. */
  drawnCharacters: 5_000_000,
  /** All the token files and stylesheets of a kit together. */
  kitStyleBytes: 2 ** 20,
  /** The templates and CSS of all its components. */
  componentCharacters: 250_000,
  fontBytes: 2 * 2 ** 20,
  kitFontBytes: 8 * 2 ** 20,
} as const;

/** Real navs have up to 100 pages and 20 personas. */
export const NAV_LIMITS = {
  pages: 1000,
  frames: 200,
  personas: 50,
  entries: 5000,
  /** Entries once each `frame:` is spelled out page by page. */
  links: 200_000,
  /** A label is repeated wherever its page or entry is named. */
  labelCharacters: 500,
} as const;

export const inMegabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;
