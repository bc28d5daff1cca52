export type Level = 'error' | 'warning' | 'note';

export interface Rule {
  level: Level;
  /** When the rule fires. */
  when: string;
  /** What the author can do about it. */
  fix: string;
}

const atLevel =
  (level: Level) =>
  (when: string, fix: string): Rule => ({ level, when, fix });

export const error = atLevel('error');
export const warning = atLevel('warning');
export const note = atLevel('note');
