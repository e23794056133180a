/** How long a value lives that is used as a place: to the end of its statement or block, or for good. */

import { displayName, hasAttribute } from '../../resolve/definitions';
import { lang } from '../../resolve/lang';
import type { Expr, Pattern } from '../../typed/tree';
import { hasDropImpl, resolveConst } from '../../types/instances';
import { bodyOf } from '../../infer/body';
import { HAS_PARAM, refType } from '../../types/type';
import { calleeOf, childrenOf, isPlace, subpatternsOf } from '../../typed/walk';
import type { TypingEnv } from '../typing-env';
import type { Builder, Scope } from './builder';

/** Notes the temporaries in a `let` that last as long as `scope`. A constant has neither a pattern nor a scope. */
export function extendTemporaries(
  builder: Builder,
  pattern: Pattern | null,
  value: Expr,
  scope: Scope | null,
): void {
  function keep(place: Expr): void {
    builder.extended.set(place, scope);
    const inner = place.kind === 'borrow' ? place.operand : placeUnder(place);
    if (inner) keep(inner);
  }

  function search(expr: Expr | null): void {
    switch (expr?.kind) {
      case 'borrow':
        if (expr.written) keep(expr.operand);
        return search(expr.operand);
      case 'deref':
        // Only one that a coercion has added, which has the span of its operand.
        return expr.span.start === expr.operand.span.start ? search(placeUnder(expr)) : undefined;
      case 'cast':
      case 'unsize':
      case 'tuple':
      case 'array':
      case 'construct':
        return childrenOf(expr).forEach(search);
      case 'call': {
        const callee = calleeOf(expr);
        if (callee?.syntax.kind === 'variant') return expr.args.forEach(search);
        if (!callee || callee.crate.isUser || !hasAttribute(callee, 'extends_temporaries')) return;
        return [...expr.args, ...expr.args.map(formatArgumentsIn)].forEach(search);
      }
      case 'block':
        return search(expr.tail);
      case 'if':
        return [expr.consequent, expr.alternative].forEach(search);
      case 'match':
        return expr.arms.forEach((arm) => search(arm.body));
    }
  }

  if (pattern && isExtending(pattern)) keep(value);
  search(value);
}

/** Whether a `ref` in it borrows from the value itself, and not from what that points at. */
function isExtending(pattern: Pattern): boolean {
  if (pattern.kind === 'binding') return pattern.mode !== 'value';
  return pattern.kind !== 'deref' && subpatternsOf(pattern).some(isExtending);
}

/** The tuple of `&match (&a, &b) { __arguments => [..] }`, which `format_args!` writes to use its arguments out of order. */
function formatArgumentsIn(expr: Expr): Expr | null {
  if (expr.kind === 'unsize' || expr.kind === 'borrow') return formatArgumentsIn(expr.operand);
  const pattern = expr.kind === 'match' && expr.arms.at(0)?.pattern;
  return pattern && pattern.kind === 'binding' && pattern.local.name === '__arguments'
    ? expr.scrutinee
    : null;
}

/** What a place is a projection of, as it was written: an overloaded `*` or `[]` is seen through. */
function placeUnder(place: Expr): Expr | null {
  if (place.kind === 'field' || place.kind === 'index') return place.base;
  if (place.kind !== 'deref') return null;
  const { operand } = place;
  const trait = calleeOf(operand)?.parent;
  const isOverload = [lang.deref, lang.derefMut, lang.index, lang.indexMut].some((known) => known === trait);
  let receiver = operand.kind === 'call' && isOverload ? operand.args[0] : operand;
  if (receiver.kind === 'unsize') receiver = receiver.operand;
  return receiver.kind === 'borrow' && !receiver.written ? receiver.operand : operand;
}

/** The functions of `core` whose calls rustc promotes, as it does no other. */
const PROMOTABLE_CALLS = new Set([
  'RawWakerVTable::new',
  'RawWaker::new',
  'RangeInclusive::new',
  'null',
  'null_mut',
  'size_of',
  'align_of',
]);

/** Whether a shared borrow of this is `'static`, since rustc works it out at compile time. */
export function isPromotable(builder: Builder, expr: Expr): boolean {
  return isConstant(builder.env, expr, builder.isInitializer);
}

/** For a shared borrow of a part of a constant, as in `&TABLE[i]`: the same place, in the constant made `'static`. */
export function inPromoted(builder: Builder, place: Expr): Expr {
  if (place.kind === 'field' || place.kind === 'index') {
    const base = inPromoted(builder, place.base);
    return base === place.base ? place : { ...place, base };
  }
  if (isPlace(place) || !isPromotable(builder, place)) return place;
  const { type, span } = place;
  const operand: Expr = {
    kind: 'borrow',
    operand: place,
    mutable: false,
    written: false,
    type: refType(type, false),
    span,
  };
  return { kind: 'deref', operand, type, span };
}

function isConstant(env: TypingEnv, expr: Expr, isInInitializer: boolean): boolean {
  const isInert = (): boolean => !env.mayNeedDrop(expr.type) && !env.mayHoldCell(expr.type);
  switch (expr.kind) {
    case 'integer':
    case 'float':
    case 'string':
    case 'bytes':
    case 'function':
    case 'constParam':
      return true;
    case 'const': {
      if (isInert()) return true;
      // As in rustc, the value may be harmless where its type is not: the `None` of an `Option<Cell<u8>>`.
      if (expr.def.parent?.kind === 'trait' || expr.args.some(({ flags }) => flags & HAS_PARAM)) return false;
      const { value } = bodyOf(resolveConst(expr.def, expr.args).def);
      return value.kind === 'construct' && value.fields.length === 0 && isConstant(env, value, true);
    }
    case 'construct':
      if (expr.variant.adt === lang.unsafeCell || hasDropImpl(expr.type)) return false;
      break;
    case 'borrow':
      if (expr.mutable || expr.type.kind !== 'ref') return false;
      if (expr.operand.kind === 'static') return !expr.operand.def.mutable;
      if (expr.operand.kind !== 'deref') break;
      return (
        expr.operand.operand.type.kind === 'ref' && isConstant(env, expr.operand.operand, isInInitializer)
      );
    case 'binary':
      if ((expr.operator === '/' || expr.operator === '%') && expr.type.kind === 'int')
        if (expr.right.kind !== 'integer' || expr.right.value === 0n) return false;
      break;
    case 'index':
      if (expr.index.kind !== 'integer' || expr.base.type.kind !== 'array') return false;
      break;
    case 'cast':
      if (expr.operand.type.kind === 'pointer' && expr.type.kind === 'int') return false;
      break;
    case 'field':
    case 'unary':
    case 'unsize':
    case 'reify':
    case 'tuple':
    case 'array':
    case 'repeat':
      break;
    case 'block':
      if (expr.statements.length > 0 || !expr.tail || isPlace(expr.tail)) return false;
      break;
    case 'call': {
      const callee = calleeOf(expr);
      if (callee?.syntax.kind === 'variant' && !hasDropImpl(expr.type)) break;
      const isListed =
        callee?.crate.name === 'core' &&
        (PROMOTABLE_CALLS.has(displayName(callee)) || /^m(in|ax)_value$/.test(callee.name));
      if (!callee || !(isListed || (isInInitializer && isInert()))) return false;
      break;
    }
    case 'closure':
      return expr.def.kind !== 'coroutine' && expr.captures.length === 0;
    default:
      return false;
  }
  return childrenOf(expr).every((child) => isConstant(env, child, isInInitializer));
}
