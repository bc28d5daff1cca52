import type { Playable } from '../../player/make-data.ts';
import { shareText } from '../../player/share-text.ts';
import { page, type Route } from '../route.ts';
import type { Site } from '../site.ts';
import { canPlay, dataOf, dataPath, PLAYER_STYLES, sharePath } from './data.ts';
import SharePage from './SharePage.astro';

export function playerRoutes(site: Site): Route[] {
  const graphs = site.book.graphs.filter(
    (graph): graph is Playable => graph.kind !== 'nav' && graph.kind !== 'domain' && canPlay(graph),
  );
  return [
    { path: PLAYER_STYLES.path, content: () => PLAYER_STYLES.css },
    ...graphs.flatMap((graph) => {
      const { title, sentence: description } = shareText(graph);
      return [
        { path: dataPath(graph), content: () => JSON.stringify(dataOf(site, graph)) },
        page({ path: sharePath(graph), title, description, frame: 'bare', unlisted: true }, SharePage, {
          graph,
        }),
      ];
    }),
  ];
}
