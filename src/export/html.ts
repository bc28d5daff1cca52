import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Book } from '../book/book.ts';
import { ofKind } from '../book/graphs.ts';
import { playerData, type Playable, type Publishing } from '../player/make-data.ts';
import { shareText } from '../player/share-text.ts';
import { markup, markupOf, raw } from '../player/view/html.ts';
import { libFile } from '../read/installation.ts';
import { fontDataUrl, fontStyles, screenStyles, type Stylesheet } from '../screens/styles.ts';
import { messageFor } from '../words/index.ts';
import shareCss from '../player/share.css';

const PAGE_CSS = `:root{color-scheme:light dark}body{margin:0;font-family:system-ui,sans-serif;background:light-dark(#fff,#0f1115)}${shareCss}`;

const allowed = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** One file that plays `graph`, and the flows of `book` that it invokes, from disk and with no network. */
export function flowAsHtml(
  book: Book,
  graph: Playable,
  { lang, words }: Pick<Publishing, 'lang' | 'words'>,
): string {
  const flows = new Map(ofKind(book.graphs, 'flow').map((flow) => [flow.id, flow]));
  const idOf = ({ kind, id }: Playable): string => `${kind}-${id}`;
  const included = new Set([graph]);
  const embedded = new Map<string, unknown>();
  const embed = ({ name, css }: Stylesheet): string => {
    embedded.set(name, css);
    return `#${name}`;
  };
  const publishing: Publishing = {
    book,
    lang,
    words,
    invoked(id) {
      const flow = flows.get(id);
      if (flow) included.add(flow);
      return flow && { title: flow.title, src: `#${idOf(flow)}` };
    },
    screenFiles(kit) {
      const fonts = kit && fontStyles(kit, fontDataUrl);
      return { styles: embed(screenStyles(kit)), fonts: fonts && embed(fonts) };
    },
  };
  // Making a flow's data adds the flows that it invokes, which this loop then comes to.
  for (const each of included) embedded.set(idOf(each), playerData(each, publishing));

  // With no `<` left, no text can end its script element.
  const blocks = [...embedded].map(
    ([id, value]) =>
      markup`<script type="application/json" id="${id}">${raw(JSON.stringify(value).replaceAll('<', '\\u003c'))}</script>\n`,
  );
  const script = readFileSync(libFile('player-script.js'), 'utf8');
  const policy = `default-src 'none'; script-src ${allowed(script)}; style-src ${allowed(PAGE_CSS)}; img-src data:; font-src data:`;
  const { title, sentence } = shareText(graph);
  return markupOf(markup`<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${raw(PAGE_CSS)}</style>
</head>
<body>
<main class="share">
<header><div><h1 dir="auto">${title}</h1>${sentence && markup`<p dir="auto">${sentence}</p>`}</div></header>
<div class="share-player"><delurio-player src="#${idOf(graph)}">${messageFor('play.needsScript', lang, words)}</delurio-player></div>
</main>
${blocks}<script>${raw(script)}</script>
</body>
</html>
`);
}
