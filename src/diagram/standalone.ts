import picture from './picture.css';

/** The site's light theme. */
export const PALETTE = {
  paper: '#fff',
  node: '#fff',
  text: '#14171f',
  muted: '#5f6776',
  border: '#c6cad4',
  edge: '#8b92a1',
  accent: '#4349d6',
  'accent-soft': '#f0f0fc',
  success: '#11703f',
  'success-soft': '#eaf2ee',
  warning: '#8a5300',
  'warning-soft': '#f4f0e8',
  danger: '#b92a2a',
  'danger-soft': '#f9eeee',
};

/** A drawing with its styles and a background inside it. Colours are spelt out, since few programs know `var()`. */
export function standalone(svg: string, fontFace = ''): string {
  const css = picture.replace(/var\(--d-([\w-]+)\)/g, (_, name: keyof typeof PALETTE) => PALETTE[name]);
  const background = `<rect width="100%" height="100%" fill="${PALETTE.paper}"/>`;
  return svg.replace('>', `><style>${fontFace}${css}</style>${background}`);
}
