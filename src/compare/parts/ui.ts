import type { Words } from '../../screens/data.ts';
import type { Ui, UiNode } from '../../screens/ui.ts';
import { spell } from '../expressions.ts';
import { byName, condition, ordered, part, prose, unordered, type Part } from './part.ts';

/** What a ui.yaml says of the flow as a whole. The catalog and the kit count by their content, not their path. */
export function uiProperties(ui: Ui): object {
  const { nodes: _nodes, rules: _rules, screenStates: _states, kit: _kit, catalog: _catalog, ...rest } = ui;
  const { place: _place, anchors: _anchors, citations: _citations, ...written } = rest;
  const { locales, focus, returnsFocus, changes, ...own } = written;
  return {
    ...own,
    locale: locales[0],
    locales: unordered(locales.slice(1)),
    focus: Object.fromEntries(focus),
    returnsFocus: byName(returnsFocus, ([dialog, targets]) => [dialog, ordered(targets) ?? 'opener']),
    changes: changes?.text ?? changes?.missing,
  };
}

export const uiParts = ({ nodes, rules, locales }: Ui): Part[] => [
  ...nodes.map((node) => nodePart(node, locales)),
  ...rules.map(({ id, rule }) => part('rule', id, { rule })),
];

function nodePart(node: UiNode, locales: string[]): Part {
  const { id, type, component, label, holds, route, source, bare } = node;
  const { id: _id, placing: _placing, withDialog: _withDialog, words, tones, ...own } = bare;
  const properties = {
    ...wordsOf(words, locales, 'text', ({ texts }) => texts),
    ...wordsOf(words, locales, 'name', ({ name }) => name),
    ...wordsOf(words, locales, 'value', ({ value }) => value),
    ...own,
    type,
    component,
    listedIn: unordered(own.listedIn),
    disabledIn: unordered(own.disabledIn),
    when: condition(own.when),
    disabledWhen: condition(own.disabledWhen),
    checked: condition(own.checked),
    tone: ordered(tones?.map(([tone, when]) => (when ? `${tone}: ${spell(when)}` : tone))),
    holds: holds && `${holds.entity}.${holds.field}`,
    route: route?.path,
    source,
  };
  return part('node', id, properties, { title: label });
}

/** The default locale's words, and under its tag those of each locale that has others. */
function wordsOf(
  words: Words[][],
  locales: string[],
  name: string,
  pick: (words: Words) => string | string[] | undefined,
): object {
  const texts = words.map((rows) => [...new Set(rows.flatMap((row) => pick(row) ?? []))].join(' · '));
  return Object.fromEntries(
    texts.flatMap((text, index) => {
      if (index === 0) return text ? [[name, prose(text)]] : [];
      return text === texts[0] ? [] : [[`${name}.${locales[index]}`, prose(text)]];
    }),
  );
}
