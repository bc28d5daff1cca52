import { ofKind } from '../../book/graphs.ts';
import { headOf, page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import NavPage from './NavPage.astro';

export const navRoutes = ({ book }: Site): Route[] =>
  ofKind(book.graphs, 'nav').map((nav) => page(headOf(nav), NavPage, { nav }));
