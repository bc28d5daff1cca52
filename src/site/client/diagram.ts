import { asToken } from '../../diagram/token.ts';
import type { StepDetail } from '../../player/public.ts';
import { centreCurrent, lightNeighbours, markCurrent } from './parts/diagram-light.ts';
import type { Zoom } from './parts/diagram-zoom.ts';
import { allOnPage } from './parts/on-page.ts';

function enhance(figure: HTMLElement): void {
  const view = figure.querySelector<HTMLElement>('.diagram-view')!;
  const svg = figure.querySelector<SVGSVGElement>('.d-svg')!;

  let zoom: Promise<Zoom> | undefined;
  const loadZoom = (): Promise<Zoom> =>
    (zoom ??= import('./parts/diagram-zoom.ts').then(({ zoomable }) => zoomable(view, svg)));
  view.addEventListener('pointerenter', loadZoom, { once: true });

  const tools: Record<string, () => Promise<void>> = {
    zoomIn: async () => (await loadZoom()).by(1.25),
    zoomOut: async () => (await loadZoom()).by(0.8),
    fit: async () => (await loadZoom()).toggleFit(),
    fullScreen: () => (document.fullscreenElement ? document.exitFullscreen() : figure.requestFullscreen()),
    download: async () => (await import('./parts/diagram-download.ts')).download(svg),
  };
  for (const button of figure.querySelectorAll('button')) {
    if (button.value === 'fullScreen' && !document.fullscreenEnabled) button.remove();
    button.addEventListener('click', tools[button.value]!);
  }
  // A link's target is behind the full screen.
  svg.addEventListener('click', ({ target }) => {
    if (document.fullscreenElement && (target as Element).closest('a')) void document.exitFullscreen();
  });

  const nodeAt = ({ target }: Event): SVGElement | null => (target as Element).closest('.d-node');
  svg.addEventListener('pointerover', (event) => lightNeighbours(svg, nodeAt(event)));
  view.addEventListener('focusin', (event) => lightNeighbours(svg, nodeAt(event)));
  for (const type of ['pointerleave', 'focusout'])
    view.addEventListener(type, () => lightNeighbours(svg, null));

  // Marking repaints the whole map, a fifth of a step's cost, so it waits until it is seen or printed.
  let latest: StepDetail | undefined;
  const markLatest = (): void =>
    latest && markCurrent(view, asToken(latest.state), asToken(latest.trail.at(-2) ?? latest.state));
  addEventListener('beforeprint', markLatest);
  const inSight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    inSight.disconnect();
    markLatest();
    centreCurrent(view);
  });
  document.addEventListener('delurio-step', (event) => {
    const { detail } = event as CustomEvent<StepDetail>;
    if (detail.flow !== figure.dataset.follows) return;
    latest = detail;
    inSight.observe(view);
  });
}

allOnPage('.diagram:not(.diagram-list)').forEach(enhance);
