/** What is wrong with the diagrams on a Playwright page: text out of its box or too small, and things that overlap. */
export const diagramProblems = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready;
    const problems = [];
    const boxOf = (element) => element.getBoundingClientRect();
    const inside = (a, b) =>
      a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
    const overlap = (a, b) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const nameOf = (element) => `"${element.parentElement.querySelector('text')?.textContent}"`;

    for (const svg of document.querySelectorAll('.d-svg')) {
      if (!svg.checkVisibility()) continue;
      const scale = boxOf(svg).width / svg.viewBox.baseVal.width;
      for (const text of svg.querySelectorAll('text')) {
        if (!inside(boxOf(text), boxOf(text.parentElement.querySelector('rect'))))
          problems.push(`diagram: "${text.textContent}" overflows its box`);
        if (parseFloat(getComputedStyle(text).fontSize) * scale < 11)
          problems.push(`diagram: "${text.textContent}" is under 11 px`);
      }
      const boxes = [...svg.querySelectorAll('.d-box, .d-edge rect')].map((rect) => [
        nameOf(rect),
        boxOf(rect),
      ]);
      boxes.forEach(([name, box], index) => {
        if (!inside(box, boxOf(svg))) problems.push(`diagram: ${name} is cut off`);
        for (const [other, otherBox] of boxes.slice(index + 1))
          if (overlap(box, otherBox)) problems.push(`diagram: ${name} overlaps ${other}`);
      });
    }
    return problems;
  });
