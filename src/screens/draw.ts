// The one function that draws a screen, for the pages and for the player.
import { escape } from 'html-escaper';
import { blocksOf, layersOf, type Block } from './arrange.ts';
import type { Mark, ScreenAt, ScreenData, ScreenNode, View } from './data.ts';
import { hasScreen, isMarked, localeIndex, shownAt, type Guards, type Instance } from './shown.ts';
import { fill } from './template.ts';

/** A node's instances, one for each row. */
type Shown = Instance[];

const nodeOf = (shown: Shown): ScreenNode => shown[0]!.node;

const attribute = (name: string, value: string | number | false | undefined): string =>
  value === undefined || value === false ? '' : ` ${name}="${escape(String(value))}"`;

const div = (attributes: string, content: string): string => `<div${attributes}>${content}</div>`;

const each = <Item>(items: Item[], draw: (item: Item, index: number) => string): string =>
  items.map(draw).join('');

/** The screen as HTML, for a shadow root that has the stylesheet of `screenStyles`. Empty when there is none. */
export function drawScreen(
  data: ScreenData,
  machine: Guards,
  at: ScreenAt,
  options: View & { marks?: Mark[] } = {},
): string {
  if (!hasScreen(data, at.state)) return '';

  function mountOf(instance: Instance): string {
    const { node, row, disabled } = instance;
    return (
      attribute('data-node', node.id) +
      attribute('data-row', row) +
      attribute('data-emits', !disabled && node.emits) +
      (isMarked(instance, options.marks) ? ' data-mark' : '') +
      (node.when && !at.context ? ' data-conditional' : '')
    );
  }

  function drawNode(instance: Instance, children = '', cellRole?: string, index = 0): string {
    const { node, row, disabled, checked, texts, name } = instance;
    const text = texts[index] ?? '';
    const mount = mountOf(instance);
    const markup = fill(data.templates[node.template!]!, {
      text: escape(text),
      name: escape(name ?? text),
      // Kits tie labels to inputs by this, so each row and item needs its own.
      id: escape(node.id) + (row || index ? `-${row ?? 0}-${index}` : ''),
      intent: escape(node.intent ?? ''),
      tone: escape(instance.tone ?? ''),
      value: escape(instance.value ?? ''),
      type: node.input ?? 'text',
      tab: node.emits && !disabled ? ' tabindex="0"' : '',
      mount,
      children,
      disabled,
      checked,
      named: name !== undefined,
      conditional: !!node.when,
    });
    const role = attribute('role', !node.isCell && cellRole);
    if (!node.placing || node.placing === 'button') return div(mount + role, markup);
    return cellRole ? div(role, `<ul role="none">${markup}</ul>`) : markup;
  }

  function drawLine(line: Shown[], list?: ScreenNode): string {
    const { placing, repeat } = nodeOf(line[0]!);
    return each(line[0]!, (lead, row) => {
      const members = line.map((shown) => shown[row] ?? shown[0]!);
      const rest = each(members.slice(1), (member) => drawNode(member));
      const items = line.length === 1 && placing === 'item' && lead.texts.length > 1 ? lead.texts : [''];
      return each(items, (_, index) => {
        if (list?.placing === 'table') {
          return div(
            ' role="row" class="fb-row"',
            each(members, (member) => drawNode(member, '', 'cell', index)),
          );
        }
        if (placing === 'item')
          return drawNode(lead, rest && div(' class="fb-line"', rest), undefined, index);
        const content = drawNode(lead) + rest;
        if (!list) return repeat ? div(' class="fb-line"', content) : content;
        const isPlain = !list.role || list.role === 'list' || list.role === 'navigation';
        return `<li class="fb-line"${attribute('role', !isPlain && 'none')}>${content}</li>`;
      });
    });
  }

  function drawBlock({ list, header, lines }: Block<Shown>): string {
    if (!list) return drawLine(lines[0]!);
    const cells = each(header, (cell) => drawNode(cell[0]!, '', 'columnheader'));
    const rows = each(lines, (line) => drawLine(line, nodeOf(list)));
    const markup = drawNode(list[0]!, (cells && div(' role="row" class="fb-row fb-head"', cells)) + rows);
    return nodeOf(list).placing === 'table' ? div(' class="fb-wide"', markup) : markup;
  }

  function drawItems(items: Shown[]): string {
    const blocks = blocksOf(items, nodeOf);
    const isButton = (index: number): boolean => {
      const block = blocks[index];
      const node = block && !block.list && nodeOf(block.lines[0]![0]!);
      return !!node && node.placing === 'button' && !node.repeat;
    };
    return each(blocks, (block, index) => {
      const opens = isButton(index) && !isButton(index - 1);
      const closes = isButton(index) && !isButton(index + 1);
      return (opens ? '<div class="fb-buttons">' : '') + drawBlock(block) + (closes ? '</div>' : '');
    });
  }

  const layers = layersOf(shownAt(data, machine, at, options), nodeOf);
  const { tag, dir } = data.locales[localeIndex(data, options.locale)]!;
  return div(
    ` class="fb-stage"${attribute('lang', tag)} dir="${dir}"${attribute('data-kit', data.kit)}`,
    each(layers, (layer, isDialog) => {
      const frame = layer.frame?.[0];
      const dialog =
        attribute('role', frame?.node.role) + attribute('aria-label', frame?.name ?? frame?.texts[0]);
      const attributes = ` class="fb-screen"${frame ? mountOf(frame) : ''}${isDialog ? dialog : ''}`;
      const screen = div(attributes, drawItems(layer.items));
      return isDialog ? div(' class="fb-veil"', screen) : screen;
    }),
  );
}
