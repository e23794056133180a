/** Arithmetic on any integer or float, exactly. The interpreter has quicker operations for the common cases. */
import type { ArithmeticOperator, ComparisonOperator } from '../typed/tree';
import type { Computation } from './instructions';

/** An integer narrower than a word is stored extended by its sign, if it has one. The low word comes first. */
export interface Integer {
  kind: 'int';
  bits: number;
  signed: boolean;
}
interface Float {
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

const ON_INTEGERS: Record<Operator, (left: bigint, right: bigint) => bigint> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};

const ON_FLOATS: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
};

export function floatArithmetic(operator: Operator, { bits }: Float): Computation {
  const apply = ON_FLOATS[operator];
  return (words, a, b, c) =>
    writeFloat(words, a, bits, apply(readFloat(words, b, bits), readFloat(words, c, bits)));
}

/** What an overflow does. `flag` wraps, and says in the word after the result whether it did. */
type Overflow = 'panic' | 'wrap' | 'flag';

export function integerArithmetic(operator: Operator, type: Integer, overflow: Overflow): Computation {
  const size = wordsOf(type);
  const exactly: Computation = (words, a, b, c) => {
    const left = readInteger(words, b, type);
    const right = readInteger(words, c, type);
    if (right === 0n && operator === '/') return PANICS.divideByZero;
    if (right === 0n && operator === '%') return PANICS.remainderByZero;
    const result = ON_INTEGERS[operator](left, right);
    // A remainder overflows where its quotient would.
    const tested = operator === '%' ? left / right : result;
    const overflows = wrap(type, tested) !== tested;
    if (overflows && overflow === 'panic') return PANICS[operator];
    writeInteger(words, a, type, result);
    if (overflow === 'flag') words[a + size] = Number(overflows);
  };
  if (size > 2) return exactly;

  // Ticks and counters nearly always fit a Number, which is many times quicker than a BigInt.
  const apply = ON_FLOATS[operator];
  const limit = 2 ** Math.min(type.signed ? type.bits - 1 : type.bits, 53);
  return (words, a, b, c, memory) => {
    const left = size === 1 ? words[b] >>> 0 : readU64(words, b);
    const right = size === 1 ? words[c] >>> 0 : readU64(words, c);
    const result = Math.floor(apply(left, right));
    if (!(left < limit && right < limit && result >= 0 && result < limit))
      return exactly(words, a, b, c, memory);
    if (size === 1) words[a] = result;
    else writeU64(words, a, result);
    if (overflow === 'flag') words[a + size] = 0;
  };
}

export function shift(operator: '<<' | '>>', type: Integer, amountType: Integer): Computation {
  return (words, a, b, c) => {
    const value = readInteger(words, b, type);
    const amount = readInteger(words, c, amountType);
    if (amount < 0n || amount >= type.bits) return PANICS[operator];
    writeInteger(words, a, type, operator === '<<' ? value << amount : value >> amount);
  };
}

export function negation(type: Integer): Computation {
  return (words, a, b) => {
    const result = -readInteger(words, b, type);
    if (wrap(type, result) !== result) return PANICS.negate;
    writeInteger(words, a, type, result);
  };
}

/** `>` and `>=` are these with their sides swapped. */
type Comparison = Exclude<ComparisonOperator, '>' | '>='>;

const COMPARISONS: Record<Comparison, <Kind extends number | bigint>(left: Kind, right: Kind) => boolean> = {
  '==': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
};

/** Gives 1 where the comparison holds, and else 0. */
export function floatComparison(operator: Comparison, { bits }: Float): Computation {
  const holds = COMPARISONS[operator];
  return (words, a, b, c) =>
    void (words[a] = Number(holds(readFloat(words, b, bits), readFloat(words, c, bits))));
}

export function integerComparison(operator: Comparison, type: Integer): Computation {
  const holds = COMPARISONS[operator];
  const highest = wordsOf(type) - 1;
  // The highest words that differ decide. Only the highest of all has a sign.
  return (words, a, b, c) => {
    let word = highest;
    while (word > 0 && words[b + word] === words[c + word]) word--;
    const [left, right] = [words[b + word], words[c + word]];
    words[a] = Number(type.signed && word === highest ? holds(left, right) : holds(left >>> 0, right >>> 0));
  };
}

/** `as`, from or to a float. */
export function floatConversion(from: Numeric, to: Numeric): Computation {
  if (to.kind === 'float') {
    return (words, a, b) => {
      const value =
        from.kind === 'float'
          ? readFloat(words, b, from.bits)
          : toFloat(readInteger(words, b, from), to.bits);
      writeFloat(words, a, to.bits, value);
    };
  }
  const max = (1n << BigInt(to.signed ? to.bits - 1 : to.bits)) - 1n;
  const min = to.signed ? ~max : 0n;
  return (words, a, b) => {
    const value = Math.trunc(readFloat(words, b, from.bits)) || 0;
    writeInteger(words, a, to, value >= max ? max : value <= min ? min : BigInt(value));
  };
}

function toFloat(value: bigint, bits: number): number {
  if (value < 0n) return -toFloat(-value, bits);
  const excess = BigInt(value.toString(2).length - 53);
  if (bits === 64 || excess <= 0n) return Number(value);
  // Rounding to a double and then to a single could round twice, so what is cut off is kept as one low bit.
  const kept = value >> excess;
  return Number((kept << excess === value ? kept : kept | 1n) << excess);
}

const BIT_COUNTS = {
  count_ones: (digits: string): number => digits.replaceAll('0', '').length,
  leading_zeros: (digits: string): number => `${digits}1`.indexOf('1'),
  trailing_zeros: (digits: string): number => digits.length - 1 - digits.lastIndexOf('1'),
};

export function bitCount(name: keyof typeof BIT_COUNTS, { bits }: Integer): Computation {
  return (words, a, b) => {
    const value = readInteger(words, b, { kind: 'int', bits, signed: false });
    words[a] = BIT_COUNTS[name](value.toString(2).padStart(bits, '0'));
  };
}
