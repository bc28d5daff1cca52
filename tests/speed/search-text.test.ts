import { expect, it } from 'vitest';
import { foldQuery } from '../../src/site/text/search-text.ts';

it.each([
  ['Confirm the payment', 'confirm payment'],
  ['confirm th', 'confirm'],
  ['a refund for an order', 'refund for order'],
  ['theme and data', 'theme and data'],
  ['t shirt', 't shirt'],
  ['the', 'the'],
  ['"confirm the payment"', '"confirm the payment"'],
])('searches for %s as %s', (typed, searched) => {
  expect(foldQuery(typed)).toBe(searched);
});
