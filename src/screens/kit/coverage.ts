import type { Report } from '../../findings/finding.ts';
import { COMPONENTS } from '../built-in.ts';
import type { Slot, Template } from '../data.ts';
import { isDrawn, type Ui, type UiNode } from '../ui.ts';
import type { Kit, KitComponent } from './kit.ts';

export function templateFor({ template, roles }: KitComponent, { role, type }: UiNode): Template {
  return roles.get(role ?? (type === 'text' ? '' : type)) ?? template;
}

const hasSlot = (template: Template, slot: Slot): boolean =>
  template.some(
    (part) => typeof part !== 'string' && (part.length === 1 ? part[0] === slot : hasSlot(part[2], slot)),
  );

/** Each missing entry is reported once for a flow, at the first node that needs it. */
export function checkKitCoverage(ui: Ui, kit: Kit, report: Report): void {
  const reported = new Set<string>();
  for (const node of ui.nodes.filter(isDrawn)) {
    const { component: name = '', bare } = node;
    const lacks = (entry: string, what: string, instead: string): void => {
      if (reported.has(entry)) return;
      reported.add(entry);
      const message = `The kit "${kit.id}" has no ${what}, so "${node.id}" is drawn with ${instead}.`;
      report('kit-uncovered', node.place, message, { element: `kit/${entry}` });
    };
    const component = kit.components.get(name);
    if (!component) {
      if (COMPONENTS.includes(name)) lacks(name, `template for ${name}`, 'the built-in one');
      continue;
    }
    const { intents, tones } = component;
    if (bare.intent && intents?.has(bare.intent) === false) {
      lacks(`${name}/${bare.intent}`, `entry for the intent "${bare.intent}" of ${name}`, 'its default');
    }
    for (const [tone] of hasSlot(templateFor(component, node), 'tone') ? (bare.tones ?? []) : []) {
      if (tones?.has(tone) === false)
        lacks(`${name}/${tone}`, `entry for the tone "${tone}" of ${name}`, 'its default');
    }
  }
}
