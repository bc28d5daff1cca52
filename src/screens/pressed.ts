import type { Context, Transition } from '../flow/machine.ts';
import type { Control } from './shown.ts';

/** The control that takes `transition`. Of several rows, the one whose sample gives `outcome`. */
export function controlTaking(
  controls: Control[],
  { event, fromRow = {} }: Transition,
  outcome: Context,
): Control | undefined {
  const sending = controls.filter((control) => control.event === event);
  const fits = ({ fields }: Control): boolean =>
    Object.entries(fromRow).every(([name, field]) => fields?.[field] === outcome[name]);
  return sending.find(fits) ?? sending[0];
}
