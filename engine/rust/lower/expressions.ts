import type { Expr, ExprOf } from '../typed';
import type { TypeOf } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { lowerClosure, lowerConstruct, lowerRepeat, lowerSequence } from './aggregates';
import { lowerBlock } from './blocks';
import { lowerCall } from './calls';
import { lowerCast, lowerReify, lowerUnsize } from './casts';
import { lowerBoolean } from './conditions';
import type { Context } from './context';
import { lowerIf, lowerJump, lowerLoop, lowerMatch } from './control';
import { lowerAwait } from './coroutines';
import { needsDrop, numericOf } from './layout';
import { arithmetic, fold, isComparison, lowerUnary } from './operators';
import {
  borrow,
  constant,
  copyTo,
  dereference,
  elementAt,
  lengthSlot,
  NOTHING,
  project,
  read,
  slotOf,
  slotPlace,
  stabilize,
  write,
  type Operand,
  type Place,
} from './places';
import { isPromotable, lowerTemporary } from './temporaries';
import { isPlace } from '../walk';

export function lowerInto(cx: Context, expr: Expr, slot: Slot): void {
  copyTo(cx, slot, lowerValue(cx, expr, slot), cx.sizeOf(cx.typeOf(expr)));
}

/** A value that stays as it is while other code runs. */
export function lowerOperand(cx: Context, expr: Expr, hint: Slot | null = null): Operand {
  return stabilize(cx, lowerValue(cx, expr, hint), cx.sizeOf(cx.typeOf(expr)), hint);
}

/** The two sides of an operator. The left is copied only if the right could change it. */
export function lowerSides(cx: Context, { left, right }: ExprOf<'binary'>): [Slot, Slot] {
  const first = isInert(right) ? lowerValue(cx, left, null) : lowerOperand(cx, left);
  const second = lowerValue(cx, right, null);
  return [slotOf(cx, first), slotOf(cx, second)];
}

function isInert(expr: Expr): boolean {
  if (expr.kind === 'field') return isInert(expr.base);
  if (expr.kind === 'deref' || expr.kind === 'cast') return isInert(expr.operand);
  return ['integer', 'float', 'const', 'constParam', 'local', 'upvar'].includes(expr.kind);
}

/**
 * Evaluates an expression, whose value the caller then owns. `hint` is a slot that nothing in the expression
 * reads, where the value may be built. It may as well be given in another place.
 */
export function lowerValue(cx: Context, expr: Expr, hint: Slot | null): Operand {
  if (!cx.code.reachable) return NOTHING;
  const { image, linker } = cx;
  const type = cx.typeOf(expr);
  switch (expr.kind) {
    case 'integer':
    case 'float':
      return constant(image.number(numericOf(type), expr.value));
    case 'string':
      return constant(image.string(expr.value));
    case 'bytes':
      return constant(image.word(image.words(expr.value)));
    case 'function':
      return NOTHING;
    case 'const':
      cx.locate(expr.span);
      return constant(
        linker.constants.valueOf(
          expr.def,
          expr.args.map((arg) => cx.concrete(arg)),
          type,
        ),
      );
    case 'constParam':
      return constant(image.number(numericOf(type), (cx.concrete(expr.param) as TypeOf<'const'>).value));
    case 'borrow':
      return lowerBorrow(cx, expr);
    case 'call':
      return lowerCall(cx, expr, hint);
    case 'unary':
      return lowerUnary(cx, expr, hint);
    case 'binary': {
      if (isComparison(expr.operator)) return lowerBoolean(cx, expr, hint);
      const [left, right] = lowerSides(cx, expr);
      const folded = fold(cx, expr.operator, type, cx.typeOf(expr.right), left, right);
      if (folded !== null) return constant(folded);
      const result = hint ?? cx.allocate(type);
      cx.locate(expr.span);
      arithmetic(cx, expr.operator, type, cx.typeOf(expr.right), result, left, right);
      return slotPlace(result);
    }
    case 'logical':
      return lowerBoolean(cx, expr, hint);
    case 'assign':
      return lowerAssign(cx, expr);
    case 'assignOp':
      return lowerAssignOp(cx, expr);
    case 'cast':
      return lowerCast(cx, expr, hint);
    case 'unsize':
      return lowerUnsize(cx, expr, hint);
    case 'reify':
      return lowerReify(cx, expr);
    case 'neverToAny':
      lowerValue(cx, expr.operand, null);
      cx.code.emit(Op.Unreachable);
      return NOTHING;
    case 'tuple':
    case 'array':
      return lowerSequence(cx, expr.elements, type, hint);
    case 'repeat':
      return lowerRepeat(cx, expr, hint);
    case 'construct':
      return lowerConstruct(cx, expr, hint);
    case 'closure':
      return lowerClosure(cx, expr, hint);
    case 'await':
      return lowerAwait(cx, expr, hint);
    case 'block':
      return lowerBlock(cx, expr, hint);
    case 'if':
      return lowerIf(cx, expr, hint);
    case 'match':
      return lowerMatch(cx, expr, hint);
    case 'loop':
      return lowerLoop(cx, expr, hint);
    case 'break':
    case 'continue':
    case 'return':
      return lowerJump(cx, expr);
    default: {
      if (!isPlace(expr)) throw new Error(`a ${expr.kind} expression has no value`);
      const place = lowerPlace(cx, expr, false);
      cx.scopes.moveOut(place, type);
      return read(cx, place, cx.sizeOf(type), hint);
    }
  }
}

