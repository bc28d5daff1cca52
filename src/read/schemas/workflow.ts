import { z } from 'zod';
import { text, texts } from './common.ts';

const hook = z.strictObject({
  operation: z.literal('create_review'),
  skill: text('The skill that judges a new item.'),
  agent: text('Who runs the skill.').optional(),
});

/** The front matter of a workflow's Markdown file. Other tools keep keys there too, so any are allowed. */
export const workflowSchema = z.looseObject({
  name: text("The workflow's id, which is also the name of its file.").regex(
    /^[a-z0-9]+(-[a-z0-9]+)*$/,
    'Write it in lower-case words joined by "-"',
  ),
  type: z.literal('workflow').describe('Marks the file as a workflow.').optional(),
  kind: z.literal('workflow').describe('The older name of `type`.').optional(),
  title: text('The heading. Without it, the first heading of the file.').optional(),
  description: text('What this workflow is for.'),
  scope: text('Where it holds, usually `system` or `project`.'),
  applies_to: texts('The categories of work that follow it. "*" is any.'),
  tags: texts('Free labels.').optional(),
  create_review: text('The skill that judges a new item.').optional(),
  hooks: z.array(hook).max(1, 'Give "create_review" only once').describe('Wins over `create_review`.').optional(),
});

export const guardrailsSchema = z.looseObject({
  guardrails: z.strictObject({
    always: z.array(z.string()).optional(),
    ask_first: z.array(z.string()).optional(),
    never: z.array(z.string()).optional(),
  }),
});
