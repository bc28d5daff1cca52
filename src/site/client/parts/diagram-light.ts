const partsOf = (svg: Element): SVGElement[] => [...svg.querySelectorAll<SVGElement>('.d-node, .d-edge')];

export function lightNeighbours(svg: SVGSVGElement, node: SVGElement | null): void {
  const id = node?.dataset.states;
  const parts = partsOf(svg);
  const edges = parts.filter(({ dataset }) => id && (dataset.from === id || dataset.to === id));
  const near = new Set(id ? [id, ...edges.flatMap(({ dataset }) => [dataset.from, dataset.to])] : []);
  for (const part of parts)
    part.classList.toggle('d-near', edges.includes(part) || near.has(part.dataset.states));
}

/** Marks a state, or the line that it is folded into. */
export function markCurrent(view: HTMLElement, state: string, previous: string): void {
  const matches = [...view.querySelectorAll<SVGElement>(`[data-states~="${CSS.escape(state)}"]`)];
  // An exit can be a line in many states. The one that was just left is the one meant.
  const taken = matches.find((line) => line.parentElement!.dataset.states === previous);
  for (const part of view.querySelectorAll('.d-current')) part.classList.remove('d-current');
  for (const part of taken ? [taken] : matches) part.classList.add('d-current');
}

/** Brings the marked state into the diagram's view, without moving the page. */
export function centreCurrent(view: HTMLElement): void {
  const box = view.querySelector('.d-current')?.getBoundingClientRect();
  if (!box) return;
  const frame = view.getBoundingClientRect();
  view.scrollBy(
    box.x + box.width / 2 - frame.x - frame.width / 2,
    box.y + box.height / 2 - frame.y - frame.height / 2,
  );
}
