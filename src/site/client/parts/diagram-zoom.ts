// d3 reads the gestures. They resize the picture and scroll its box, so scrollbars, keys and one-finger swipes go on working.
import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';

export interface Zoom {
  by(factor: number): void;
  /** Shows the whole picture, or, if it is shown, goes back to its own size. */
  toggleFit(): void;
}

function isGesture(event: Event, view: HTMLElement): boolean {
  if (event instanceof WheelEvent) return event.ctrlKey || event.metaKey;
  // A press on the box itself is on a scrollbar.
  if (event instanceof MouseEvent)
    return event.type === 'mousedown' && event.button === 0 && event.target !== view;
  return (event as TouchEvent).touches.length > 1;
}

export function zoomable(view: HTMLElement, svg: SVGSVGElement): Zoom {
  const { width, height } = svg.viewBox.baseVal;
  const selection = select(view);
  const fitting = (): number => Math.min(1, view.clientWidth / width, view.clientHeight / height);
  let scale = 1;
  view.querySelector('.diagram-aim')?.remove();

  const behaviour = zoom<HTMLElement, unknown>()
    .clickDistance(4)
    .wheelDelta(({ deltaY }: WheelEvent) => Math.max(-0.3, Math.min(0.3, -deltaY * 0.02)))
    .filter((event: Event) => {
      const accepted = isGesture(event, view);
      if (accepted) catchUp();
      return accepted;
    })
    .on('zoom', ({ transform: { k, x, y } }: D3ZoomEvent<HTMLElement, unknown>) => {
      // The page must not jump when the picture shrinks.
      if (k < scale && !document.fullscreenElement) view.style.minHeight ||= `${view.offsetHeight}px`;
      scale = k;
      svg.setAttribute('width', `${width * k}`);
      svg.setAttribute('height', `${height * k}`);
      view.scrollTo(-x, -y);
    });

  /** Tells d3 where the reader has scrolled to. */
  function catchUp(): void {
    const [picture, frame] = [svg.getBoundingClientRect(), view.getBoundingClientRect()];
    behaviour.scaleExtent([Math.min(fitting(), 0.5), 3]);
    behaviour.transform(
      selection,
      zoomIdentity.translate(picture.x - frame.x, picture.y - frame.y).scale(scale),
    );
  }

  selection.call(behaviour);
  const scaleTo = (k: number): void => {
    catchUp();
    behaviour.scaleTo(selection, k);
  };
  return {
    by: (factor) => scaleTo(scale * factor),
    toggleFit: () => scaleTo(Math.abs(scale - fitting()) < 0.02 ? 1 : fitting()),
  };
}
