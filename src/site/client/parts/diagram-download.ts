import { standalone } from '../../../diagram/standalone.ts';

export function download(svg: SVGSVGElement): void {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const { width, height } = svg.viewBox.baseVal;
  copy.setAttribute('width', `${width}`);
  copy.setAttribute('height', `${height}`);
  for (const link of copy.querySelectorAll('[href]'))
    link.setAttribute('href', new URL(link.getAttribute('href')!, location.href).href);
  const file = new Blob([standalone(new XMLSerializer().serializeToString(copy))], { type: 'image/svg+xml' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${svg.getAttribute('aria-label')}.svg`;
  link.click();
  URL.revokeObjectURL(link.href);
}
