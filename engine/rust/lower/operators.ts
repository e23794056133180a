/** The operators of the primitive types, with the checks of a debug build. */
import { COSTS } from '../../cpu/costs';
import type { ArithmeticOperator, ComparisonOperator, ExprOf } from '../typed';
import type { Type } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { CONSTANTS_START, readBytes } from '../vm/memory';
import {
  floatArithmetic,
  floatComparison,
  integerArithmetic,
  negation,
  shift,
  wordsOf,
  type Integer,
} from '../vm/numbers';
import { Label } from './builder';
import type { Context } from './context';
import { costOfOperator } from './cycles';
import { lowerValue } from './expressions';
import { numericOf } from './layout';
import { slotOf, slotPlace, type Operand } from './places';

const BITWISE = { '&': Op.And, '|': Op.Or, '^': Op.Xor };
const CHECKED_UNSIGNED = {
  '+': Op.AddUnsigned,
  '-': Op.SubtractUnsigned,
  '*': Op.MultiplyUnsigned,
  '/': Op.DivideUnsigned,
  '%': Op.RemainderUnsigned,
};
const CHECKED_SIGNED = {
  '+': Op.AddSigned,
  '-': Op.SubtractSigned,
  '*': Op.MultiplySigned,
  '/': null,
  '%': null,
};
const WRAPPING = { '+': Op.WrappingAdd, '-': Op.WrappingSubtract, '*': Op.WrappingMultiply };

export function isComparison(operator: string): operator is ComparisonOperator {
  return ['==', '!=', '<', '<=', '>', '>='].includes(operator);
}

/** Makes a word a valid value of an integer type that is narrower, by dropping its high bits. */
export function truncate(cx: Context, { bits, signed }: Integer, result: Slot, value: Slot): void {
  if (bits >= 32) cx.code.move(result, value, 1);
  else if (signed) cx.code.emit(Op.SignExtend, result, value, 0, 32 - bits);
  else cx.code.emit(Op.And, result, value, cx.image.word(2 ** bits - 1));
}

/** The constant that an operator makes of two constant integers; null if they are not, or if it would panic. */
export function fold(
  cx: Context,
  operator: ArithmeticOperator,
  type: Type,
  rightType: Type,
  left: Slot,
  right: Slot,
): Slot | null {
  const { image } = cx;
  const numeric = numericOf(type);
  if (numeric.kind !== 'int' || !image.isConstant(left) || !image.isConstant(right)) return null;
  // No pointer reaches the words below the constants, so they serve as scratch.
  const result = CONSTANTS_START - wordsOf(numeric);
  const { words } = image.memory;
  if (operator === '&' || operator === '|' || operator === '^') return null;
  const computation =
    operator === '<<' || operator === '>>'
      ? shift(operator, numeric, numericOf(rightType) as Integer)
      : integerArithmetic(operator, numeric, 'panic');
  return computation(words, result, left, right)
    ? null
    : image.words(words.slice(result, result + wordsOf(numeric)));
}

export function arithmetic(
  cx: Context,
  operator: ArithmeticOperator,
  type: Type,
  rightType: Type,
  result: Slot,
  left: Slot,
  right: Slot,
): void {
  const { code } = cx;
  const numeric = numericOf(type);
  if (operator === '&' || operator === '|' || operator === '^') {
    for (let word = 0; word < wordsOf(numeric); word++)
      code.emit(BITWISE[operator], result + word, left + word, right + word);
  } else if (operator === '<<' || operator === '>>') {
    shiftBy(cx, operator, numeric as Integer, numericOf(rightType) as Integer, result, left, right);
  } else if (numeric.kind === 'float') {
    cx.compute(floatArithmetic(operator, numeric), result, left, right, COSTS.float);
  } else {
    const { bits, signed } = numeric;
    const op = (signed ? CHECKED_SIGNED : CHECKED_UNSIGNED)[operator];
    if (op !== null && bits <= 32) code.emit(op, result, left, right, (2 ** (bits - Number(signed)) - 1) | 0);
    else
      cx.compute(
        integerArithmetic(operator, numeric, 'panic'),
        result,
        left,
        right,
        costOfOperator(operator, numeric),
      );
  }
}

export function shiftBy(
  cx: Context,
  operator: '<<' | '>>',
  type: Integer,
  amountType: Integer,
  result: Slot,
  value: Slot,
  amount: Slot,
): void {
  if (type.bits > 32 || amountType.bits > 32)
    return cx.compute(shift(operator, type, amountType), result, value, amount, COSTS.wideArithmetic);
  const right = type.signed ? Op.ShiftRightSigned : Op.ShiftRightUnsigned;
  cx.code.emit(operator === '<<' ? Op.ShiftLeft : right, result, value, amount, type.bits);
  if (operator === '<<') truncate(cx, type, result, result);
}

