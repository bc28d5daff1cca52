import { anchorRules } from './anchors.ts';
import { domainRules } from './domain.ts';
import { fileRules } from './files.ts';
import { flowRules } from './flow.ts';
import { navRules } from './nav.ts';
import { needsRules } from './needs.ts';
import type { Rule } from './rule.ts';
import { runbookRules } from './runbook.ts';
import { screenRules } from './screens.ts';
import { tourRules } from './tours.ts';
import { workflowRules } from './workflow.ts';

export type { Level, Rule } from './rule.ts';

/** The rules under the headings of the rule reference. */
export const RULE_GROUPS = {
  'Any file': fileRules,
  Flows: flowRules,
  Tours: tourRules,
  'Screens and kits': screenRules,
  Domains: domainRules,
  Navigation: navRules,
  Anchors: anchorRules,
  Needs: needsRules,
  Workflows: workflowRules,
  Runbooks: runbookRules,
};

type Groups = typeof RULE_GROUPS;
export type RuleId = { [Name in keyof Groups]: keyof Groups[Name] }[keyof Groups];

export const RULES: Record<RuleId, Rule> = Object.assign({}, ...Object.values(RULE_GROUPS));
