/** How long a value lives that is used as a place: to the end of its statement or block, or for good. */
import { lang } from '../queries';
import type { Expr, Pattern } from '../typed';
import type { Type } from '../types/type';
import type { Slot } from '../vm/instructions';
import { dropImplOf } from './cached';
import type { Context } from './context';
import { lowerInto, lowerValue } from './expressions';
import { hasInteriorMutability, needsDrop } from './layout';
import { calleeOf, displayName } from './names';
import { copyTo, slotPlace, type Operand, type Place } from './places';
import { placeOf } from './scopes';
import { childrenOf, isPlace, somePattern } from '../walk';

/** The functions of `core` whose calls rustc promotes, as it does no other. */
const PROMOTABLE_CALLS = new Set([
  'RawWakerVTable::new',
  'RawWaker::new',
  'null',
  'null_mut',
  'size_of',
  'align_of',
]);

/** Lowers a value in a scope of its own. It ends up in `hint`, if there is one. */
export function inScope(cx: Context, type: Type, hint: Slot | null, lower: () => Operand): Operand {
  const size = cx.sizeOf(type);
  cx.scopes.enter();
  let result = lower();
  const isExposed =
    result.kind === 'slot' && result.stability !== 'owned' && !cx.image.isConstant(result.slot);
  if (hint !== null || (isExposed && cx.scopes.mayDrop())) {
    result = copyTo(cx, hint ?? cx.code.allocate(size), result, size);
  }
  cx.scopes.leave(cx, hint === null && size > 0);
  return result;
}

/**
 * Gives a value to the innermost scope. Where nothing could write to it, it stays where it is: that is how an
 * inlined function's parameters come to cost nothing.
 */
export function adopt(
  cx: Context,
  value: Operand,
  type: Type,
  mutable: boolean,
  name: string | null = null,
): Place {
  const isOwned = value.kind === 'slot' && value.stability === 'owned';
  const isStable = value.kind === 'address' || value.stability === 'stable';
  const isWatched = cx.isUser && name !== null;
  if (isStable && !mutable && !isWatched && !needsDrop(type) && !hasInteriorMutability(type)) {
    return value.kind === 'slot' ? slotPlace(value.slot, 'stable') : value;
  }
  const { slot } = isOwned ? value : copyTo(cx, cx.allocate(type), value, cx.sizeOf(type));
  return placeOf(cx.scopes.own(cx, type, slot, name), mutable ? 'changing' : 'stable');
}

export function lowerTemporary(cx: Context, expr: Expr, mutable: boolean): Place {
  const type = cx.typeOf(expr);
  if (cx.isInitializer) {
    const address = cx.image.allocateStatic(cx.sizeOf(type));
    lowerInto(cx, expr, address);
    return slotPlace(address, 'changing');
  }
  const extended = cx.extended.get(expr);
  if (!extended) return adopt(cx, lowerValue(cx, expr, null), type, mutable);
  lowerInto(cx, expr, extended.slot);
  cx.scopes.setLive(extended, true);
  return placeOf(extended);
}

/** Declares, in the innermost scope, the temporaries that a `let` keeps alive. Says whether there are any. */
export function extendTemporaries(cx: Context, pattern: Pattern, value: Expr): boolean {
  if (cx.isInitializer) return false;
  let found = false;

  function keep(place: Expr): void {
    const inner = isPlace(place) ? placeUnder(place) : null;
    if (inner) return keep(inner);
    if (isPlace(place)) return;
    if (place.kind === 'borrow') return keep(place.operand);
    search(place);
    const type = cx.typeOf(place);
    cx.extended.set(place, cx.scopes.declare(cx, type, cx.allocate(type)));
    found = true;
  }

  function search(expr: Expr | null): void {
    switch (expr?.kind) {
      case 'borrow':
        if (expr.written)
          return !expr.mutable && isPromotable(cx, expr.operand) ? undefined : keep(expr.operand);
        return search(expr.operand);
      case 'deref':
        return search(placeUnder(expr));
      case 'cast':
      case 'unsize':
      case 'tuple':
      case 'array':
      case 'construct':
        return childrenOf(expr).forEach(search);
      case 'block':
        return search(expr.tail);
      case 'if':
        return [expr.consequent, expr.alternative].forEach(search);
      case 'match':
        return expr.arms.forEach((arm) => search(arm.body));
    }
  }

  if (somePattern(pattern, (part) => part.kind === 'binding' && part.mode !== 'value')) keep(value);
  else search(value);
  return found;
}

/** What a place is a projection of, as it was written: an overloaded `*` or `[]` is seen through. */
function placeUnder(place: Expr): Expr | null {
  if (place.kind === 'field' || place.kind === 'index') return place.base;
  if (place.kind !== 'deref') return null;
  const { operand } = place;
  if (operand.kind !== 'call' || operand.callee.type.kind !== 'fnItem') return operand;
  const trait = operand.callee.type.def.parent;
  const isOverload = [lang.deref, lang.derefMut, lang.index, lang.indexMut].some((known) => known === trait);
  let receiver = operand.args[0];
  if (isOverload && receiver.kind === 'unsize') receiver = receiver.operand;
  return isOverload && receiver.kind === 'borrow' && !receiver.written ? receiver.operand : operand;
}

/** Whether a shared borrow of this is `'static`, since rustc works it out at compile time. */
export function isPromotable(cx: Context, expr: Expr): boolean {
  switch (expr.kind) {
    case 'integer':
    case 'float':
    case 'string':
    case 'bytes':
    case 'function':
    case 'constParam':
      return true;
    case 'const':
      return !needsDrop(cx.typeOf(expr)) && !hasInteriorMutability(cx.typeOf(expr));
    case 'construct':
      if (expr.variant.adt === lang.unsafeCell || dropImplOf(cx.typeOf(expr))) return false;
      break;
    case 'borrow':
      if (expr.mutable) return false;
      if (expr.operand.kind === 'static') return true;
      return isPromotable(cx, expr.operand.kind === 'deref' ? expr.operand.operand : expr.operand);
    case 'binary':
      if ((expr.operator === '/' || expr.operator === '%') && expr.right.kind !== 'integer') return false;
      break;
    case 'index':
      if (expr.index.kind !== 'integer') return false;
      break;
    case 'field':
    case 'unary':
    case 'cast':
    case 'unsize':
    case 'reify':
    case 'tuple':
    case 'array':
    case 'repeat':
      break;
    case 'call': {
      const callee = calleeOf(expr);
      if (!callee || callee.crate.name !== 'core' || !PROMOTABLE_CALLS.has(displayName(callee))) return false;
      break;
    }
    case 'closure':
      return expr.def.kind !== 'coroutine' && expr.captures.length === 0;
    default:
      return false;
  }
  return childrenOf(expr).every((child) => isPromotable(cx, child));
}
