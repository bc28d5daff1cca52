schema: delurio-graph/0
kind: kit
id: toolshed
title: Toolshed
tokens: tokens.json
dark: tokens.dark.json
css: kit.css

tones:
  default: ts-plain
  neutral: ts-neutral
  info: ts-info
  success: ts-success
  warning: ts-warning
  danger: ts-danger

components:
  Heading:
    template: '<h2 class="ts-heading">{text}</h2>'

  Text:
    template: '<p class="ts-text {tone}">{text}</p>'
    roles:
      note: '<p class="ts-note" role="note">{text}</p>'
      code: '<p class="ts-code"><code>{text}</code></p>'
      strong: '<p class="ts-amount"><strong>{text}</strong></p>'
      columnheader: '<span class="ts-column">{text}</span>'
      rowheader: '<span class="ts-row-name" role="rowheader">{text}</span>'
      # The node's id picks the drawing: drillPicture, ladderPicture, sawPicture or lockersPicture.
      img: >-
        <div class="ts-picture" role="img" aria-label="{name}" data-picture="{id}">
        <svg viewBox="0 0 160 110" aria-hidden="true">
        <g class="ts-drill">
        <path class="ts-steel" d="M122 28h28v4h-28z"/><path class="ts-dark" d="M102 19h12l10 6v10l-10 6h-12z"/>
        <path class="ts-dark" d="M52 44h24l-7 40H43zM76 47h9l-3 13h-9z"/>
        <rect class="ts-paint" x="30" y="12" width="76" height="36" rx="12"/>
        <rect class="ts-paint" x="32" y="82" width="54" height="18" rx="5"/><path d="M42 24h14M42 30h14M42 36h14"/>
        </g>
        <g class="ts-ladder">
        <path class="ts-steel" d="M84 16h8l26 86h-8z"/><path class="ts-steel" d="M62 33h22v7H62zM56 54h22v7H56zM50 75h22v7H50z"/>
        <path class="ts-paint" d="M62 16h8l-24 86h-8zM86 16h8l-24 86h-8z"/>
        <rect class="ts-dark" x="58" y="8" width="40" height="10" rx="3"/>
        </g>
        <g class="ts-saw">
        <circle class="ts-steel" cx="84" cy="66" r="32"/><circle class="ts-teeth" cx="84" cy="66" r="35"/>
        <path class="ts-dark" d="M30 58V32q0-16 16-16h34v10H48q-8 0-8 8v24z"/>
        <path class="ts-paint" d="M42 68a42 42 0 0 1 84 0z"/><circle class="ts-dark" cx="84" cy="60" r="9"/>
        <rect class="ts-dark" x="24" y="68" width="116" height="7" rx="3"/>
        </g>
        <g class="ts-lockers">
        <rect class="ts-dark" x="8" y="8" width="144" height="94" rx="6"/>
        <path class="ts-steel" d="M16 16h28v36H16zM49 16h28v36H49zM82 16h28v36H82zM115 16h28v36h-28zM16 58h28v36H16zM49 58h28v36H49zM115 58h28v36h-28z"/>
        <path class="ts-paint" d="M82 58h28v36H82z"/>
        <path d="M38 31v6M71 31v6M104 31v6M137 31v6M38 73v6M71 73v6M137 73v6M90 68h12l-8 17"/>
        </g>
        </svg></div>

  Button:
    template: '<button type="button" class="ts-button {intent} {tone}"{?named} aria-label="{name}"{/named}{?disabled} disabled{/disabled}>{text}</button>'
    intents: { default: ts-outline, secondary: ts-outline, confirm: ts-solid, dismiss: ts-quiet }

  LinkButton:
    template: '<button type="button" class="ts-link"{?named} aria-label="{name}"{/named}{?disabled} disabled{/disabled}>{text}</button>'

  TextField:
    template: '<label class="ts-field"><span>{text}</span><input{?disabled} disabled{/disabled}></label>'

  Select:
    template: '<label class="ts-field"><span>{text}</span><select{?disabled} disabled{/disabled}><option></option></select></label>'

  Checkbox:
    template: '<label class="ts-choice"><input type="checkbox"{?checked} checked{/checked}{?disabled} disabled{/disabled}><span>{text}</span></label>'

  Radio:
    template: '<label class="ts-choice ts-option"><input type="radio"{?checked} checked{/checked}{?disabled} disabled{/disabled}><span>{text}</span></label>'

  List:
    template: '<ul class="ts-list"{?named} aria-label="{name}"{/named}>{children}</ul>'
    roles:
      table: '<div class="ts-table" role="table" aria-label="{name}">{children}</div>'

  ListItem:
    template: '<li class="ts-item">{text}</li>'

  Status:
    template: '<p class="ts-status {tone}" role="status">{text}</p>'

  Alert:
    template: '<p class="ts-alert {tone}" role="alert">{text}</p>'
