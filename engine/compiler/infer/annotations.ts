/** Types have no lifetimes, so the typed tree keeps what the user wrote for the borrow checker to read. */
import type * as ast from '../syntax/ast';
import type { Annotation, Expr } from '../typed/tree';
import type { Context } from './context';

export function withPath(context: Context, expr: Expr, syntax: ast.Path): Expr {
  expr.path = { syntax, scope: context.scope };
  return expr;
}

/** Notes the type on each expression that gives the value. */
export function annotate(expr: Expr, annotation: Annotation): Expr {
  if (expr.kind === 'block' && expr.tail) annotate(expr.tail, annotation);
  else if (expr.kind === 'match') for (const { body } of expr.arms) annotate(body, annotation);
  else if (expr.kind === 'if' && expr.alternative)
    for (const branch of [expr.consequent, expr.alternative]) annotate(branch, annotation);
  else expr.annotation ??= annotation;
  return expr;
}
