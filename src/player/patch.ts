/**
 * Makes the children of `target` like those of `wanted`, which is used up. What is the same stays, so the
 * browser lays out only what changed, and a control keeps its focus and a press that is under way.
 */
export function patch(target: Node, wanted: Node): void {
  let kept = target.firstChild;
  for (const node of Array.from(wanted.childNodes)) {
    if (kept && isCounterpart(kept, node)) {
      if (!kept.isEqualNode(node)) update(kept, node);
      kept = kept.nextSibling;
    } else if (kept?.nextSibling && isCounterpart(kept.nextSibling, node)) {
      const next: ChildNode = kept.nextSibling;
      kept.remove();
      update(next, node);
      kept = next.nextSibling;
    } else {
      target.insertBefore(node, kept);
    }
  }
  while (kept?.nextSibling) kept.nextSibling.remove();
  kept?.remove();
}

const IDENTITY = ['class', 'data-do', 'name', 'value'];

/** A control is never turned into another, since that could happen under the reader's focus. */
const isCounterpart = (a: Node, b: Node): boolean =>
  a.nodeName === b.nodeName &&
  (!(a instanceof Element) ||
    IDENTITY.every((name) => a.getAttribute(name) === (b as Element).getAttribute(name)));

function update(kept: Node, wanted: Node): void {
  if (!(kept instanceof Element && wanted instanceof Element)) {
    kept.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of kept.getAttributeNames()) if (!wanted.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (kept.getAttribute(name) !== value) kept.setAttribute(name, value);
  // Once the reader has set one of these, it no longer follows its attribute.
  if (kept instanceof HTMLInputElement) kept.checked = kept.defaultChecked;
  if (kept instanceof HTMLOptionElement) kept.selected = kept.defaultSelected;
  patch(kept, wanted);
}
