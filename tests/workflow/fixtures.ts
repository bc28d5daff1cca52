import { bookOf } from '../support/project.ts';

const MATTER = {
  name: 'loan',
  type: 'workflow',
  description: 'Lends a painting.',
  scope: 'project',
  applies_to: '[loans]',
};

export function workflowFile(body, matter = {}) {
  const entries = Object.entries({ ...MATTER, ...matter }).filter(([, value]) => value !== undefined);
  return `---\n${entries.map(([key, value]) => `${key}: ${value}\n`).join('')}---\n${body}\n`;
}

export const fence = (language, text) => `\`\`\`${language}\n${text}\n\`\`\``;

/** In a `workflowFile`, the first of `statements` is on line 11. */
export const dot = (statements) =>
  fence('dot', `digraph loan {\n  graph [goal="Lend a painting", vars="item"]; rankdir=LR\n${statements}\n}`);

export async function read(body, matter) {
  const { graphs, findings } = await bookOf({ 'graphs/loan.md': workflowFile(body, matter) });
  return { workflow: graphs[0], findings, rules: findings.map(({ rule }) => rule) };
}

export const LOAN = `
  backlog [shape=Mdiamond]
  crating [agent=art-handler, prompt="@skill:pack"]
  transit [agent=executor, prompt="@skill:drive"]
  done    [shape=Msquare, agent=reviewer, prompt="@skill:receipt"]
  held    [agent=reviewer, prompt="@skill:why-held", from="*"]
  insured [agent=reviewer, prompt="@skill:cover", on="done"]
  customs [prompt="@skill:border", on="transit,done", applies_to="[abroad]"]
  fragile [agent=coder, prompt="@skill:pad", on="crating"]
  recap   [agent=scribe, prompt="@skill:satelle-step-summary", mandatory=TRUE]
  backlog -> crating [agent=reviewer, prompt="@skill:terms,climate", parallel=true]
  crating -> transit -> done
  backlog -> cancelled
  held -> cancelled`;

export const GUARDRAILS = fence(
  'yaml',
  `guardrails:
  always:
    - Wear gloves: cotton, never latex.
    - Crate before noon,
      on a dry day.
  ask_first: []
  never:
    - "Leave the van unlocked."`,
);
