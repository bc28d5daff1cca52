import { error, warning } from './rule.ts';

export const navRules = {
  'nav-problem': error(
    'Walking a nav as each persona meets a fault. The message ends with its code: `landing-not-built`, ' +
      '`menu-refused`, `link-refused`, `menu-not-built`, `menu-missing`, `goals` or `unreachable`.',
    'Go through the notes, one for each case: narrow a `when`, widen an `opensFor`, build the page or add a way to it.',
  ),
  'nav-note': warning(
    "A nav's wording may confuse people. The message ends with its code: `menu-twins`, `words-differ` or `same-title`.",
    'Drop the second menu row, or reword the label or title. Mark a return link `back: true`.',
  ),
  'page-route-unknown': warning(
    'There are navs, and none has a page with the `route` of a page node, whatever its parameters are named.',
    'Correct the route, or add the page to a nav.',
  ),
};
