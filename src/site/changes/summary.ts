// changes/index.md. It is written apart from the page, since a comment must be short and must ping nobody.
import type { Edit, GraphChange, Outcome, PartChange } from '../../compare/model.ts';
import type { Translate } from '../../words/index.ts';
import type { Site } from '../site.ts';
import { escapeMarkdown } from '../text/markdown-writer.ts';
import { changeHref, CHANGES_PATH, planOf } from './plan.ts';
import { wordDiff } from './word-diff.ts';
import { fewOf, innerLabel, outcomeLabel, propertyOf, sectionsOf, tallyOf, titleOf } from './wording.ts';

/** In characters. Together they stay far below the 65,536 that GitHub takes. */
const ROOM = { outcomes: 20_000, graphs: 16_000 };
const MOST = { characters: 160, names: 6, edits: 3, rows: 10, rowsAmongMany: 4, graphsInFull: 5 };

function cut(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > MOST.characters ? `${line.slice(0, MOST.characters)}…` : line;
}

/** GitHub makes mentions, references, emoji and links of plain text. An unseen word joiner breaks each. */
const inert = (text: string): string =>
  escapeMarkdown(cut(text)).replace(/[@#]|\S(?=@)|:(?=\S)|\bwww(?=\.)|\bGH(?=-\d)/gi, '$&\u2060');

/** Nothing in a code span is live, as long as no backtick ends it. */
const code = (text: string): string => `\`${cut(text).replaceAll('`', 'ˋ') || ' '}\``;

function listed(items: string[], most: number, t: Translate, separator = ', '): string {
  const { few, more } = fewOf(items, most, t);
  return [...few, ...(more ? [more] : [])].join(separator);
}

function editText(edit: Edit, t: Translate): string {
  const { label, path } = propertyOf(edit, t);
  const pieces = wordDiff(edit, 30);
  const [before, after] = (['before', 'after'] as const).map((side) => {
    const text =
      pieces?.map((piece) => ((piece.side ?? side) === side ? piece.text : '')).join('') ?? edit[side];
    return text === undefined ? undefined : edit.style === 'prose' ? `“${inert(text)}”` : code(text);
  });
  const signed = [before && `− ${before}`, after && `+ ${after}`].filter(Boolean).join(' ');
  const value = before && after && !edit.isList ? `${before} → ${after}` : signed;
  const aside = edit.isWithheld ? ` (${t('changes.withheld')})` : '';
  return `${[label, path && code(path)].filter(Boolean).join(' ')}: ${value}${aside}`;
}

/** A row for the part, and for one that was there before, a row for each of its own parts. */
function partRows(part: PartChange, within: string, t: Translate): string[] {
  const { id, title, change, edits, parts } = part;
  const name = [within, innerLabel(part, t), title && title !== id && inert(title), id && code(id)]
    .filter(Boolean)
    .join(' ');
  if (change !== 'changed') return [`**${t(`changes.${change}`)}** · ${name}`];
  const told = listed(
    edits.map((edit) => editText(edit, t)),
    MOST.edits,
    t,
    '; ',
  );
  return [
    ...(told ? [`${name} · ${told}`] : []),
    ...parts.flatMap((inner) => partRows(inner, `${name} ›`, t)),
  ];
}

function outcomeText(outcome: Outcome, t: Translate): string {
  const { subject, names, events } = outcome;
  const named = ({ id, title }: { id: string; title: string }): string =>
    id === title ? code(id) : `${inert(titleOf({ id, title }, t))} ${code(id)}`;
  const told = [subject && named(subject), names && listed(names.map(named), MOST.names, t)].filter(Boolean);
  const way = events?.length ? `. ${t('changes.by')} ${code(events.join(' → '))}` : '';
  return [`**${outcomeLabel(outcome, t)}**`, ...told].join(': ') + way;
}

/** As many blocks as fit, and then a count of the rest. */
function fitted(blocks: string[], room: number, t: Translate): string[] {
  let used = 0;
  const kept = blocks.filter((block) => (used += block.length + 2) <= room);
  return kept.length < blocks.length
    ? [...kept, `- ${t('changes.more', { count: blocks.length - kept.length })}`]
    : kept;
}

export function summaryOf(site: Site): string {
  const { t, changes, options } = site;
  const { ref, commit, hadGraphsFolder } = changes!;
  const { graphs, groups, outcomes } = planOf(site);
  // In a comment on another host, a link without the site's address would be dead.
  const link = (text: string, href: string): string | undefined =>
    options.site && `[${text}](${options.site + href.replaceAll('(', '%28').replaceAll(')', '%29')})`;
  const graphLink = (graph: GraphChange): string =>
    link(inert(graph.title), changeHref(site, graph)) ?? inert(graph.title);

  function groupBlock(alike: GraphChange[]): string {
    const graph = alike[0]!;
    const rows = sectionsOf(graph, t).flatMap(({ type, title, parts }) =>
      parts.flatMap((part) => partRows(part, type === 'graph' ? title : `${title} ›`, t)),
    );
    const most = groups.length > MOST.graphsInFull ? MOST.rowsAmongMany : MOST.rows;
    const list = rows.length > 0 && `- ${listed(rows, most, t, '\n- ')}`;
    const head =
      alike.length > 1
        ? [`### ${t('changes.alike', { count: alike.length })}`, listed(alike.map(graphLink), MOST.names, t)]
        : [
            `### ${graphLink(graph)}`,
            [
              `**${t(`changes.${graph.change}`)}**`,
              `${t(`kind.${graph.kind}`)} ${code(graph.id)}`,
              tallyOf(graph, code(ref), t),
            ]
              .filter(Boolean)
              .join(' · '),
          ];
    return [...head, list].filter(Boolean).join('\n\n');
  }

  const lines = [...Map.groupBy(outcomes, ({ graph }) => graph)].map(([graph, own]) => {
    const told = own.map(({ outcome }) => outcomeText(outcome, t));
    return `- ${graphLink(graph)}\n  - ${listed(told, MOST.rows, t, '\n  - ')}`;
  });
  const blocks = [
    `## ${t('changes.since', { ref: code(ref) })}`,
    [t('changes.lead', { count: graphs.length }), !hadGraphsFolder && t('changes.noFolder')]
      .filter(Boolean)
      .join(' '),
    ...(lines.length > 0 ? [`### ${t('changes.outcomes')}`, fitted(lines, ROOM.outcomes, t).join('\n')] : []),
    ...fitted(groups.map(groupBlock), ROOM.graphs, t),
    [link(t('changes.all'), site.href(CHANGES_PATH)), `${t('changes.against')} ${code(commit.slice(0, 7))}`]
      .filter(Boolean)
      .join(' · '),
  ];
  return `${blocks.join('\n\n')}\n`;
}
