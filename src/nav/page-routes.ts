import type { Report } from '../findings/finding.ts';
import { didYouMean } from '../findings/suggest.ts';
import type { Ui } from '../screens/ui.ts';
import type { Nav } from './model.ts';

/** A route without its parameters' names or a closing slash, so that two spellings of it are equal. */
const shapeOf = (route: string): string =>
  route
    .replace(/\{(\.\.\.)?[^{}/]*\}/g, '{$1}')
    .replace(/\/:[^/]+/g, '/{}')
    .replace(/(?<=.)\/$/, '');

const shapes = new WeakMap<Nav, Set<string>>();

function hasRoute(nav: Nav, route: string): boolean {
  return shapes
    .getOrInsertComputed(nav, () => new Set(nav.pages.map((page) => shapeOf(page.route))))
    .has(shapeOf(route));
}

export function checkPageRoutes(ui: Ui, navs: readonly Nav[], report: Report): void {
  if (navs.length === 0) return;
  for (const { id, route } of ui.nodes) {
    if (!route || navs.some((nav) => hasRoute(nav, route.path))) continue;
    const known = navs.flatMap(({ pages }) => pages.map((page) => page.route));
    const message = `No nav has a page with the route "${route.path}".${didYouMean(route.path, known)}`;
    report('page-route-unknown', route.place, message, { element: `nodes/${id}` });
  }
}

/** By page of `nav`, the flows that have a page node with its route. */
export function flowsByPage<Flow extends { ui?: Ui }>(nav: Nav, flows: readonly Flow[]): Flow[][] {
  const byShape = new Map(nav.pages.map(({ route }) => [shapeOf(route), new Set<Flow>()]));
  for (const flow of flows) {
    for (const { route } of flow.ui?.nodes ?? []) if (route) byShape.get(shapeOf(route.path))?.add(flow);
  }
  return nav.pages.map(({ route }) => [...byShape.get(shapeOf(route))!]);
}
