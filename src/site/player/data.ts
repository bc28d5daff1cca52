import type { PlayerData } from '../../player/data.ts';
import { playerData, type Playable } from '../../player/make-data.ts';
import playerCss from '../../player/player.css';
import { digest } from '../../read/file-bytes.ts';
import { screenFiles } from '../screens/files.ts';
import { perSite, type Site } from '../site.ts';
import { ASSETS, graphPath } from '../urls.ts';

/** The player's own styles as a file, for the picture of it that a page comes with. */
export const PLAYER_STYLES = { path: `${ASSETS}player.${digest(playerCss).slice(0, 8)}.css`, css: playerCss };

/** From a graph's folder to the base. Addresses are relative, so a site can be moved or mirrored whole. */
export const TO_BASE = '../../';

export const dataPath = (graph: Playable): string => `${graphPath(graph)}player.json`;
export const sharePath = (graph: Playable): string => `${graphPath(graph)}play/`;

/** A runbook that is only prose has nothing to play. */
export const canPlay = (graph: Playable): boolean => graph.kind !== 'runbook' || graph.steps.length > 0;

// A graph's share page and player.json are made one after the other, so a few are enough to keep.
const RECENT = 32;
const recent = perSite(() => new Map<Playable, PlayerData>());

export function dataOf(site: Site, graph: Playable): PlayerData {
  const known = recent(site);
  if (!known.has(graph)) {
    if (known.size === RECENT) known.delete(known.keys().next().value!);
    known.set(graph, makeData(site, graph));
  }
  return known.get(graph)!;
}

function makeData({ book, options, graph: graphOf }: Site, graph: Playable): PlayerData {
  return playerData(graph, {
    book,
    lang: options.lang,
    words: options.words,
    invoked(id) {
      const flow = graphOf('flow', id);
      return flow && { title: flow.title, src: TO_BASE + dataPath(flow) };
    },
    screenFiles(kit) {
      const { styles, fonts } = screenFiles(kit);
      return { styles: TO_BASE + styles, fonts: fonts && TO_BASE + fonts };
    },
  });
}
