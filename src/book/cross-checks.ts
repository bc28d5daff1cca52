import { checkFlowLinks } from '../checker/hand-over.ts';
import { checkDomainLinks } from '../domain/flow-links.ts';
import { reportInto, type Finding } from '../findings/finding.ts';
import { catalogKeysOf } from '../nav/catalog-keys.ts';
import { checkPageRoutes } from '../nav/page-routes.ts';
import { keyOf } from '../read/graph.ts';
import { checkKitCoverage } from '../screens/kit/coverage.ts';
import { checkCatalogKeys } from '../screens/unused-keys.ts';
import { checkWorkflowsTogether } from '../workflow/across-files.ts';
import type { Book } from './book.ts';
import { ofKind } from './graphs.ts';

/** The checks that need more than one graph. They are quick, so they are never cached. */
export function crossCheck(book: Pick<Book, 'graphs' | 'broken' | 'kits'>, findings: Finding[]): void {
  const { graphs, kits } = book;
  const flows = new Map(ofKind(graphs, 'flow').map((flow) => [flow.id, flow]));
  const domains = new Map(ofKind(graphs, 'domain').map((domain) => [domain.id, domain]));
  const navs = ofKind(graphs, 'nav');
  const navsLoaded = book.broken.every(({ kind }) => kind !== 'nav');
  const broken = new Set(book.broken.map(keyOf));

  for (const flow of flows.values()) {
    const report = reportInto(findings, keyOf(flow));
    const { ui, domain } = flow;
    checkFlowLinks(flow, flow.analysis, flows, report, (id) => broken.has(keyOf({ kind: 'flow', id })));
    // A domain that did not load has its own finding; one for each action named would bury it.
    if (!domain || !broken.has(keyOf({ kind: 'domain', id: domain.id }))) {
      checkDomainLinks(flow, ui, domain && domains.get(domain.id), report);
    }
    if (ui && navsLoaded) checkPageRoutes(ui, navs, report);
    if (ui?.kit) checkKitCoverage(ui, kits.get(ui.kit.path)!, report);
  }
  // A graph that did not load may be the one that uses a key.
  if (broken.size === 0)
    checkCatalogKeys([...flows.values()], new Set(navs.flatMap(catalogKeysOf)), (flow) =>
      reportInto(findings, keyOf(flow)),
    );
  checkWorkflowsTogether(ofKind(graphs, 'workflow'), (workflow) => reportInto(findings, keyOf(workflow)));
}
