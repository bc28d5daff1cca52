/** Every match in the page, and in the shadow roots that keep our components apart from a host site's styles. */
export function allOnPage<Match extends Element = HTMLElement>(selector: string): Match[] {
  const embeds = [...document.querySelectorAll('flowbook-embed')].flatMap(
    ({ shadowRoot }) => shadowRoot ?? [],
  );
  return [document, ...embeds].flatMap((root) => [...root.querySelectorAll<Match>(selector)]);
}
