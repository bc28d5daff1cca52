import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIAGRAM_BUDGET, drawDiagram } from '../../src/diagram/draw.ts';
import { runElk } from '../../src/diagram/elk.ts';
import { layoutInput, measure } from '../../src/diagram/measure.ts';

const size = (widths, heights) =>
  fc.record({ width: fc.constantFrom(...widths), height: fc.constantFrom(...heights) });

/** Any graph, whose first `spine` nodes are a story from the start. */
const inputs = fc
  .record({
    direction: fc.constantFrom('down', 'right'),
    boxes: fc.array(size([96, 160, 280], [37, 54, 140]), { minLength: 1, maxLength: 14, size: 'max' }),
    links: fc.array(
      fc.tuple(fc.nat(), fc.nat(), fc.option(size([28, 88], [18, 33]), { nil: undefined, freq: 3 })),
      { maxLength: 30, size: 'max' },
    ),
    spine: fc.nat(6),
  })
  .map(({ direction, boxes, links, spine }) => ({
    direction,
    nodes: boxes.map((box, index) => ({ ...box, start: index === 0 })),
    edges: [
      ...boxes.slice(1, spine).map((_, from) => ({ from, to: from + 1, spine: true })),
      ...links.map(([from, to, label]) => ({ from: from % boxes.length, to: to % boxes.length, label })),
    ].filter(({ from, to }) => from !== to),
  }))
  .map((input) => ({
    ...input,
    // As `measure` does, each box is given room for its edges.
    nodes: input.nodes.map((node, index) => {
      const room = 10 * input.edges.filter(({ from, to }) => from === index || to === index).length;
      return { ...node, width: Math.max(node.width, room), height: Math.max(node.height, room) };
    }),
  }));

const boxAt = ([x, y], { width, height }) => ({ left: x, top: y, right: x + width, bottom: y + height });
const overlap = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
const touches = (box, [x, y]) =>
  x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
const segmentsOf = (points) =>
  points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index];
    return {
      left: Math.min(x, fromX),
      right: Math.max(x, fromX),
      top: Math.min(y, fromY),
      bottom: Math.max(y, fromY),
    };
  });
const runTogether = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) === 0
    ? Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
    : Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) === 0 &&
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1;

function faultsOf(input, layout) {
  const faults = [];
  const nodes = input.nodes.map((node, index) => boxAt(layout.nodes[index], node));
  const labels = input.edges.map(({ label }, index) => label && boxAt(layout.edges[index].label, label));
  const boxes = [...nodes, ...labels.filter(Boolean)];
  const frame = boxAt([0, 0], layout);
  const lines = layout.edges.map(({ points }) => segmentsOf(points));
  for (const box of boxes) {
    if (boxes.some((other) => other !== box && overlap(box, other))) faults.push('boxes overlap');
    if (!touches(frame, [box.left, box.top]) || !touches(frame, [box.right, box.bottom]))
      faults.push('cut off');
  }
  input.edges.forEach(({ from, to, spine }, index) => {
    const { points } = layout.edges[index];
    if (!touches(nodes[from], points[0]) || !touches(nodes[to], points.at(-1))) faults.push('loose end');
    if (spine && points.length > 2) faults.push('bent spine');
    if (labels[index] && !lines[index].some((line) => overlap(line, labels[index])))
      faults.push('stray label');
    for (const line of lines[index]) {
      if (line.left !== line.right && line.top !== line.bottom) faults.push('slanted');
      if (boxes.some((box) => box !== labels[index] && overlap(line, box))) faults.push('edge through a box');
      if (
        lines
          .slice(index + 1)
          .flat()
          .some((other) => runTogether(line, other))
      )
        faults.push('edges run together');
    }
  });
  return faults;
}

const graphOf = (count, pairs) => ({
  title: 'Graph',
  nodes: Array.from({ length: count }, (_, index) => ({
    id: `${index}`,
    title: `State ${index}`,
    shape: 'step',
    start: index === 0,
  })),
  edges: pairs.map(([from, to]) => ({ from: `${from}`, to: `${to}`, label: 'next' })),
});
const chainOf = (count) =>
  graphOf(
    count,
    Array.from({ length: count - 1 }, (_, index) => [index, index + 1]),
  );
const completeOf = (count) =>
  graphOf(
    count,
    Array.from({ length: count ** 2 }, (_, pair) => [pair % count, Math.floor(pair / count)]),
  );

describe('layout', () => {
  it('keeps boxes apart, edges square and attached, and the spine straight', async () => {
    const property = fc.property(inputs, async (input) => {
      expect(faultsOf(input, await runElk(input))).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 150, endOnFailure: true });
  });

  it('has an input that rewording leaves the same', () => {
    const reworded = chainOf(3);
    Object.assign(reworded.nodes[1], { title: 'Stale 1', tooltip: 'New words' });
    expect(layoutInput(measure(reworded))).toEqual(layoutInput(measure(chainOf(3))));
  });

  it('draws a chain and a dense graph up to the budget', async () => {
    expect(await drawDiagram(chainOf(DIAGRAM_BUDGET.nodes), runElk)).toBeDefined();
    expect(await drawDiagram(completeOf(14), runElk)).toBeDefined();
  });

  it('does not start on a 2,000-state chain or a denser graph', async () => {
    const layOut = () => expect.unreachable();
    expect(await drawDiagram(chainOf(2000), layOut)).toBeUndefined();
    expect(await drawDiagram(completeOf(40), layOut)).toBeUndefined();
  });

  it('gives nothing when ELK fails', async () => {
    expect(await drawDiagram(chainOf(2), async () => undefined)).toBeUndefined();
  });
});
