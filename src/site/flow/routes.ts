import { ofKind } from '../../book/graphs.ts';
import { headOf, page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import FlowPage from './FlowPage.astro';

export const flowRoutes = ({ book }: Site): Route[] =>
  ofKind(book.graphs, 'flow').map((flow) => page(headOf(flow), FlowPage, { flow }));
