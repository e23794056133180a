/** Makes the nodes of the typed tree that stand for what Rust leaves unwritten. */
import type { Span } from '../../base/diagnostic';
import type { FnDef, VariantDef } from '../resolve/definitions';
import type { Expr, ExprOf, Local, Pattern, Statement } from '../typed/tree';
import { signatureOf } from '../types/signatures';
import { shallow } from '../types/table';
import { ERROR, fnItemType, refType, UNIT, type Type } from '../types/type';
import type { Context } from './context';

export function errorExpr(span: Span): Expr {
  return { kind: 'error', type: ERROR, span };
}

export function unitExpr(span: Span): Expr {
  return { kind: 'tuple', elements: [], type: UNIT, span };
}

export function localExpr(local: Local, span: Span): Expr {
  return { kind: 'local', local, type: local.type, span };
}

export function functionExpr(def: FnDef, args: readonly Type[], span: Span): Expr {
  return { kind: 'function', type: fnItemType(def, args), span };
}

export function borrowExpr(operand: Expr, mutable: boolean): ExprOf<'borrow'> {
  return {
    kind: 'borrow',
    operand,
    mutable,
    written: false,
    type: refType(operand.type, mutable),
    span: operand.span,
  };
}

/** Of an operand that is known to be a reference or raw pointer. */
export function derefExpr(operand: Expr, span = operand.span): ExprOf<'deref'> {
  return { kind: 'deref', operand, type: shallow(operand.type).args[0] ?? ERROR, span };
}

export function blockExpr(statements: Statement[], tail: Expr, span: Span): Expr {
  return { kind: 'block', statements, tail, label: null, type: tail.type, span };
}

export function constructExpr(variant: VariantDef, values: Expr[], type: Type, span: Span): Expr {
  const fields = values.map((value, index) => ({ index, value }));
  return { kind: 'construct', variant, fields, base: null, type, span };
}

/** Obliges `generics` to meet the function's bounds. `args` must have the right types already. */
export function callExpr(
  context: Context,
  def: FnDef,
  generics: readonly Type[],
  args: Expr[],
  span: Span,
): ExprOf<'call'> {
  context.require(def, generics, span);
  const type = context.instantiate(signatureOf(def).result, generics, span);
  return { kind: 'call', callee: functionExpr(def, generics, span), args, type, span };
}

export function bindingPattern(local: Local): Pattern {
  return { kind: 'binding', local, mode: 'value', subpattern: null, type: local.type, span: local.span };
}

export function variantPattern(variant: VariantDef, patterns: Pattern[], type: Type, span: Span): Pattern {
  return {
    kind: 'fields',
    variant,
    fields: patterns.map((pattern, index) => ({ index, pattern })),
    type,
    span,
  };
}

export function letStatement(pattern: Pattern, value: Expr, span: Span): Statement {
  return { kind: 'let', pattern, value, otherwise: null, span };
}

export function failedPattern(span: Span): Pattern {
  return { kind: 'wild', type: ERROR, span };
}
