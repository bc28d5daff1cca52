import { didYouMean } from '../findings/suggest.ts';
import { blocksOf } from './arrange.ts';
import { COMPONENTS } from './built-in.ts';
import type { UiReading } from './read-node.ts';
import { isDrawn, type UiNode } from './ui.ts';

export function checkNode({ file, report }: UiReading, node: UiNode): void {
  const { id, type, component, role, place } = node;
  const nodes = file.data.nodes!;
  const written = nodes[id]!;
  const element = `nodes/${id}`;

  if (isDrawn(node) && !COMPONENTS.includes(component ?? '')) {
    const fault =
      component === undefined ? 'names no "component"' : `names the unknown component "${component}"`;
    const hint = didYouMean(component ?? '', COMPONENTS) || ` Use one of ${COMPONENTS.join(', ')}.`;
    report('no-renderer', file.placeOf(written, 'component'), `"${id}" ${fault}.${hint}`, { element });
  }
  if ((type === 'field' || type === 'action') && !role && !written.native) {
    report('role-missing', place, `The ${type} "${id}" has neither "role" nor "native".`, { element });
  }
  const references = [
    [written, 'initialFocus', written.initialFocus],
    [written.name, 'labelledBy', written.name?.labelledBy],
  ] as const;
  for (const [holder, key, target] of references) {
    if (target === undefined || Object.hasOwn(nodes, target)) continue;
    const message = `"${key}" names the node "${target}", which this file lacks.`;
    report(
      'graph-warning',
      file.placeOf(holder, key),
      message + didYouMean(target, file.spots.get(nodes)!.entries.keys() as Iterable<string>),
      {
        element: `${element}/${key}`,
      },
    );
  }
}

/** `screens` holds the nodes listed in each state. */
export function checkListItems({ report }: UiReading, screens: ReadonlyMap<string, UiNode[]>): void {
  const reported = new Set<UiNode>();
  for (const [state, nodes] of screens) {
    for (const { list, lines } of blocksOf(nodes.filter(isDrawn), (node) => node.bare)) {
      const item = lines[0]?.[0];
      if (list || item?.bare.placing !== 'item' || reported.has(item)) continue;
      reported.add(item);
      const message = `In "${state}", the ListItem "${item.id}" follows no List. Put it straight after one, or after another item.`;
      report('list-item-outside-list', item.place, message, { element: `nodes/${item.id}` });
    }
  }
}
