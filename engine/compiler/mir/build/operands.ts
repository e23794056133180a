/** Expressions as places and as operands, and the temporaries that this takes. */

import type { Span } from '../../../base/diagnostic';
import type { Expr, ExprOf } from '../../typed/tree';
import { isUnsized } from '../../types/table';
import { pointerType, refType, USIZE, type Type } from '../../types/type';
import { isPlace } from '../../typed/walk';
import { project, type Constant, type Operand, type Place } from '../body';
import type { Builder } from './builder';

export function constant(value: Constant, type: Type, span: Span): Operand {
  return { kind: 'constant', value, type, span };
}

export function consume(builder: Builder, place: Place, span: Span): Operand {
  const { type } = place;
  return { kind: builder.env.isCopy(type) ? 'copy' : 'move', place, type, span };
}

function constantOf(expr: Expr): Constant | null {
  switch (expr.kind) {
    case 'integer':
    case 'float':
    case 'string':
    case 'bytes':
      return { kind: expr.kind, value: expr.value } as Constant;
    case 'function':
      return { kind: 'zeroSized' };
    case 'tuple':
      return expr.elements.length === 0 ? { kind: 'zeroSized' } : null;
    case 'const':
      return { kind: 'item', def: expr.def, args: expr.args };
    case 'constParam':
      return { kind: 'param', param: expr.param };
    default:
      return null;
  }
}

/** Whether evaluating it runs no code. */
function isInert(expr: Expr): boolean {
  if (expr.kind === 'field') return isInert(expr.base);
  if (expr.kind === 'deref') return isInert(expr.operand);
  return expr.kind === 'local' || expr.kind === 'upvar' || constantOf(expr) !== null;
}

export function lowerPlace(builder: Builder, expr: Expr): Place {
  const { type, span } = expr;
  switch (expr.kind) {
    case 'local':
      return builder.variables.get(expr.local) ?? builder.standInFor(expr.local);
    case 'upvar':
      return builder.upvars[expr.index];
    case 'static':
      return lowerStatic(builder, expr);
    case 'field':
      return project(lowerPlace(builder, expr.base), { kind: 'field', variant: 0, index: expr.index, type });
    case 'deref':
      return project(lowerPlace(builder, expr.operand), { kind: 'deref', type });
    case 'index': {
      const base = lowerPlace(builder, expr.base);
      const place = builder.newLocal('temporary', USIZE, expr.index.span);
      builder.into(expr.index, place);
      const length = builder.compute({ kind: 'length', place: base }, USIZE, span);
      builder.push({ kind: 'boundsCheck', index: consume(builder, place, span), length, span });
      return project(base, { kind: 'index', index: place.local, type });
    }
    default:
      return lowerTemporary(builder, expr);
  }
}

function lowerStatic(builder: Builder, { def, type, span }: ExprOf<'static'>): Place {
  if (def.mutable) builder.push({ kind: 'step', at: 'access', span });
  const pointer = builder.newLocal(
    'temporary',
    def.mutable ? pointerType(type, true) : refType(type, false),
    span,
  );
  builder.locals[pointer.local].static = def;
  builder.assign(
    pointer,
    { kind: 'use', operand: constant({ kind: 'static', def }, pointer.type, span) },
    span,
  );
  return project(pointer, { kind: 'deref', type });
}

/** A value that is used as a place. */
export function lowerTemporary(builder: Builder, expr: Expr): Place {
  const extended = builder.extended.get(expr);
  const scope = extended === undefined ? builder.temporaryScope : extended;
  const place = builder.newLocal(scope ? 'temporary' : 'eternal', expr.type, expr.span);
  if (scope) builder.startStorage(place, scope);
  builder.into(expr, place);
  if (scope) builder.scheduleDrop(place, scope);
  return place;
}

/** The operand may name a place, so no other code may run before it is used. */
export function lowerOperand(builder: Builder, expr: Expr): Operand {
  const value = constantOf(expr);
  if (value) return { kind: 'constant', value, type: expr.type, span: expr.span, path: expr.path };
  return isPlace(expr) ? consume(builder, lowerPlace(builder, expr), expr.span) : lowerHeld(builder, expr);
}

/** An operand that keeps its value while other code runs. If that leaves the innermost scope, it is dropped. */
export function lowerHeld(builder: Builder, expr: Expr): Operand {
  const { type, span } = expr;
  if (constantOf(expr) || isUnsized(type)) return lowerOperand(builder, expr);
  const place = builder.newLocal('temporary', type, span);
  const scope = builder.innermost;
  if (builder.env.mayNeedDrop(type)) builder.startStorage(place, scope);
  builder.into(expr, place);
  builder.scheduleDrop(place, scope);
  return { kind: 'move', place, type, span };
}

/** Evaluates operands in turn. `later` is what else runs before they are used. */
export function lowerOperands(
  builder: Builder,
  exprs: readonly Expr[],
  later: Expr | null = null,
): Operand[] {
  const lastActive = later && !isInert(later) ? exprs.length : exprs.findLastIndex((expr) => !isInert(expr));
  return exprs.map((expr, index) => (index < lastActive ? lowerHeld : lowerOperand)(builder, expr));
}
