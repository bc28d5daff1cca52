import { reachOf } from './place.ts';
import { isNode, type Item, type Link } from './rows.ts';

const PORT_GAP = 14;
const TRACK_GAP = 8;
/** Room for an arrowhead and a rounded corner. */
const NODE_MARGIN = 16;
const LABEL_MARGIN = 4;
/** Room for the mark before a start. */
const START_MARGIN = 26;

type End = 'topX' | 'bottomX';

/** Moves the ends of `links` apart, in their order, and between two bounds. */
function spread(links: Link[], end: End, least: number, most: number, gap: number): void {
  for (const link of links) least = (link[end] = Math.max(link[end], least)) + gap;
  for (const link of links.toReversed()) most = (link[end] = Math.min(link[end], most)) - gap;
}

/** Chooses where links meet one side of an item: each as near to its wish as may be, a straight one in the middle. */
function attach(item: Item, end: End, wishOf: (link: Link) => number): void {
  const [links, far] = end === 'topX' ? [item.down, 'bottom' as const] : [item.up, 'top' as const];
  links.sort((a, b) => a[far].order - b[far].order || a.edge - b.edge);
  for (const link of links) link[end] = link.straight ? item.x : Math.round(wishOf(link));
  const reach = Math.floor(reachOf(item));
  // A lone link has to bend anyway if its wish is out of reach, and looks best in the middle.
  if (links.length === 1 && Math.abs(links[0]![end] - item.x) > reach + PORT_GAP) links[0]![end] = item.x;
  const middle = links.findIndex(({ straight }) => straight);
  const crowd = middle < 0 ? links.length / 2 : Math.max(middle, links.length - 1 - middle);
  const gap = Math.min(PORT_GAP, reach / crowd);
  if (middle < 0) return spread(links, end, item.x - reach, item.x + reach, gap);
  spread(links.slice(0, middle), end, item.x - reach, item.x - gap, gap);
  spread(links.slice(middle + 1), end, item.x + gap, item.x + reach, gap);
}

/** The middle of what both ends can reach, or of the space between them. */
const meetingOf = ({ top, bottom }: Link): number =>
  isNode(bottom)
    ? (Math.max(top.x - reachOf(top), bottom.x - reachOf(bottom)) +
        Math.min(top.x + reachOf(top), bottom.x + reachOf(bottom))) /
      2
    : bottom.x;

/** Gives each link that runs sideways a track of its own wherever it would touch another. The top one is 0. */
function tracksOf(links: Link[]): Map<Link, number> {
  const heading = ({ topX, bottomX }: Link): number => Math.sign(bottomX - topX);
  // Of two links that run the same way, the one that starts further along must turn first, or they would cross.
  const bent = links
    .filter(heading)
    .sort((a, b) => heading(a) - heading(b) || heading(a) * (b.topX - a.topX));
  const tracks = new Map<Link, number>();
  const assign = (link: Link): void => {
    if (tracks.has(link)) return;
    tracks.set(link, -1);
    // A link that comes down where this one goes on must have turned off by then.
    for (const other of bent) if (Math.abs(other.topX - link.bottomX) < TRACK_GAP / 2) assign(other);
    const least = Math.min(link.topX, link.bottomX) - TRACK_GAP;
    const most = Math.max(link.topX, link.bottomX) + TRACK_GAP;
    let track = 0;
    for (const [{ topX, bottomX }, taken] of tracks)
      if (Math.max(topX, bottomX) > least && Math.min(topX, bottomX) < most)
        track = Math.max(track, taken + 1);
    tracks.set(link, track);
  };
  bent.forEach(assign);
  return tracks;
}

const marginOf = (row: Item[]): number => (row.some(isNode) ? NODE_MARGIN : LABEL_MARGIN);

/** Gives each item its `y` and each link its course, and returns the height. */
export function route(rows: Item[][]): number {
  let y = 0;
  rows.forEach((row, index) => {
    if (row.some(({ start }) => start)) y += START_MARGIN - (index > 0 ? NODE_MARGIN : 0);
    const height = row.reduce((most, item) => Math.max(most, item.height), 0);
    for (const item of row) item.y = isNode(item) ? y : y + Math.round((height - item.height) / 2);
    y += height;
    const next = rows[index + 1];
    if (!next) return;
    for (const item of row) attach(item, 'topX', meetingOf);
    for (const item of next) attach(item, 'bottomX', ({ topX }) => topX);
    y += marginOf(row);
    const tracks = tracksOf(row.flatMap(({ down }) => down));
    // A curve needs room beside a label, which has no margin to speak of.
    const curve = (side: Item[]): number => (tracks.size > 0 && !side.some(isNode) ? TRACK_GAP : 0);
    for (const [link, track] of tracks) link.y = y + curve(row) + track * TRACK_GAP;
    y += curve(row) + Math.max(0, ...tracks.values()) * TRACK_GAP + curve(next) + marginOf(next);
  });
  return y;
}
