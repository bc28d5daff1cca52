import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { didYouMean } from '../findings/suggest.ts';
import { UserError } from '../findings/user-error.ts';
import { DICTIONARY, type WordKey, type WordOverrides } from './index.ts';

const argumentsOf = (elements: MessageFormatElement[]): string[] =>
  elements.flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => argumentsOf(value))];
  });

const argumentsIn = (message: string): string[] => argumentsOf(parse(message, { ignoreTag: true }));

function faultOf(key: string, message: string): string | undefined {
  if (!Object.hasOwn(DICTIONARY, key))
    return `is not a phrase of flowbook's.${didYouMean(key, Object.keys(DICTIONARY))}`;
  const original = DICTIONARY[key as WordKey].en;
  try {
    const unknown = argumentsIn(message).find((name) => !argumentsIn(original).includes(name));
    return unknown && `uses {${unknown}}, which it is not given. In English it is "${original}".`;
  } catch {
    return `is not a valid ICU message. In English it is "${original}".`;
  }
}

/** Refuses a `words` option that would fail, or do nothing, once a page is rendered. */
export function checkOverrides(overrides: WordOverrides): void {
  const faults = Object.entries(overrides).flatMap(([lang, messages]) =>
    Object.entries(messages).flatMap(([key, message]) => {
      const fault = faultOf(key, message);
      return fault ? `The option "words.${lang}": "${key}" ${fault}` : [];
    }),
  );
  if (faults.length > 0) throw new UserError(faults.join('\n'));
}
