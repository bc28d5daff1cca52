import * as fc from 'fast-check';

const VARIABLES = ['a', 'b', 'c', 'd'];
const VALUES = [true, false, 0, 1, '', 'x', '1', 'two'];
const STEPS = ['one', 'two', 'three', 'four'];
const EVENTS = ['GO', 'BACK', 'DONE'];

const oneOf = (items) => fc.constantFrom(...items);
const sometimes = (arbitrary, freq) => fc.option(arbitrary, { nil: undefined, freq });
const rarely = (rare, usual, weight) =>
  fc.oneof({ arbitrary: usual, weight }, { arbitrary: rare, weight: 1 });
const recordOf = (keys, arbitrary) => fc.record(Object.fromEntries(keys.map((key) => [key, arbitrary])));
const someOf = (keys, arbitrary, limits) =>
  fc.shuffledSubarray(keys, limits).chain((chosen) => recordOf(chosen, arbitrary));

function expressionOver(names) {
  const constant = oneOf([...VALUES, null].map((value) => JSON.stringify(value)));
  const name = rarely(fc.constant('missing'), oneOf([...VARIABLES, ...VARIABLES, 'state', ...names]), 120);
  const depth = { maxDepth: 2, depthIdentifier: 'expression' };
  return fc.letrec((tie) => ({
    atom: fc.oneof(
      depth,
      name,
      constant,
      tie('list'),
      tie('whole').map((inner) => `(${inner})`),
    ),
    list: fc.array(tie('atom'), { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
    whole: fc.oneof(
      depth,
      name,
      fc
        .tuple(rarely(tie('atom'), name, 2), oneOf(['==', '!=']), tie('atom'))
        .map((parts) => parts.join(' ')),
      fc.tuple(name, oneOf(['in', 'not in']), rarely(name, tie('list'), 6)).map((parts) => parts.join(' ')),
      fc.tuple(tie('whole'), oneOf(['and', 'or']), tie('whole')).map((parts) => parts.join(' ')),
      tie('whole').map((inner) => `not ${inner}`),
    ),
  })).whole;
}

const expression = expressionOver(['inner', 'outer']);
// An unknown name in `starts.given` is refused before any search.
const handedOver = expression.filter((source) => !source.includes('missing'));
const variable = fc
  .shuffledSubarray(VALUES, { minLength: 1, maxLength: 3 })
  .chain((values) =>
    fc.record({ values: fc.constant(values), initial: oneOf(['any', 'any', values[0], 1]) }),
  );
const effect = fc.record({
  set: someOf(VARIABLES, oneOf([...VALUES, 'row.field']), { maxLength: 2 }),
  havoc: fc.array(oneOf(VARIABLES), { maxLength: 2 }),
});
const transition = (guard) =>
  fc.record({
    target: oneOf([...STEPS, ...STEPS, 'won', 'paid']),
    guard,
    effect: fc.array(rarely(fc.constant('missing'), oneOf(['e', 'f', 'g']), 150), { maxLength: 2 }),
    starts: sometimes(fc.record({ flow: fc.constant('other'), given: fc.record({ v: handedOver }) }), 2),
  });
const on = someOf(EVENTS, fc.array(transition(sometimes(expression, 3)), { minLength: 1, maxLength: 2 }), {
  minLength: 1,
});
const always = fc.tuple(transition(expression), transition(rarely(expression, fc.constant(undefined), 8)));
const success = fc.constant({ type: 'final', redirect: 'success' });

/** The data of a small flow file, and the states that have a screen. */
export const randomFlow = fc.record({
  file: fc.record({
    context: recordOf(VARIABLES, variable),
    guards: fc.record({ inner: expressionOver([]), outer: expressionOver(['inner']) }),
    effects: recordOf(['e', 'f', 'g'], effect),
    initial: fc.constant('one'),
    main: sometimes(
      fc.record({
        given: someOf(VARIABLES, oneOf(VALUES), { maxLength: 1 }).chain((given) => oneOf([given, {}])),
        events: fc.array(oneOf(EVENTS), { maxLength: 3 }),
      }),
      2,
    ),
    states: recordOf(STEPS, rarely(fc.record({ always, on: sometimes(on, 2) }), fc.record({ on }), 3)).chain(
      (steps) => recordOf(['won', 'paid'], success).map((exits) => ({ ...steps, ...exits })),
    ),
    assertions: fc.tuple(expression, expression, oneOf(STEPS)).map(([first, second, state]) => [
      { id: 'first', never: first },
      { id: 'second', never: `state == '${state}' and (${second})` },
    ]),
  }),
  screens: fc.subarray(STEPS, { maxLength: 2 }),
});
