/** Arithmetic on any integer, exactly: for folding constants, and for what the WebAssembly leaves to the host. */
import type { ArithmeticOperator, ComparisonOperator } from '../typed/tree';

/** An integer narrower than a word is stored extended by its sign, if it has one. The low word comes first. */
export interface Integer {
  kind: 'int';
  bits: number;
  signed: boolean;
}
export interface Float {
  kind: 'float';
  bits: number;
}
export type Numeric = Integer | Float;

export const PANICS = {
  '+': 'attempt to add with overflow',
  '-': 'attempt to subtract with overflow',
  '*': 'attempt to multiply with overflow',
  '/': 'attempt to divide with overflow',
  '%': 'attempt to calculate the remainder with overflow',
  '<<': 'attempt to shift left with overflow',
  '>>': 'attempt to shift right with overflow',
  negate: 'attempt to negate with overflow',
  divideByZero: 'attempt to divide by zero',
  remainderByZero: 'attempt to calculate the remainder with a divisor of zero',
};

const WORD = 2 ** 32;

export function wordsOf({ bits }: Numeric): number {
  return Math.ceil(bits / 32);
}

function wrap({ bits, signed }: Integer, value: bigint): bigint {
  return signed ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

export function readInteger(words: Int32Array, address: number, type: Integer): bigint {
  let value = 0n;
  for (let index = wordsOf(type) - 1; index >= 0; index--) {
    value = (value << 32n) | BigInt(words[address + index] >>> 0);
  }
  return wrap(type, value);
}

export function writeInteger(words: Int32Array, address: number, type: Integer, value: bigint): void {
  let rest = wrap(type, value);
  for (let index = 0; index < wordsOf(type); index++, rest >>= 32n) {
    words[address + index] = Number(BigInt.asIntN(32, rest));
  }
}

/** Exact up to 2^53. */
export function readU64(words: Int32Array, address: number): number {
  return (words[address + 1] >>> 0) * WORD + (words[address] >>> 0);
}

export function writeU64(words: Int32Array, address: number, value: number): void {
  words[address] = value;
  words[address + 1] = value / WORD;
}

const bitPattern = new Int32Array(2);
const asSingle = new Float32Array(bitPattern.buffer);
const asDouble = new Float64Array(bitPattern.buffer);

export function readFloat(words: Int32Array, address: number, bits: number): number {
  bitPattern[0] = words[address];
  if (bits === 32) return asSingle[0];
  bitPattern[1] = words[address + 1];
  return asDouble[0];
}

/** Any NaN is written as the chip's default one, whose sign, unlike the host's, is clear. */
export function writeFloat(words: Int32Array, address: number, bits: number, value: number): void {
  (bits === 32 ? asSingle : asDouble)[0] = value;
  if (Number.isNaN(value)) bitPattern.set(bits === 32 ? [0x7fc00000] : [0, 0x7ff80000]);
  words[address] = bitPattern[0];
  if (bits === 64) words[address + 1] = bitPattern[1];
}

type Operator = Exclude<ArithmeticOperator, '&' | '|' | '^' | '<<' | '>>'>;
/** `>` and `>=` are these with their sides swapped. */
type Comparison = Exclude<ComparisonOperator, '>' | '>='>;

/** `type` is that of the left side. */
export type Calculation =
  /** With `flag`, an overflow wraps, and the word after the result says whether it did. */
  | { kind: 'arithmetic'; type: Numeric; operator: Operator; overflow: 'panic' | 'wrap' | 'flag' }
  | { kind: 'shift'; type: Integer; operator: '<<' | '>>'; amount: Integer }
  | { kind: 'negation'; type: Integer }
  /** Gives 1 where it holds, and else 0. */
  | { kind: 'comparison'; type: Numeric; operator: Comparison }
  /** `as`, from or to a float. */
  | { kind: 'conversion'; type: Numeric; to: Numeric }
  | { kind: 'count'; type: Integer; name: keyof typeof BIT_COUNTS };

const ON_INTEGERS: Record<Operator, (left: bigint, right: bigint) => bigint> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};

const COMPARISONS: Record<Comparison, (left: bigint, right: bigint) => boolean> = {
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
};

const BIT_COUNTS = {
  count_ones: (digits: string): number => digits.replaceAll('0', '').length,
  leading_zeros: (digits: string): number => `${digits}1`.indexOf('1'),
  trailing_zeros: (digits: string): number => digits.length - 1 - digits.lastIndexOf('1'),
};

/** From the words at `b` and `c`, into those at `a`. Gives a panic's message, if there is one. */
export function calculate(
  calculation: Calculation,
  words: Int32Array,
  a: number,
  b: number,
  c: number,
): string | void {
  const { type } = calculation;
  if (type.kind === 'float') {
    // WebAssembly does all else with floats by itself.
    const value = readFloat(words, b, type.bits);
    if (calculation.kind === 'conversion') return writeSaturated(words, a, calculation.to as Integer, value);
    return writeFloat(words, a, type.bits, value % readFloat(words, c, type.bits));
  }
  const left = readInteger(words, b, type);
  switch (calculation.kind) {
    case 'arithmetic': {
      const { operator, overflow } = calculation;
      const right = readInteger(words, c, type);
      if (right === 0n && operator === '/') return PANICS.divideByZero;
      if (right === 0n && operator === '%') return PANICS.remainderByZero;
      const result = ON_INTEGERS[operator](left, right);
      // A remainder overflows where its quotient would.
      const tested = operator === '%' ? left / right : result;
      const overflows = wrap(type, tested) !== tested;
      if (overflows && overflow === 'panic') return PANICS[operator];
      if (overflow === 'flag') words[a + wordsOf(type)] = Number(overflows);
      return writeInteger(words, a, type, result);
    }
    case 'shift': {
      const amount = readInteger(words, c, calculation.amount);
      if (amount < 0n || amount >= type.bits) return PANICS[calculation.operator];
      return writeInteger(words, a, type, calculation.operator === '<<' ? left << amount : left >> amount);
    }
    case 'negation':
      return wrap(type, -left) === -left ? writeInteger(words, a, type, -left) : PANICS.negate;
    case 'comparison':
      return void (words[a] = Number(COMPARISONS[calculation.operator](left, readInteger(words, c, type))));
    case 'conversion':
      return writeFloat(words, a, calculation.to.bits, toFloat(left, calculation.to.bits));
    case 'count': {
      const digits = BigInt.asUintN(type.bits, left).toString(2).padStart(type.bits, '0');
      words[a] = BIT_COUNTS[calculation.name](digits);
    }
  }
}

function writeSaturated(words: Int32Array, address: number, type: Integer, float: number): void {
  const max = (1n << BigInt(type.signed ? type.bits - 1 : type.bits)) - 1n;
  const min = type.signed ? ~max : 0n;
  const value = Math.trunc(float) || 0;
  writeInteger(words, address, type, value >= max ? max : value <= min ? min : BigInt(value));
}

function toFloat(value: bigint, bits: number): number {
  if (value < 0n) return -toFloat(-value, bits);
  const excess = BigInt(value.toString(2).length - 53);
  if (bits === 64 || excess <= 0n) return Number(value);
  // Rounding to a double and then to a single could round twice, so what is cut off is kept as one low bit.
  const kept = value >> excess;
  return Number((kept << excess === value ? kept : kept | 1n) << excess);
}
