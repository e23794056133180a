/** The last checks, on a body that has passed all the others: as in rustc, lints come after errors. */
import { isInProgram } from '../../base/source-map';
import { builtMirOf } from '../mir/transform/queries';
import { fnSyntax, type BodyOwner } from '../resolve/definitions';
import type { Expr, ExprOf } from '../typed/tree';
import { calleeOf, forEachExpr, matchesOf } from '../typed/walk';
import { signatureOf } from '../types/signatures';
import { checkConstMir } from './constants';
import { checkKnownPanics } from './known-panics';
import { messages } from './messages';

export function checkSoundBody(def: BodyOwner): void {
  if (def.kind === 'fn' && def.generated) return;
  const { value } = def.crate.providers.checkedBodyOf(def).body;
  if (def.kind !== 'fn' || fnSyntax(def)?.const) checkConstMir(def, value);
  // rustc does not look for known panics in a future.
  if (def.kind === 'fn' && !def.isAsync) checkKnownPanics(builtMirOf(def));
  const hasStaticMut = def.crate.definitions.some((other) => other.kind === 'static' && other.mutable);
  function visit(expr: Expr): void {
    if (expr.kind === 'closure') forEachExpr(expr.def.body.value, visit);
    checkStaticMutReference(def, expr);
  }
  if (hasStaticMut && def.crate.edition >= 2024) forEachExpr(value, visit);
}

/** The static that an expression is written as, or as a field of. What the compiler adds has its operand's span. */
function staticUnder(expr: Expr): ExprOf<'static'> | null {
  if (expr.kind === 'static') return expr;
  if (expr.kind === 'field') return staticUnder(expr.base);
  const inner = 'operand' in expr ? expr.operand : expr.kind === 'call' ? expr.args.at(0) : null;
  return inner?.span.start === expr.span.start && inner.span.end === expr.span.end
    ? staticUnder(inner)
    : null;
}

/** What it borrows with `&`, as a method's receiver, or with `let ref`. An operator's callee has no span of its own. */
function borrowedBy(expr: Expr): Expr[] {
  if (expr.kind === 'borrow') return expr.written && expr.type.kind === 'ref' ? [expr.operand] : [];
  if (expr.kind === 'call') {
    const method = expr.callee.span.start > expr.span.start && calleeOf(expr);
    return method && signatureOf(method).params.at(0)?.kind === 'ref' ? [expr.args[0]] : [];
  }
  return (expr.kind === 'block' ? matchesOf(expr) : []).flatMap(({ pattern, value }) =>
    pattern.kind === 'binding' && pattern.mode !== 'value' && value ? value : [],
  );
}

function checkStaticMutReference({ crate }: BodyOwner, expr: Expr): void {
  for (const root of borrowedBy(expr).map(staticUnder)) {
    if (!root?.def.mutable || !isInProgram(root.span)) continue;
    // `#[interrupt]` and its kind borrow a handler's statics where they are declared.
    if (root.span.start === root.def.span.start) continue;
    const message = messages.staticMutReference({ name: root.def.name });
    crate.lint('static_mut_refs', root.span, message, { help: messages.staticMutReferenceHelp() });
  }
}
