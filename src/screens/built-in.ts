// The components that are drawn where a kit has none, written as a kit would write them.
import type { UiNode } from './ui.ts';

export const COMPONENTS = [
  'Page',
  'Heading',
  'Text',
  'Button',
  'LinkButton',
  'TextField',
  'Checkbox',
  'Radio',
  'Select',
  'List',
  'ListItem',
  'Status',
  'Alert',
];

const NAME = '{?named} aria-label="{name}"{/named}';
const DISABLED = '{?disabled} disabled{/disabled}';
const ARIA_DISABLED = '{?disabled} aria-disabled="true"{/disabled}';
const BOOLEAN = '{?checked}true{/checked}{!checked}false{/checked}';

/** Roles that the element around or the element itself already gives, or that need data the format lacks. */
const IMPLIED = new Set(
  `button cell columnheader gridcell heading list listitem rowheader textbox progressbar meter slider scrollbar
  term definition paragraph generic`.split(/\s+/),
);

function roleOf(role: string | undefined): string {
  if (role === undefined || IMPLIED.has(role)) return '';
  const state = role === 'option' ? 'selected' : /checkbox|radio$|switch/.test(role) && 'checked';
  return ` role="${role}"${state ? ` aria-${state}="${BOOLEAN}"` : ''}`;
}

const choice = (role: string): string =>
  `<label class="fb-choice"><input type="${role === 'radio' ? 'radio' : 'checkbox'}"${role === 'switch' ? ' role="switch"' : ''}${NAME}${DISABLED}><span>{text}</span></label>`;

const field = (control: string): string => `<label class="fb-field"><span>{text}</span>${control}</label>`;

const select = field(`<select${NAME}${DISABLED}><option></option></select>`);

const button = (look: string, role?: string): string =>
  `<button type="button" class="${look}" data-tone="{tone}"${roleOf(role)}${NAME}${DISABLED}>{text}</button>`;

const isChoice = (role?: string): role is string =>
  role === 'checkbox' || role === 'radio' || role === 'switch';

function textField(role?: string): string {
  if (isChoice(role)) return choice(role);
  if (role === 'combobox' || role === 'listbox') return select;
  if (role === 'button') return button('fb-button');
  return field(
    `<input type="${role === 'slider' ? 'range' : 'text'}"${role === 'searchbox' ? roleOf(role) : ''}${NAME}${DISABLED}>`,
  );
}

function list(role?: string): string {
  if (role === 'table' || role === 'grid')
    return `<div class="fb-table" role="table"${NAME}>{children}</div>`;
  if (role === 'navigation') return `<nav${NAME}><ul class="fb-list">{children}</ul></nav>`;
  return `<ul class="fb-list"${roleOf(role)}${NAME}>{children}</ul>`;
}

function listItem({ role, emits }: UiNode, listRole?: string): string {
  // Inside a list that has another role, such as a radio group, an <li> is no list item.
  const own = !listRole || listRole === 'list' || listRole === 'navigation' ? '' : ' role="none"';
  if (isChoice(role)) return `<li${own}>${choice(role)}</li>`;
  if (role === 'link' || role === 'button' || (emits && !roleOf(role))) {
    return `<li class="fb-item"${own}>${button('fb-link', role)}</li>`;
  }
  return `<li class="fb-item" data-tone="{tone}"${roleOf(role) || own}${NAME}${ARIA_DISABLED}>{text}</li>`;
}

/** `listRole` is the role of the List written last before the node. */
export function builtInTemplate(node: UiNode, listRole?: string): string {
  const { component, role, bare } = node;
  if (bare.input === 'summary' && component !== 'ListItem') return button('fb-link fb-summary');
  switch (component) {
    case 'Heading':
      return '<h2 class="fb-heading" data-tone="{tone}">{text}</h2>';
    case 'Button':
      return button('fb-button fb-{intent}', role);
    case 'LinkButton':
      return button('fb-link', role);
    case 'TextField':
      return textField(role);
    case 'Checkbox':
      return choice(role === 'switch' ? role : 'checkbox');
    case 'Radio':
      return choice('radio');
    case 'Select':
      return select;
    case 'List':
      return list(role);
    case 'ListItem':
      return listItem(node, listRole);
    case 'Status':
      return `<p class="fb-status" data-tone="{tone}"${roleOf(role ?? 'status')}${NAME}>{text}</p>`;
    case 'Alert':
      return `<div class="fb-alert" data-tone="{tone}"${roleOf(role ?? 'alert')}${NAME}>{text}</div>`;
    default:
      return `<p class="fb-text" data-tone="{tone}"${roleOf(role)}${roleOf(role) && NAME}>{text}</p>`;
  }
}
