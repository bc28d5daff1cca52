// Writes the files that are made from the source: schemas/ and docs/rules.md. With --check it writes
// nothing, and fails if one is stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { ruleReference } from '../findings/rule-reference.ts';
import { bindingSchema } from '../read/schemas/binding.ts';
import { catalogSchema } from '../read/schemas/catalog.ts';
import { domainSchema } from '../read/schemas/domain.ts';
import { flowSchema } from '../read/schemas/flow.ts';
import { gapsSchema } from '../read/schemas/gaps.ts';
import { kitSchema } from '../read/schemas/kit.ts';
import { navExtractedSchema, navSchema } from '../read/schemas/nav.ts';
import { needsSchema } from '../read/schemas/needs.ts';
import { optionsSchema } from '../read/schemas/options.ts';
import { runbookSchema } from '../read/schemas/runbook.ts';
import { tutorialSchema } from '../read/schemas/tutorial.ts';
import { uiSchema } from '../read/schemas/ui.ts';
import { workflowSchema } from '../read/schemas/workflow.ts';

const SCHEMAS: Record<string, z.ZodType> = {
  binding: bindingSchema,
  catalog: catalogSchema,
  domain: domainSchema,
  flow: flowSchema,
  flowbook: optionsSchema,
  gaps: gapsSchema,
  kit: kitSchema,
  nav: navSchema,
  'nav-extracted': navExtractedSchema,
  needs: needsSchema,
  runbook: runbookSchema,
  tutorial: tutorialSchema,
  ui: uiSchema,
  workflow: workflowSchema,
};

const files = new Map([
  ['docs/rules.md', ruleReference()],
  ...Object.entries(SCHEMAS).map(([name, schema]): [string, string] => [
    `schemas/${name}.json`,
    `${JSON.stringify({ title: `flowbook: ${name}`, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2)}\n`,
  ]),
]);

for (const [path, content] of files) {
  if (existsSync(path) && readFileSync(path, 'utf8') === content) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path} is stale. Run "npm run generate".`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
