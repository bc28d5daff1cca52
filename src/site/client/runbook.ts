// Fills a runbook's inputs into its commands, and copies them. Values live in the fields and nowhere else.
const STATUS_MS = 4000;

const slots = [...document.querySelectorAll<HTMLAnchorElement>('a.runbook-slot')];

for (const field of document.querySelectorAll<HTMLInputElement>('.runbook-inputs input')) {
  const hash = `#${field.closest('li')!.id}`;
  const own = slots
    .filter((slot) => slot.hash === hash)
    .map((slot) => ({ slot, placeholder: slot.textContent }));
  const fill = (): void => {
    for (const { slot, placeholder } of own) {
      slot.textContent = field.value || placeholder;
      slot.toggleAttribute('data-filled', field.value !== '');
    }
  };
  field.addEventListener('input', fill);
  fill();
  for (const { slot } of own) {
    slot.addEventListener('click', (event) => {
      event.preventDefault();
      field.focus();
    });
  }
}

for (const command of document.querySelectorAll('.runbook-command')) {
  const code = command.querySelector('code')!;
  const button = command.querySelector('button')!;
  const status = command.querySelector('[role=status]')!;
  const { copied, unfilled, byHand } = button.dataset;
  let timer: number | undefined;

  button.addEventListener('click', async () => {
    clearTimeout(timer);
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = code.querySelector('.runbook-slot:not([data-filled])') ? unfilled! : copied!;
    } catch {
      // Internal sites are often served without TLS, where browsers give no clipboard.
      getSelection()?.selectAllChildren(code);
      status.textContent = byHand!;
    }
    timer = window.setTimeout(() => (status.textContent = ''), STATUS_MS);
  });
}
