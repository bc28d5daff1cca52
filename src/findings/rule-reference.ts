import { RULE_GROUPS, type Rule } from './rules/index.ts';

const INTRODUCTION = `# Rules

<!-- Made from src/findings/rules/ by "npm run generate". -->

\`flowbook check\` and \`flowbook build\` apply these rules. A finding ends with its rule's id in brackets.

| Exit code | When |
| --- | --- |
| 1 | A \`load\` or \`format-newer\` finding, or bad usage, whatever the flags |
| 2 | Otherwise, any error under \`--strict\` |
| 0 | Otherwise. Warnings and notes never fail a run |
`;

const cell = (text: string): string => text.replaceAll('|', '\\|');

const row = ([id, { level, when, fix }]: [string, Rule]): string =>
  `| \`${id}\` | ${level} | ${cell(when)} | ${cell(fix)} |\n`;

/** The Markdown of docs/rules.md. */
export function ruleReference(): string {
  const sections = Object.entries(RULE_GROUPS).map(([heading, rules]) => {
    const rows = Object.entries<Rule>(rules).map(row).join('');
    return `## ${heading}\n\n| Rule | Level | Fires when | What to do |\n| --- | --- | --- | --- |\n${rows}`;
  });
  return [INTRODUCTION, ...sections].join('\n');
}
