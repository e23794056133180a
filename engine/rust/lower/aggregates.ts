/** Values that are built from parts: tuples, arrays, structs, variants, closures and futures. */
import { COSTS } from '../../cpu/costs';
import type { Expr, ExprOf } from '../typed';
import type { Type } from '../types/type';
import { FUTURE, Op, STATE, type Slot } from '../vm/instructions';
import type { Context } from './context';
import { lowerInto, lowerPlace, lowerValue } from './expressions';
import { isEnum, lengthOf, needsDrop } from './layout';
import { constant, copyTo, NOTHING, project, slotPlace, type Operand } from './places';
import type { Variable } from './scopes';
import { lowerTemporary } from './temporaries';

/**
 * Evaluates values in turn, which the caller then owns all at once. If a later one leaves the scope, or is
 * cancelled at an await, the earlier ones are dropped.
 */
export function lowerInTurn(
  cx: Context,
  values: Expr[],
  lower: (value: Expr, index: number) => Operand,
): Operand[] {
  const held: Variable[] = [];
  const operands = values.map((value, index) => {
    let operand = lower(value, index);
    const type = cx.typeOf(value);
    if (index === values.length - 1 || !needsDrop(type)) return operand;
    if (operand.kind !== 'slot' || operand.stability !== 'owned') {
      operand = copyTo(cx, cx.allocate(type), operand, cx.sizeOf(type));
    }
    held.push(cx.scopes.own(cx, type, operand.slot));
    return operand;
  });
  for (const variable of held) cx.scopes.setLive(variable, false);
  return operands;
}

function lowerFields(cx: Context, values: Expr[], slotOfField: (index: number) => Slot): void {
  lowerInTurn(cx, values, (value, index) => {
    lowerInto(cx, value, slotOfField(index));
    return slotPlace(slotOfField(index));
  });
}

export function lowerSequence(cx: Context, elements: Expr[], type: Type, hint: Slot | null): Operand {
  if (elements.length === 0) return NOTHING;
  const result = hint ?? cx.allocate(type);
  const fields = cx.layouts.fieldsOf(type);
  lowerFields(cx, elements, (index) => result + fields[index].offset);
  return slotPlace(result);
}

export function lowerRepeat(cx: Context, expr: ExprOf<'repeat'>, hint: Slot | null): Operand {
  const type = cx.typeOf(expr);
  const total = cx.sizeOf(type);
  if (lengthOf(type) === 0) {
    if (expr.element.kind !== 'const') lowerTemporary(cx, expr.element, false);
    return NOTHING;
  }
  const size = total / lengthOf(type);
  const result = hint ?? cx.allocate(type);
  lowerInto(cx, expr.element, result);
  for (let filled = size; filled < total; filled *= 2) {
    const count = Math.min(filled, total - filled);
    cx.code.emit(Op.MoveMany, result + filled, result, 0, count).cost = (count >> 2) * COSTS.libraryMemory;
  }
  return slotPlace(result);
}

export function lowerConstruct(cx: Context, expr: ExprOf<'construct'>, hint: Slot | null): Operand {
  const type = cx.typeOf(expr);
  const size = cx.sizeOf(type);
  const { variant, fields: written, base } = expr;
  const fields = cx.layouts.fieldsOf(type, variant.index);
  const tag = isEnum(type) ? cx.image.word(variant.index) : null;
  if (tag !== null && size === 1 && fields.length === 0) return constant(tag);
  if (tag === null && fields.length === 1 && !base && cx.sizeOf(fields[0].type) === size) {
    return lowerValue(cx, written[0].value, hint);
  }

  const result = hint ?? cx.allocate(type);
  const values = written.map((field) => field.value);
  lowerFields(cx, values, (index) => result + fields[written[index].index].offset);
  if (tag !== null) cx.code.move(result, tag, 1);
  if (base) {
    const rest = lowerPlace(cx, base, false);
    fields.forEach((field, index) => {
      if (written.some((given) => given.index === index)) return;
      const place = project(rest, field.offset);
      cx.scopes.moveOut(place, field.type);
      copyTo(cx, result + field.offset, place, cx.sizeOf(field.type));
    });
  }
  return slotPlace(result);
}

export function lowerClosure(cx: Context, expr: ExprOf<'closure'>, hint: Slot | null): Operand {
  const type = cx.typeOf(expr);
  const { captures } = expr;
  if (type.kind === 'closure' && captures.length === 1) return lowerValue(cx, captures[0], hint);
  const result = hint ?? cx.allocate(type);
  lowerSequence(cx, captures, type, result);
  if (type.kind === 'coroutine') cx.code.move(result + FUTURE.state, cx.image.word(STATE.unresumed), 1);
  return slotPlace(result);
}
