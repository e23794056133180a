/** Where rustc says that a value is returned. */

import type { Span } from '../../../../base/diagnostic';
import { closureOf, RETURN_PLACE, type Body } from '../../../mir/body';
import { forEachUseIn } from '../../../mir/visit';
import { memoize } from '../../../resolve/memoize';
import type { Expr, ExprOf } from '../../../typed/tree';

export function firstReturn(body: Body): Span {
  let first: Span | undefined;
  forEachUseIn(body, ({ local }, use, span) => {
    if (local === RETURN_PLACE && use === 'store') first ??= span;
  });
  return first ?? body.owner.span;
}

/** A block is coerced to the result's type by itself. Where a later arm is not, rustc finds a common type for all. */
function mergesArms({ arms }: ExprOf<'match'>): boolean {
  return arms.slice(1).some(({ body }) => !['block', 'if', 'neverToAny'].includes(body.kind));
}

/** rustc borrows again a reference that is mutable or merged, and so blames the whole of its `match` or `if`. */
const reborrowedBranches = memoize((body: Body): Map<Span, Span> => {
  const wholes = new Map<Span, Span>();
  function visit(expr: Expr | null, whole: Span | null): void {
    if (expr?.type.kind !== 'ref') return;
    if (expr.kind === 'block') visit(expr.tail, whole);
    else if (expr.kind === 'match' || expr.kind === 'if') {
      const isReborrowed = expr.type.mutable || (expr.kind === 'match' && mergesArms(expr));
      const branches =
        expr.kind === 'if' ? [expr.consequent, expr.alternative] : expr.arms.map((arm) => arm.body);
      for (const branch of branches) visit(branch, whole ?? (isReborrowed ? expr.span : null));
    } else if (whole) wholes.set(expr.span, whole);
  }
  const { owner } = body;
  visit((closureOf(body) ?? owner.crate.providers.checkedBodyOf(owner)).body.value, null);
  return wholes;
});

/** For the expression at `span`, whose value is the body's result. */
export function returnSpan(body: Body, span: Span): Span {
  return reborrowedBranches(body).get(span) ?? span;
}
