import { perSite } from '../site.ts';

/** The page of each graph, by its file's path as a Markdown link encodes it. */
export const hrefsByFile = perSite(
  ({ book, graphHref }) =>
    new Map(book.graphs.map(({ kind, id, place }) => [encodeURI(place.file), graphHref(kind, id)])),
);
