import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import Frame from '../components/Frame.astro';
import type { PageRoute } from '../route.ts';
import type { Site } from '../site.ts';
import { readPageText, type PageText } from '../text/page-text.ts';

type Component = Parameters<AstroContainer['renderToString']>[0];

/** Making a container costs a little, but each keeps a route for every render and searches them all in the next. */
const RENDERS_A_CONTAINER = 100;
/** Stands in for the body, which Astro would otherwise encode and decode a second time. No escaped text has a quote. */
const BODY = '<slot name="body">';

let container: Promise<AstroContainer>;
let renders = 0;

export const newLocals = (site: Site): App.Locals => ({ site, scripts: new Set(), styles: new Set() });

export async function renderComponent(
  component: unknown,
  props: object,
  locals: App.Locals,
): Promise<string> {
  if (renders++ % RENDERS_A_CONTAINER === 0) container = AstroContainer.create();
  return (await container).renderToString(component as Component, { props: { ...props }, locals });
}

export interface RenderedPage extends PageText {
  html: string;
}

/** The body comes first, since the frame lists its headings and links what its components asked for. */
export async function renderPage(site: Site, page: PageRoute): Promise<RenderedPage> {
  const locals = newLocals(site);
  const body = await renderComponent(page.component, page.props, locals);
  const text = readPageText(body, (href) => (href.startsWith('/') ? (site.options.site ?? '') + href : href));
  const outline = text.sections.filter(({ level }) => level === 2);
  const frame = await renderComponent(Frame, { page, body: BODY, outline }, locals);
  return { ...text, html: `<!doctype html>${frame.replace(BODY, () => body)}` };
}
