import { ofKind } from '../../book/graphs.ts';
import { headOf, page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import RunbookPage from './RunbookPage.astro';

export const runbookRoutes = ({ book }: Site): Route[] =>
  ofKind(book.graphs, 'runbook').map((runbook) => page(headOf(runbook), RunbookPage, { runbook }));
