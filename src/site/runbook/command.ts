import { escape } from 'html-escaper';
import { PLACEHOLDER } from '../../runbook/placeholders.ts';
import { highlight } from '../text/highlight.ts';
import { sectionId } from '../urls.ts';

/** Stands in for a placeholder during highlighting, as one character cannot be cut into tokens. */
const STAND_IN = '\uE000';
const REPLACED = new RegExp(`${PLACEHOLDER.source}|${STAND_IN}`, 'g');

/** The command, highlighted. Each placeholder links to its input, whose value the script then puts there. */
export async function commandHtml(command: string, inputs: ReadonlySet<string>): Promise<string> {
  const slots: string[] = [];
  const marked = command.replace(REPLACED, (written, name: string | undefined) => {
    const text = escape(written);
    if (name === undefined) slots.push(text);
    else if (inputs.has(name))
      slots.push(`<a class="runbook-slot" href="#${sectionId('input', name)}">${text}</a>`);
    else slots.push(`<span class="runbook-slot">${text}</span>`);
    return STAND_IN;
  });
  let next = 0;
  return (await highlight(marked, 'shellscript')).replaceAll(STAND_IN, () => slots[next++]!);
}
