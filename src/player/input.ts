// Turns clicks and keys inside the shadow root into what the reader meant.
import type { Mark } from '../screens/data.ts';
import type { Pressed } from './commands.ts';

interface Intents {
  /** `keepsFocus` is set where moving the focus would get in the way of doing the same again. */
  command(name: string, pressed: Pressed, keepsFocus: boolean): void;
  press(mark: Mark): void;
}

const ARROWS: Record<string, string> = { ArrowRight: 'next', ArrowLeft: 'back' };

export function listen(root: ShadowRoot, intents: Intents): void {
  /** The path crosses the screen's shadow root, and ends at the player's. */
  const closest = (event: Event, selector: string): HTMLElement | undefined => {
    const path = event.composedPath();
    return (path.slice(0, path.indexOf(root)) as HTMLElement[]).find((node) => node.matches?.(selector));
  };
  /** The element's own children and a kit's markup cannot give commands. */
  const own = (event: Event, selector: string): HTMLButtonElement | undefined => {
    const control = closest(event, selector);
    return control?.getRootNode() === root ? (control as HTMLButtonElement) : undefined;
  };
  const press = (event: Event): void => {
    const { node, row } = closest(event, '[data-emits]')?.dataset ?? {};
    if (node === undefined) return;
    event.preventDefault();
    intents.press({ node, row: row === undefined ? undefined : Number(row) });
  };

  root.addEventListener('click', (event) => {
    const button = own(event, 'button[data-do]');
    if (button)
      intents.command(
        button.dataset.do!,
        button,
        (event as MouseEvent).detail === 0 && button.matches('.buttons *'),
      );
    if (!own(event, '.screen')) return;
    if (closest(event, 'a, area')) event.preventDefault();
    press(event);
  });
  root.addEventListener('change', (event) => {
    const field = own(event, '[data-do]');
    if (field) intents.command(field.dataset.do!, field, true);
  });
  root.addEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event as KeyboardEvent;
    if (altKey || ctrlKey || metaKey || shiftKey || !own(event, '.layout')) return;
    const isField = closest(event, 'input, select, textarea');
    if ((key === 'Enter' || (key === ' ' && !isField)) && !closest(event, 'button, summary')) press(event);
    if (Object.hasOwn(ARROWS, key) && !isField) {
      event.preventDefault();
      intents.command(ARROWS[key]!, { name: '', value: '' }, !!own(event, '.buttons'));
    }
  });
}
