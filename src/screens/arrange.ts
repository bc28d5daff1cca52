// ui.yaml is flat; this finds the dialogs, lists and rows in it. Runs in the browser.
import type { BareNode } from './data.ts';

type NodeOf<Item> = (item: Item) => BareNode;

/** The page, or a dialog over it. `frame` is the page node that stands for it. */
export interface Layer<Item> {
  frame?: Item;
  items: Item[];
}

/** A list with its lines, or one line outside any. A line is one node, or the members of a `repeat` group. */
export interface Block<Item> {
  list?: Item;
  header: Item[];
  lines: Item[][];
}

/**
 * The page, then each dialog. A node is in a dialog when it never shows without one and is written after
 * it, or has no page to be on.
 */
export function layersOf<Item>(items: Item[], nodeOf: NodeOf<Item>): Layer<Item>[] {
  const page: Layer<Item> = { frame: items.find((item) => nodeOf(item).placing === 'page'), items: [] };
  const dialogs = items
    .filter((item) => nodeOf(item).placing === 'dialog')
    .map((frame): Layer<Item> => ({ frame, items: [] }));
  let open = page.frame ? page : (dialogs[0] ?? page);
  let next = 0;
  for (const item of items) {
    const { placing, withDialog } = nodeOf(item);
    if (placing === 'dialog') open = dialogs[next++]!;
    else if (item === page.frame) open = page;
    else if (placing !== 'page') (withDialog ? open : page).items.push(item);
  }
  return [page, ...dialogs];
}

export function blocksOf<Item>(items: Item[], nodeOf: NodeOf<Item>): Block<Item>[] {
  const blocks: Block<Item>[] = [];
  let list: Block<Item> | undefined;
  let group: Item[] | undefined;
  for (const item of items) {
    const { placing, repeat, role, rows } = nodeOf(item);
    const grouped = group && nodeOf(group[0]!).repeat;
    const inTable = list && nodeOf(list.list!).placing === 'table';
    // `exams.options` after `exams` is a cell of the same row, unless it brings rows of its own.
    const joins = repeat === grouped || (inTable && !rows && repeat?.startsWith(`${grouped}.`));
    if (placing === 'list' || placing === 'table') {
      blocks.push((list = { list: item, header: [], lines: [] }));
      group = undefined;
    } else if (group && joins && placing !== 'item') {
      group.push(item);
    } else if (inTable && !repeat && role === 'columnheader' && list!.lines.length === 0) {
      list!.header.push(item);
    } else {
      const line = [item];
      group = repeat ? line : undefined;
      if (!repeat && placing !== 'item') list = undefined;
      if (list) list.lines.push(line);
      else blocks.push({ header: [], lines: [line] });
    }
  }
  return blocks;
}