export function wrapping(
  cx: Context,
  operator: '+' | '-' | '*',
  type: Integer,
  result: Slot,
  left: Slot,
  right: Slot,
): void {
  if (type.bits > 32)
    return cx.compute(integerArithmetic(operator, type, 'wrap'), result, left, right, COSTS.wideArithmetic);
  cx.code.emit(WRAPPING[operator], result, left, right);
  truncate(cx, type, result, result);
}

export function lowerUnary(cx: Context, expr: ExprOf<'unary'>, hint: Slot | null): Operand {
  const type = cx.typeOf(expr);
  const numeric = numericOf(type);
  const value = slotOf(cx, lowerValue(cx, expr.operand, null));
  const result = hint ?? cx.allocate(type);
  cx.locate(expr.span);
  if (numeric.kind === 'float') {
    // Negation flips the sign bit, also of a NaN.
    const sign = cx.image.number(
      { kind: 'int', bits: numeric.bits, signed: false },
      1n << BigInt(numeric.bits - 1),
    );
    arithmetic(cx, '^', type, type, result, value, sign);
  } else if (expr.operator === '-') {
    cx.compute(negation(numeric), result, value);
  } else {
    const ones = type.kind === 'bool' ? 1n : numeric.signed ? -1n : (1n << BigInt(numeric.bits)) - 1n;
    arithmetic(cx, '^', type, type, result, value, cx.image.number(numeric, ones));
  }
  return slotPlace(result);
}

/** Jumps to `target` if the comparison gives `when`. */
export function compare(
  cx: Context,
  operator: ComparisonOperator,
  type: Type,
  left: Slot,
  right: Slot,
  when: boolean,
  target: Label,
): void {
  const { code } = cx;
  const numeric = numericOf(type);
  if (operator === '!=') return compare(cx, '==', type, left, right, !when, target);
  if (operator === '>') return compare(cx, '<', type, right, left, when, target);
  if (operator === '>=') return compare(cx, '<=', type, right, left, when, target);
  if (numeric.kind === 'float') {
    const holds = code.allocate(1);
    cx.compute(floatComparison(operator, numeric), holds, left, right, COSTS.float);
    return code.jumpIf(when ? Op.JumpIfNotEqual : Op.JumpIfEqual, holds, cx.image.word(0), target);
  }
  if (operator === '<=') return compare(cx, '<', type, right, left, !when, target);
  const [first, second] = [left, right].map((slot) => cx.image.integerAt(slot, numeric));
  if (first !== null && second !== null && cx.sizeOf(type) === wordsOf(numeric)) {
    if ((operator === '==' ? first === second : first < second) === when) code.jump(target);
    return;
  }

  // The highest words that differ decide. Only the highest of all has a sign.
  const fallThrough = new Label();
  const [yes, no] = when ? [target, fallThrough] : [fallThrough, target];
  const highest = cx.sizeOf(type) - 1;
  for (let word = highest; word >= 0; word--) {
    const signed = numeric.signed && word === highest;
    const less = signed ? Op.JumpIfLess : Op.JumpIfLessUnsigned;
    const notLess = signed ? Op.JumpIfNotLess : Op.JumpIfNotLessUnsigned;
    if (word === 0) {
      const op = operator === '==' ? (when ? Op.JumpIfEqual : Op.JumpIfNotEqual) : when ? less : notLess;
      code.jumpIf(op, left, right, target);
    } else {
      if (operator === '<') code.emit(less, 0, left + word, right + word, 0, yes).cost = 0;
      code.jumpIf(Op.JumpIfNotEqual, left + word, right + word, no);
    }
  }
  code.place(fallThrough);
}

/** Jumps to `differs` unless the `&str` in a slot is `text`. */
export function compareStrings(cx: Context, slot: Slot, text: string, differs: Label): void {
  const same = cx.code.allocate(1);
  cx.compute(
    (words, a, b, c) => {
      const [left, right] = [readBytes(words, b), readBytes(words, c)];
      words[a] = Number(left.length === right.length && left.every((byte, index) => byte === right[index]));
    },
    same,
    slot,
    cx.image.string(text),
  );
  cx.code.jumpIf(Op.JumpIfEqual, same, cx.image.word(0), differs);
}
