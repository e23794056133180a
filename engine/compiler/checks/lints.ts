/** The last checks, on a body that has passed all the others: as in rustc, lints come after errors. */
import { isInProgram } from '../../base/source-map';
import { builtMirOf } from '../mir/transform/queries';
import { fnSyntax, type BodyOwner } from '../resolve/definitions';
import type { Expr } from '../typed/tree';
import { forEachExpr } from '../typed/walk';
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

/** The borrow that a method call makes of its receiver. An operator's callee has no span of its own. */
function receiverBorrow(expr: Expr): Expr | undefined {
  if (expr.kind !== 'call' || expr.callee.span.start <= expr.span.start) return undefined;
  const receiver = expr.args.at(0);
  return receiver?.kind === 'unsize' ? receiver.operand : receiver;
}

function checkStaticMutReference({ crate }: BodyOwner, expr: Expr): void {
  const borrow = expr.kind === 'borrow' && expr.written ? expr : receiverBorrow(expr);
  if (borrow?.kind !== 'borrow' || borrow.type.kind !== 'ref') return;
  let root = borrow.operand;
  while (root.kind === 'field') root = root.base;
  if (root.kind !== 'static' || !root.def.mutable || !isInProgram(root.span)) return;
  // `#[interrupt]` and its kind borrow a handler's statics where they are declared.
  if (root.span.start === root.def.span.start) return;
  const message = messages.staticMutReference({ name: root.def.name });
  crate.lint('static_mut_refs', root.span, message, { help: messages.staticMutReferenceHelp() });
}
