import { ofKind } from '../../book/graphs.ts';
import { headOf, page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import WorkflowPage from './WorkflowPage.astro';

export const workflowRoutes = ({ book }: Site): Route[] =>
  ofKind(book.graphs, 'workflow').map((workflow) => page(headOf(workflow), WorkflowPage, { workflow }));
