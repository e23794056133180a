/** The values of constants, and the arithmetic on them. */
import { byteLayout } from '../lower/byte-layout';
import { Unlowerable } from '../lower/refuse';
import type { VariantDef } from '../resolve/definitions';
import type { ArithmeticOperator, ComparisonOperator } from '../typed';
import { HAS_ERROR, HAS_PARAM, intRange, type Type } from './type';

/** A shared reference is the value that it points at. Tuples and arrays have no `variant`. */
export type Value = bigint | number | string | { variant: VariantDef | null; fields: Value[] };

export class Stuck extends Error {
  constructor(
    readonly reason: 'unsupported' | 'reported' | 'cycle' | 'genericConstant' | 'constantOverflow',
    readonly subject = '',
  ) {
    super(reason);
  }
}

const OPERATIONS: Record<
  ArithmeticOperator | ComparisonOperator,
  (a: bigint, b: bigint) => bigint | boolean
> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};

export function integer(value: Value): bigint {
  if (typeof value !== 'bigint') throw new Stuck('unsupported');
  return value;
}

export function fieldsOf(value: Value): Value[] {
  if (typeof value !== 'object') throw new Stuck('unsupported');
  return value.fields;
}

export function wrap(value: bigint, type: Type): bigint {
  if (type.kind === 'int')
    return type.signed ? BigInt.asIntN(type.bits, value) : BigInt.asUintN(type.bits, value);
  if (type.kind === 'bool') return value & 1n;
  if (type.kind === 'char') return value;
  throw new Stuck('unsupported');
}

export function operate(operator: keyof typeof OPERATIONS, a: bigint, b: bigint, type: Type): bigint {
  const isShift = operator === '<<' || operator === '>>';
  if (isShift && type.kind === 'int' && (b < 0n || b >= type.bits)) throw new Stuck('constantOverflow');
  if ((operator === '/' || operator === '%') && b === 0n) throw new Stuck('constantOverflow');
  const result = BigInt(OPERATIONS[operator](a, b));
  if (isShift || type.kind !== 'int') return wrap(result, type);
  const { min, max } = intRange(type);
  if (result < min || result > max) throw new Stuck('constantOverflow');
  return result;
}

const INTRINSIC_OPERATORS = { add: '+', sub: '-', mul: '*' } as const;

/** `type` is the intrinsic's one generic argument. */
export function runIntrinsic(name: string, type: Type | undefined, values: Value[]): Value {
  if (type && (name === 'size_of' || name === 'align_of'))
    return BigInt(layoutOf(type)[name === 'size_of' ? 'size' : 'align']);
  const [first] = values;
  if (name === 'transmute' && typeof first === 'string')
    return { variant: null, fields: Array.from(new TextEncoder().encode(first), BigInt) };
  if (name === 'slice_len') return BigInt(fieldsOf(first).length);
  if (type?.kind !== 'int' || values.length === 0) throw new Stuck('unsupported');
  const [a, b] = values.map(integer);
  for (const [word, operator] of Object.entries(INTRINSIC_OPERATORS)) {
    if (name !== `wrapping_${word}` && name !== `${word}_with_overflow`) continue;
    const exact = BigInt(OPERATIONS[operator](a, b));
    const wrapped = wrap(exact, type);
    return name.startsWith('wrapping')
      ? wrapped
      : { variant: null, fields: [wrapped, BigInt(wrapped !== exact)] };
  }
  if (name === 'wrapping_shl' || name === 'wrapping_shr')
    return operate(name === 'wrapping_shl' ? '<<' : '>>', a, b % BigInt(type.bits), type);
  const digits = BigInt.asUintN(type.bits, a).toString(2).padStart(type.bits, '0');
  if (name === 'count_ones') return BigInt(digits.replaceAll('0', '').length);
  if (name === 'leading_zeros') return BigInt(`${digits}1`.indexOf('1'));
  if (name === 'trailing_zeros') return BigInt(type.bits - 1 - digits.lastIndexOf('1'));
  throw new Stuck('unsupported');
}

function layoutOf(type: Type): ReturnType<typeof byteLayout> {
  if (type.flags & (HAS_PARAM | HAS_ERROR))
    throw new Stuck(type.flags & HAS_ERROR ? 'reported' : 'genericConstant');
  try {
    return byteLayout(type);
  } catch (error) {
    throw error instanceof Unlowerable ? new Stuck('unsupported') : error;
  }
}
