/** Where rustc says that a value is returned. */

import type { Span } from '../../../../base/diagnostic';
import { closureOf, RETURN_PLACE, type Body } from '../../../mir/body';
import { forEachUseIn } from '../../../mir/visit';
import { memoize } from '../../../resolve/memoize';
import type { Expr } from '../../../typed/tree';

export function firstReturn(body: Body): Span {
  let first: Span | undefined;
  forEachUseIn(body, ({ local }, use, span) => {
    if (local === RETURN_PLACE && use === 'store') first ??= span;
  });
  return first ?? body.owner.span;
}

/** rustc borrows again the reference that a `match` gives, or an `if` a mutable one, and so blames the whole of that. */
const reborrowedBranches = memoize((body: Body): Map<Span, Span> => {
  const wholes = new Map<Span, Span>();
  function visit(expr: Expr | null, whole: Span | null): void {
    if (expr?.type.kind !== 'ref') return;
    if (expr.kind === 'block') visit(expr.tail, whole);
    else if (expr.kind === 'match') for (const arm of expr.arms) visit(arm.body, whole ?? expr.span);
    else if (expr.kind === 'if') {
      for (const branch of [expr.consequent, expr.alternative])
        visit(branch, whole ?? (expr.type.mutable ? expr.span : null));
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
