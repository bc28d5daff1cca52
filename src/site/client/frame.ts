const root = document.documentElement;

document.querySelector('.theme-button')?.addEventListener('click', () => {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const theme = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  root.dataset.theme = theme;
  // Going back to the system's theme means following the system again.
  if (theme === system) localStorage.removeItem('flowbook-theme');
  else localStorage.setItem('flowbook-theme', theme);
});

function openSearch(): void {
  const dialog = document.querySelector<HTMLDialogElement>('dialog.search')!;
  if (!dialog.open) dialog.showModal();
  dialog.querySelector('input')!.select();
  void import('./parts/search.ts');
}

document.querySelector('.search-button')?.addEventListener('click', openSearch);
addEventListener('keydown', (event) => {
  const isTyping = (event.composedPath()[0] as Element).matches?.(
    'input, textarea, select, [contenteditable]',
  );
  const hasModifier = event.ctrlKey || event.metaKey;
  if (hasModifier ? event.key !== 'k' : event.key !== '/' || isTyping) return;
  event.preventDefault();
  openSearch();
});

const outline = document.querySelector<HTMLElement>('.outline');
if (outline) {
  const links = [...outline.querySelectorAll('a')];
  const headings = links.map((link) => document.getElementById(link.getAttribute('href')!.slice(1))!);
  const markCurrent = (): void => {
    const passed = headings.findLastIndex((heading) => heading.getBoundingClientRect().top < innerHeight / 3);
    links.forEach((link, index) => (link.ariaCurrent = index === passed ? 'location' : null));
  };
  addEventListener('scroll', markCurrent, { passive: true });
}

for (const panel of document.querySelectorAll<HTMLElement>('.outline, .sidebar')) {
  panel.addEventListener('click', ({ target }) => {
    if ((target as Element).closest('a') && panel.matches(':popover-open')) panel.hidePopover();
  });
}

// Paper cannot be unfolded.
let unfolded: HTMLDetailsElement[] = [];
addEventListener('beforeprint', () => {
  unfolded = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
  for (const details of unfolded) details.open = true;
});
addEventListener('afterprint', () => {
  for (const details of unfolded) details.open = false;
});