/** `mutable` says whether the place may be written, or borrowed mutably. */
export function lowerPlace(cx: Context, expr: Expr, mutable: boolean): Place {
  if (!cx.code.reachable) return NOTHING;
  switch (expr.kind) {
    case 'local':
      return cx.locals.get(expr.local) as Place;
    case 'upvar':
      return cx.upvars[expr.index];
    case 'static':
      if (expr.def.mutable) cx.code.emit(Op.Step);
      return slotPlace(cx.linker.constants.addressOf(expr.def), 'changing');
    case 'field': {
      const base = lowerPlace(cx, expr.base, mutable);
      return project(base, cx.layouts.fieldsOf(cx.typeOf(expr.base))[expr.index].offset);
    }
    case 'index': {
      const base = lowerPlace(cx, expr.base, mutable);
      const index = slotOf(cx, lowerValue(cx, expr.index, null));
      cx.locate(expr.span);
      cx.code.emit(Op.CheckBounds, 0, index, lengthSlot(cx, base, cx.typeOf(expr.base)));
      return elementAt(cx, base, index, cx.sizeOf(cx.typeOf(expr)));
    }
    case 'deref':
      return dereference(cx, lowerValue(cx, expr.operand, null), cx.typeOf(expr));
    default:
      return lowerTemporary(cx, expr, mutable);
  }
}

function lowerBorrow(cx: Context, { operand, mutable }: ExprOf<'borrow'>): Operand {
  const isPromoted = !mutable && !cx.isInitializer && isPromotable(cx, operand);
  const place = isPromoted
    ? constant(cx.linker.constants.promote(cx, operand))
    : lowerPlace(cx, operand, mutable);
  return borrow(cx, place, cx.typeOf(operand));
}

function lowerAssign(cx: Context, { target, value, span }: ExprOf<'assign'>): Operand {
  const type = cx.typeOf(target);
  const size = cx.sizeOf(type);
  const isPlain = isInert(target) && !needsDrop(type) && size === 1;
  const operand = isPlain ? lowerValue(cx, value, null) : lowerOperand(cx, value);
  const place = lowerPlace(cx, target, true);
  cx.locate(span);
  cx.scopes.replace(cx, place, type);
  write(cx, place, operand, size);
  return NOTHING;
}

function lowerAssignOp(cx: Context, { operator, target, value, span }: ExprOf<'assignOp'>): Operand {
  const type = cx.typeOf(target);
  const size = cx.sizeOf(type);
  const right = slotOf(cx, isInert(target) ? lowerValue(cx, value, null) : lowerOperand(cx, value));
  const place = lowerPlace(cx, target, true);
  cx.locate(span);
  let current = slotOf(cx, read(cx, place, size));
  // A `static mut` is read and written in two steps, so that an interrupt can lose an update.
  const isStatic = place.kind === 'slot' && place.slot >= 0;
  if (isStatic) current = copyTo(cx, cx.allocate(type), place, size).slot;
  arithmetic(cx, operator, type, cx.typeOf(value), current, current, right);
  if (isStatic && cx.isUser) cx.code.emit(Op.Step);
  write(cx, place, slotPlace(current), size);
  return NOTHING;
}
