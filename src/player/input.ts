// Turns clicks and keys inside the shadow root into what the reader meant.
import { plainIntent, type Intent } from './commands.ts';

interface Listener {
  /** A button or a key goes down. */
  begin(): void;
  /** The pointer, a finger or the focus has come to a control. */
  near(intent: Intent, isTouched: boolean): void;
  /** `isByHand` is false for an event that a script made. */
  act(intent: Intent, isByHand: boolean): void;
}

const ARROWS: Record<string, string> = { ArrowRight: 'next', ArrowLeft: 'back' };

type Control = HTMLButtonElement | HTMLInputElement;

const intentOf = ({ dataset, name, value }: Control, keepsFocus?: boolean): Intent => ({
  command: dataset.do!,
  name,
  value,
  keepsFocus,
});

export function listen(root: ShadowRoot, listener: Listener): void {
  /** The path crosses the screen's shadow root, and ends at the player's. */
  const closest = (event: Event, selector: string): HTMLElement | undefined => {
    const path = event.composedPath();
    return (path.slice(0, path.indexOf(root)) as HTMLElement[]).find((node) => node.matches?.(selector));
  };
  /** The element's own children and a kit's markup cannot give commands. */
  const own = (event: Event, selector: string): Control | undefined => {
    const control = closest(event, selector);
    return control?.getRootNode() === root ? (control as Control) : undefined;
  };
  const pressOf = (event: Event): Intent | undefined => {
    const { node, row = '' } = (own(event, '.screen') && closest(event, '[data-emits]'))?.dataset ?? {};
    return node === undefined ? undefined : { command: 'press', name: node, value: row };
  };
  const press = (event: Event): void => {
    const intent = pressOf(event);
    if (!intent) return;
    event.preventDefault();
    listener.act(intent, event.isTrusted);
  };

  for (const type of ['pointerdown', 'keydown']) root.addEventListener(type, listener.begin, true);
  for (const type of ['pointerover', 'focusin']) {
    root.addEventListener(type, (event) => {
      const control = own(event, '[data-do]') ?? own(event, 'label')?.querySelector('input');
      const intent = control ? intentOf(control) : pressOf(event);
      if (intent) listener.near(intent, (event as PointerEvent).pointerType === 'touch');
    });
  }
  root.addEventListener('click', (event) => {
    const button = own(event, 'button[data-do]');
    const isByKey = (event as MouseEvent).detail === 0;
    if (button) listener.act(intentOf(button, isByKey && button.matches('.buttons *')), event.isTrusted);
    if (!own(event, '.screen')) return;
    if (closest(event, 'a, area')) event.preventDefault();
    press(event);
  });
  root.addEventListener('change', (event) => {
    const field = own(event, '[data-do]');
    if (field) listener.act(intentOf(field, true), event.isTrusted);
  });
  root.addEventListener('keydown', (event) => {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event as KeyboardEvent;
    if (altKey || ctrlKey || metaKey || shiftKey || !own(event, '.layout')) return;
    const isField = closest(event, 'input, select, textarea');
    if ((key === 'Enter' || (key === ' ' && !isField)) && !closest(event, 'button, summary')) press(event);
    if (Object.hasOwn(ARROWS, key) && !isField) {
      event.preventDefault();
      listener.act({ ...plainIntent(ARROWS[key]!), keepsFocus: !!own(event, '.buttons') }, event.isTrusted);
    }
  });
}
