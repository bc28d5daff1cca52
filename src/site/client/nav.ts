// The nav page reads without this. It adds the persona's light on the map, and arrow keys in the table.
import { allOnPage } from './parts/on-page.ts';

function lightUpByHash(map: HTMLElement): void {
  const picker = map.querySelector('select')!;
  const light = (): void => {
    const { group, says = '' } = picker.selectedOptions[0]!.dataset;
    map.querySelector('output')!.value = says;
    for (const part of map.querySelectorAll<SVGElement>('.d-node, .d-edge')) {
      const isLit =
        part.dataset.groups?.split(' ').some((name) => decodeURIComponent(name) === group) ?? false;
      part.classList.toggle('nav-lit', isLit);
      part.classList.toggle('nav-unlit', group !== undefined && !isLit);
    }
  };
  // A link to a page or a section leaves the choice as it is.
  const followHash = (): void => {
    const value = location.hash.slice(1).replace(/^persona-/, 'map-') || 'map';
    if ([...picker.options].some((option) => option.value === value)) picker.value = value;
    light();
  };
  picker.addEventListener('change', () => {
    history.replaceState(null, '', `#${picker.value}`);
    light();
  });
  addEventListener('hashchange', followHash);
  followHash();
}

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The nearest link or button that way, past cells that have none. */
function neighbourOf(cell: HTMLTableCellElement, [down, across]: [number, number]): HTMLElement | undefined {
  const { rows } = cell.closest('table')!;
  let [row, column] = [cell.closest('tr')!.rowIndex + down, cell.cellIndex + across];
  for (; rows[row] && column >= 0 && column < rows[0]!.cells.length; row += down, column += across) {
    const control = rows[row]!.cells[column]?.querySelector<HTMLElement>('a, button');
    if (control) return control;
  }
  return undefined;
}

/** Makes the table one tab stop, where it would be thousands. */
function moveByArrows(table: HTMLTableElement): void {
  const controls = [...table.querySelectorAll<HTMLElement>('a, button')];
  let current = table.querySelector<HTMLElement>('button')!;
  for (const control of controls) control.tabIndex = control === current ? 0 : -1;
  table.addEventListener('focusin', ({ target }) => {
    current.tabIndex = -1;
    current = target as HTMLElement;
    current.tabIndex = 0;
  });
  table.addEventListener('keydown', (event) => {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    allOnPage('.nav-route:popover-open')[0]?.hidePopover();
    const forwards = table.matches(':dir(rtl)') ? -1 : 1;
    neighbourOf(current.closest<HTMLTableCellElement>('td, th')!, [move[0], move[1] * forwards])?.focus();
  });
}

document.querySelectorAll<HTMLElement>('.nav-map').forEach(lightUpByHash);
allOnPage<HTMLTableElement>('.nav-matrix table:has(button)').forEach(moveByArrows);
for (const routes of allOnPage('.nav-routes')) {
  routes.addEventListener('click', ({ target }) => {
    (target as Element).closest('a')?.closest<HTMLElement>(':popover-open')?.hidePopover();
  });
}
