const form = document.querySelector<HTMLFormElement>('.home-filters')!;

function filterCards(): void {
  const chosen = [...form.querySelectorAll('select')].filter(({ value }) => value);
  for (const card of document.querySelectorAll<HTMLElement>('.graph-card')) {
    card.hidden = chosen.some(({ name, value }) => card.dataset[name] !== value);
  }
  for (const area of document.querySelectorAll<HTMLElement>('.area')) {
    area.hidden = !area.querySelector('.graph-card:not([hidden])');
  }
  form.querySelector('p')!.textContent = document.querySelector('.area:not([hidden])')
    ? ''
    : form.dataset.none!;
}

form.addEventListener('input', filterCards);
// Going back in history restores the menus, but fires no event for it.
addEventListener('pageshow', filterCards);

export {};
