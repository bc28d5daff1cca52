// Evaluates an expression in every context at once.
import { operandsOf, type Expression, type Scalar } from '../expression/expression.ts';
import type { Axis, Encoding } from './encoding.ts';
import { ALL, NONE, type ContextSet, type Sets } from './sets.ts';

/** Operators give only booleans, so every value has one of these forms. */
type Term =
  | { kind: 'constant'; value: Scalar }
  | { kind: 'variable'; axis: Axis }
  | { kind: 'boolean'; holds: ContextSet }
  | { kind: 'list'; items: Term[] };

interface Meaning {
  term: Term;
  /** Where evaluation reaches a fault. */
  faulty: ContextSet;
  readsState: boolean;
}

export interface Condition {
  holds: ContextSet;
  faulty: ContextSet;
}

const constant = (value: Scalar): Term => ({ kind: 'constant', value });
const plain = (term: Term): Meaning => ({ term, faulty: NONE, readsState: false });

export class Conditions {
  readonly #encoding: Encoding;
  readonly #sets: Sets;
  readonly #guards: Readonly<Record<string, Expression>>;
  readonly #everywhere = new Map<Expression, Meaning>();
  /** The meanings that read `state`, for the state asked about last. */
  #here = { state: '', meanings: new Map<Expression, Meaning>() };

  constructor(encoding: Encoding, guards: Readonly<Record<string, Expression>>) {
    this.#encoding = encoding;
    this.#sets = encoding.sets;
    this.#guards = guards;
  }

  /** An absent condition holds. */
  at(state: string, expression: Expression | undefined): Condition {
    if (!expression) return { holds: ALL, faulty: NONE };
    const { term, faulty } = this.#meaning(state, expression);
    return { holds: this.#truthy(term), faulty };
  }

  /** Every value that `expression` has in `set`, which is not empty. A list counts as `null`. */
  valuesIn(state: string, expression: Expression, set: ContextSet): Scalar[] {
    const { term } = this.#meaning(state, expression);
    if (term.kind === 'variable') return this.#encoding.valuesIn(set, term.axis);
    if (term.kind !== 'boolean') return [term.kind === 'constant' ? term.value : null];
    return [false, true].filter((value) => this.#sets.and(set, this.#equal(term, constant(value))) !== NONE);
  }

  #meaning(state: string, expression: Expression): Meaning {
    this.#sets.budget.work(1);
    if (expression[0] === 'value') return plain(constant(expression[1]));
    if (this.#here.state !== state) this.#here = { state, meanings: new Map() };
    let meaning = this.#everywhere.get(expression) ?? this.#here.meanings.get(expression);
    if (!meaning) {
      meaning = expression[0] === 'name' ? this.#named(state, expression[1]) : this.#apply(state, expression);
      (meaning.readsState ? this.#here.meanings : this.#everywhere).set(expression, meaning);
    }
    return meaning;
  }

  #named(state: string, name: string): Meaning {
    if (name === 'state') return { ...plain(constant(state)), readsState: true };
    const axis = this.#encoding.named.get(name);
    if (axis) return plain({ kind: 'variable', axis });
    return Object.hasOwn(this.#guards, name)
      ? this.#meaning(state, this.#guards[name]!)
      : plain(constant(null));
  }

  #apply(state: string, expression: Expression): Meaning {
    const sets = this.#sets;
    const [operator] = expression;
    if (operator === 'fault') return { ...plain(constant(null)), faulty: ALL };
    const operands = operandsOf(expression).map((operand) => this.#meaning(state, operand));
    const terms = operands.map(({ term }) => term);
    const readsState = operands.some((operand) => operand.readsState);
    const isChain = operator === 'and' || operator === 'or';
    // For `and` and `or`: where each operand settles the result, so that later ones are not evaluated.
    const settles = isChain
      ? terms.map((term) => this.#negatedIf(operator === 'and', this.#truthy(term)))
      : [];
    const faulty = operands.reduceRight(
      (later, operand, index) => sets.or(operand.faulty, sets.minus(later, settles[index] ?? NONE)),
      NONE,
    );
    if (operator === 'list') return { term: { kind: 'list', items: terms }, faulty, readsState };

    const [left, right] = terms as [Term, Term];
    let found: ContextSet;
    if (isChain) found = sets.union(settles);
    else if (operator === 'not') found = this.#truthy(left);
    else if (operator === '==' || operator === '!=') found = this.#equal(left, right);
    else
      found = right.kind === 'list' ? sets.union(right.items.map((item) => this.#equal(left, item))) : NONE;
    const holds = this.#negatedIf(['and', 'not', '!=', 'not in'].includes(operator), found);
    return { term: { kind: 'boolean', holds }, faulty, readsState };
  }

  #negatedIf(isNegated: boolean, set: ContextSet): ContextSet {
    return isNegated ? this.#sets.minus(ALL, set) : set;
  }

  #truthy(term: Term): ContextSet {
    if (term.kind === 'boolean') return term.holds;
    if (term.kind !== 'variable') return term.kind === 'list' || term.value ? ALL : NONE;
    const falsy = [false, 0, ''].map((value) => this.#encoding.is(term.axis, value));
    return this.#sets.minus(ALL, this.#sets.union(falsy));
  }

  #equal(a: Term, b: Term): ContextSet {
    const sets = this.#sets;
    sets.budget.work(1);
    if (a.kind === 'list' || b.kind === 'list') return NONE;
    if (a.kind === 'boolean') {
      const bothTrue = sets.and(a.holds, this.#equal(constant(true), b));
      return sets.or(bothTrue, sets.minus(this.#equal(constant(false), b), a.holds));
    }
    if (b.kind === 'boolean') {
      return a.kind === 'constant' && typeof a.value === 'boolean'
        ? this.#negatedIf(!a.value, b.holds)
        : this.#equal(b, a);
    }
    if (a.kind === 'constant') {
      return b.kind === 'variable' ? this.#encoding.is(b.axis, a.value) : a.value === b.value ? ALL : NONE;
    }
    if (b.kind === 'constant') return this.#equal(b, a);
    if (a.axis === b.axis) return ALL;
    const [upper, lower] = a.axis.level < b.axis.level ? [a.axis, b.axis] : [b.axis, a.axis];
    const runs = upper.values.flatMap((value, index) => [index + 1, this.#encoding.is(lower, value)]);
    return sets.node(upper.level, runs);
  }
}
