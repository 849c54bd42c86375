import { type Address, addressesBetween } from './address.ts';

/** Why a cell has no value. It passes on to the cells that use it. */
export class Fault extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** What a cell holds once it has been worked out. An empty one holds `''`. */
export type Value = number | string | Fault;

/** Gives another cell's value. */
type Lookup = (address: Address) => Value;

/** A cell's text, ready to be worked out. */
export interface Formula {
  readonly inputs: ReadonlySet<Address>;
  evaluate(lookup: Lookup): Value;
}

type Term = (lookup: Lookup) => number;
type Operator = (a: number, b: number) => number;

/** This also bounds how deep the parser goes. */
export const MAX_LENGTH = 1000;

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const TOKEN = /(?:\d+(?:\.\d*)?|\.\d+)(?:E[+-]?\d+)?|[A-Z]\w*|\S/g;
const ADDRESS = /^[A-Z](?:\d|[1-9]\d)$/;

function divisor(value: number): number {
  if (value === 0) throw new Fault('#DIV/0', 'It divides by zero.');
  return value;
}

/** As in spreadsheets, what is only the rounding of its terms is 0. */
const add: Operator = (a, b) => (Math.abs(a + b) < Math.abs(a) * 1e-15 ? 0 : a + b);
const subtract: Operator = (a, b) => add(a, -b);
const multiply: Operator = (a, b) => a * b;
const divide: Operator = (a, b) => a / divisor(b);
/** It has the divisor's sign. */
const remainder: Operator = (a, b) => ((a % divisor(b)) * b < 0 ? (a % b) + b : a % b);

/** From the loosest to the tightest. */
const OPERATORS: readonly Readonly<Record<string, Operator>>[] = [
  { '+': add, '-': subtract },
  { '*': multiply, '/': divide, '%': remainder },
];

const ofTwo =
  (operator: Operator) =>
  ([a, b, ...rest]: number[]): number => {
    if (a === undefined || b === undefined || rest.length > 0) throw new Fault('#VALUE', 'It needs two numbers.');
    return operator(a, b);
  };

const FUNCTIONS: Readonly<Record<string, (values: number[]) => number>> = {
  ADD: ofTwo(add),
  SUB: ofTwo(subtract),
  MUL: ofTwo(multiply),
  DIV: ofTwo(divide),
  MOD: ofTwo(remainder),
  SUM: (values) => values.reduce(add, 0),
  PROD: (values) => values.reduce(multiply, 1),
  AVG: (values) => divide(values.reduce(add, 0), values.length),
};

const OF_MANY: ReadonlySet<string> = new Set(['SUM', 'PROD', 'AVG']);

/** Reads a number, a formula after `=`, or else plain text. */
export function parse(source: string): Formula {
  const constant = (value: Value): Formula => ({ inputs: new Set(), evaluate: () => value });
  if (!source.startsWith('='))
    return constant(NUMBER.test(source.trim()) ? caught(() => finite(Number(source))) : source);
  const parser = new Parser(source.slice(1));
  const term = caught(() => parser.whole());
  if (term instanceof Fault) return constant(term);
  return { inputs: parser.inputs, evaluate: (lookup) => caught(() => finite(term(lookup))) };
}

function caught<Result>(work: () => Result): Result | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function finite(value: number): number {
  if (!Number.isFinite(value)) throw new Fault('#NUM', 'The number is too large.');
  return value;
}

function numberAt(address: Address, lookup: Lookup): number {
  const value = lookup(address);
  if (value instanceof Fault) throw value;
  if (typeof value === 'string' && value !== '') throw new Fault('#VALUE', `${address} is not a number.`);
  return Number(value);
}

/** Turns a formula into a function, by recursive descent. */
class Parser {
  readonly inputs = new Set<Address>();
  readonly #tokens: string[];

  constructor(text: string) {
    this.#tokens = text.toUpperCase().match(TOKEN) ?? [];
  }

  whole(): Term {
    const term = this.#expression();
    if (this.#tokens.length > 0) throw unexpected(this.#tokens[0]);
    return term;
  }

  #expression(level = 0): Term {
    const operators = OPERATORS[level];
    if (!operators) return this.#factor();
    let term = this.#expression(level + 1);
    for (let operator; (operator = operators[this.#tokens[0] ?? '']);) {
      this.#tokens.shift();
      const [apply, left, right] = [operator, term, this.#expression(level + 1)];
      term = (lookup) => apply(left(lookup), right(lookup));
    }
    return term;
  }

  #factor(): Term {
    if (this.#takes('+')) return this.#factor();
    if (this.#takes('-')) {
      const term = this.#factor();
      return (lookup) => -term(lookup);
    }
    if (this.#takes('(')) return this.#closed(this.#expression());
    const [token = '', next] = this.#tokens;
    if (NUMBER.test(token)) {
      this.#tokens.shift();
      return () => Number(token);
    }
    if (next === '(' && /^[A-Z]/.test(token)) return this.#call(token);
    const address = this.#address();
    this.inputs.add(address);
    return (lookup) => numberAt(address, lookup);
  }

  #call(name: string): Term {
    const apply = FUNCTIONS[name];
    if (!apply) throw new Fault('#NAME', `There is no function ${name}.`);
    this.#tokens.splice(0, 2);
    const lists = [this.#argument(name)];
    while (this.#takes(',')) lists.push(this.#argument(name));
    return this.#closed((lookup) => apply(lists.flatMap((list) => list(lookup))));
  }

  /** A range leaves out its text and its empty cells. To a function of any number of values, an address is a range of one. */
  #argument(name: string): (lookup: Lookup) => number[] {
    const [first = '', next = ''] = this.#tokens;
    const isAlone = OF_MANY.has(name) && ADDRESS.test(first) && [',', ')'].includes(next);
    if (next !== ':' && !isAlone) {
      const term = this.#expression();
      return (lookup) => [term(lookup)];
    }
    const corner = this.#address();
    const range = addressesBetween(corner, this.#takes(':') ? this.#address() : corner);
    for (const address of range) this.inputs.add(address);
    return (lookup) => range.filter((each) => typeof lookup(each) !== 'string').map((each) => numberAt(each, lookup));
  }

  #address(): Address {
    const token = this.#tokens.shift();
    if (token === undefined || !/^[A-Z]/.test(token)) throw unexpected(token);
    if (!ADDRESS.test(token)) throw new Fault('#REF', `There is no cell ${token}.`);
    return token;
  }

  #closed(term: Term): Term {
    if (!this.#takes(')')) throw unexpected(this.#tokens[0]);
    return term;
  }

  #takes(token: string): boolean {
    return this.#tokens[0] === token && this.#tokens.shift() !== undefined;
  }
}

function unexpected(token: string | undefined): Fault {
  return new Fault('#SYNTAX', token === undefined ? 'The formula ends too soon.' : `“${token}” is out of place.`);
}
