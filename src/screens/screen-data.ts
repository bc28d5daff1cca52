import { builtInTemplate } from './built-in.ts';
import type { ScreenData, ScreenNode, Template } from './data.ts';
import { compileTemplate } from './kit/compile-template.ts';
import { templateFor } from './kit/coverage.ts';
import type { Kit } from './kit/kit.ts';
import { directionOf } from './locales.ts';
import { fill } from './template.ts';
import { isDrawn, type Ui, type UiNode } from './ui.ts';

const builtIns = new Map<string, Template>();
const made = new WeakMap<Ui, { kit?: Kit; data: ScreenData }>();

function builtIn(node: UiNode, listRole?: string): Template {
  const source = builtInTemplate(node, listRole);
  // Built-in templates have no styles to take.
  if (!builtIns.has(source))
    builtIns.set(
      source,
      compileTemplate(source, node.component ?? '', () => 0),
    );
  return builtIns.get(source)!;
}

/** With no map the word stands for itself. */
const mapped = (map: Map<string, string> | undefined, word?: string): string | undefined =>
  map ? (map.get(word ?? 'default') ?? map.get('default')) : word;

function compose(ui: Ui, kit?: Kit): ScreenData {
  const templates = new Map<Template, number>();
  let listRole: string | undefined;

  function dress(node: UiNode): ScreenNode {
    const { bare } = node;
    if (!isDrawn(node)) return bare;
    if (node.component === 'List') listRole = node.role;
    const component = kit?.components.get(node.component ?? '');
    const template = component ? templateFor(component, node) : builtIn(node, listRole);
    return {
      ...bare,
      template: templates.getOrInsert(template, templates.size),
      intent: mapped(component?.intents, bare.intent),
      tones: bare.tones?.map(([tone, ...when]) => [mapped(component?.tones, tone) ?? '', ...when]),
      plainTone: mapped(component?.tones),
      isCell: / role="(cell|gridcell|columnheader|rowheader)"/.test(fill(template, {})) || undefined,
    };
  }

  const nodes = ui.nodes.filter(({ listedIn }) => listedIn.length > 0).map(dress);
  const locales = ui.locales.map((tag) => ({ tag, dir: directionOf(tag) }));
  return {
    locales,
    kit: kit?.id,
    nodes,
    templates: [...templates.keys()],
    focus: ui.focus,
    returnsFocus: ui.returnsFocus,
  };
}

/** What `drawScreen` needs: the nodes that can show and the templates that they use. */
export function screenData(ui: Ui, kit: Kit | undefined): ScreenData {
  const known = made.get(ui);
  if (known && known.kit === kit) return known.data;
  const data = compose(ui, kit);
  made.set(ui, { kit, data });
  return data;
}
