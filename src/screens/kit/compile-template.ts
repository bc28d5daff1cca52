import type { Template } from '../data.ts';
import { compileAttribute, compilePiece, compileSections, type TakeStyle } from './attributes.ts';
import { isSection, parseTemplate, refuse, VOID_TAGS } from './parse-template.ts';
import type { Attribute, Element, Piece, Sectioned } from './parse-template.ts';

const CONTROLS = new Set(['a', 'button', 'input', 'select', 'summary', 'textarea']);

const isElement = (item: Sectioned<Piece | Element>): item is Element =>
  typeof item === 'object' && 'tag' in item;

const unsectioned = <Item>(items: Sectioned<Item>[]): Item[] =>
  items.flatMap((item) => (isSection(item) ? unsectioned(item.items) : [item]));

const everythingIn = (items: Element['children']): (Piece | Element)[] =>
  unsectioned(items).flatMap((item) => (isElement(item) ? [item, ...everythingIn(item.children)] : [item]));

const attributeOf = ({ attributes }: Element, name: string): Attribute | undefined =>
  unsectioned(attributes).find((attribute) => attribute.name === name);

const valueOf = (element: Element, name: string): string | undefined =>
  attributeOf(element, name)?.value.join('');

/** Joins neighbouring strings, which keeps the player's data small. */
function joined(template: Template): Template {
  const parts: Template = [];
  for (const part of template) {
    const last = parts.at(-1);
    if (typeof part === 'string' && typeof last === 'string') parts[parts.length - 1] = last + part;
    else
      parts.push(typeof part === 'string' || part.length === 1 ? part : [part[0], part[1], joined(part[2])]);
  }
  return parts;
}

/** The format has no slot for a field's value or native type, and kits often leave `checked` out. */
function showState(control: Element): void {
  const slot = (name: 'value' | 'type'): Piece[] => [{ slot: name }];
  const type = valueOf(control, 'type') ?? 'text';
  const holder = control.tag === 'select' ? control.children.find(isElement) : control;
  if (control.tag !== 'input') {
    if (holder?.children.length === 0 && ['option', 'textarea'].includes(holder.tag))
      holder.children = slot('value');
  } else if (type === 'checkbox' || type === 'radio') {
    if (attributeOf(control, 'checked')) return;
    control.attributes.push({ flag: 'checked', set: true, items: [{ name: 'checked', value: [] }] });
  } else {
    if (!attributeOf(control, 'value')) control.attributes.push({ name: 'value', value: slot('value') });
    if (type !== 'text') return;
    const given = attributeOf(control, 'type');
    if (given) given.value = slot('type');
    else control.attributes.push({ name: 'type', value: slot('type') });
  }
}

/** Throws `RefusedTemplate`. */
export function compileTemplate(source: string, component: string, takeStyle: TakeStyle): Template {
  const tree = parseTemplate(source);
  const all = everythingIn(tree);
  const elements = all.filter(isElement);
  const hasChildren = all.some(
    (item) => typeof item === 'object' && 'slot' in item && item.slot === 'children',
  );
  if (hasChildren !== (component === 'List')) {
    refuse(hasChildren ? 'has {children}, which only a List has.' : 'needs {children}, where the items go.');
  }

  const root = component === 'List' || component === 'ListItem' ? elements[0] : undefined;
  const solid = tree.filter((item) => typeof item !== 'string' || item.trim());
  if (component.match(/^List(Item)?$/) && (solid.length !== 1 || solid[0] !== root)) {
    refuse('must be a single element.');
  }
  // The other members of a row sit inside its item.
  if (component === 'ListItem') root!.children.push({ slot: 'children' });

  const controls = elements.filter(
    (each) => CONTROLS.has(each.tag) && valueOf(each, 'aria-hidden') !== 'true',
  );
  controls.forEach(showState);
  const pressed = controls[0] ?? elements[0];

  const compile = (item: Piece | Element): Template => {
    if (!isElement(item)) return compilePiece(item);
    const { tag, attributes, children } = item;
    const attribute = (each: Attribute): Template =>
      item === pressed && each.name === 'tabindex' ? [] : compileAttribute(tag, each, takeStyle);
    return [
      `<${tag}`,
      ...(item === root ? [['mount'] as ['mount']] : []),
      ...(item === pressed ? [['tab'] as ['tab']] : []),
      ...compileSections(attributes, attribute),
      '>',
      ...(VOID_TAGS.has(tag) ? [] : [...compileSections(children, compile), `</${tag}>`]),
    ];
  };
  return joined(compileSections(tree, compile));
}
