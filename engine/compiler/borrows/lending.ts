/** An async closure whose future borrows from the closure itself is only an `AsyncFn`, and no `Fn` or `FnMut`. */

import { bodyOf } from '../infer/body';
import type { BodyOwner } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import type { ClosureDef, Expr } from '../typed/tree';
import { forEachExpr } from '../typed/walk';
import { instantiateAll, predicatesOf } from '../types/predicates';
import { messages } from './messages';

function lends({ result, captures }: ClosureDef): boolean {
  if (result.kind !== 'coroutine' || !result.def.isLent) return false;
  // What lies behind a shared reference can be borrowed for longer than the closure is.
  return result.def.captures.some(
    (inner) =>
      inner.isByReference &&
      captures.some(
        (outer) =>
          outer.variable === inner.variable &&
          (outer.isByReference
            ? outer.type.kind === 'ref' && outer.type.mutable
            : !inner.fields.includes(null)),
      ),
  );
}

export function checkLending(owner: BodyOwner): void {
  function visit(expr: Expr): void {
    if (expr.kind === 'closure') forEachExpr(expr.def.body.value, visit);
    if (expr.kind !== 'call' || expr.callee.type.kind !== 'fnItem' || !expr.callee.type.def.crate.isUser)
      return;
    const { def, args } = expr.callee.type;
    for (const bound of instantiateAll(predicatesOf(def), args)) {
      if (bound.kind !== 'trait' || (bound.trait !== lang.fn && bound.trait !== lang.fnMut)) continue;
      const [self] = bound.args;
      if (self.kind === 'closure' && lends(self.def))
        owner.crate.error(self.def.span, messages.lendingClosure({ trait: bound.trait.name }));
    }
  }
  forEachExpr(bodyOf(owner).value, visit);
}
