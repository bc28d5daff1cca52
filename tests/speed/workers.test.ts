import { join } from 'node:path';
import { expect, it } from 'vitest';
import { productFiles } from '../../bench/workload/product.ts';
import { assembleBook } from '../../src/book/assemble.ts';
import { withEngine, WORKER_BYTES } from '../../src/book/engine.ts';
import { openProject } from '../../src/read/project.ts';
import { writeFiles } from '../support/project.ts';

it('reads the same Book with workers as on one thread', async () => {
  const files = productFiles({
    flows: 12,
    seed: 2,
    navPages: [6],
    domain: { entities: 3, actions: 6, files: 1 },
  });
  const flows = Object.keys(files).filter((path) => path.endsWith('/flow.yaml'));
  for (const path of flows) files[path] += `# ${'-'.repeat(WORKER_BYTES / flows.length)}\n`;
  const graphs = join(writeFiles(files), 'graphs');
  const project = openProject(graphs);

  const shared = await withEngine({ graphs, cache: false }, (engine) =>
    assembleBook(project, { app: false }, engine),
  );
  expect(shared.graphs).toHaveLength(14);
  expect(shared).toEqual(await assembleBook(project, { app: false }));
});
