import type { Report } from '../findings/finding.ts';
import type { Workflow } from './model.ts';

export function checkWorkflowsTogether(
  workflows: readonly Workflow[],
  reportFor: (workflow: Workflow) => Report,
): void {
  const claims = new Map<string, Workflow>();
  for (const workflow of workflows) {
    for (const category of new Set(workflow.categories)) {
      // A project's workflow is meant to override the system's, so only those of one scope compete.
      const claim = JSON.stringify([workflow.scope, category]);
      const rival = claims.get(claim);
      if (!rival) {
        claims.set(claim, workflow);
        continue;
      }
      reportFor(workflow)(
        'workflow-category',
        workflow.place,
        `"${rival.id}" applies to "${category}" too.`,
        {
          element: `applies_to/${category}`,
          notes: [{ message: 'The other workflow is here.', place: rival.place }],
        },
      );
    }
  }
}
