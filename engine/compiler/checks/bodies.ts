/** The rules for a body that can wait until its types are known. */
import { fnSyntax, type BodyOwner } from '../resolve/definitions';
import type { Expr } from '../typed/tree';
import { forEachExpr, isPlace, matchesOf } from '../typed/walk';
import { isUnsized } from '../types/table';
import { identityArgs } from '../types/generics';
import { printType } from '../types/print';
import { lacksSize, requireSize } from './bounds';
import { checkConstCalls } from './constants';
import { messages } from './messages';
import { checkDynTypes, checkWellFormed } from './well-formed';

export function checkBody(def: BodyOwner): void {
  const { crate } = def;
  const { body, hasErrors } = crate.providers.checkedBodyOf(def);
  if (hasErrors) return;
  // One that is named in a signature has been reported there.
  const isFirstError = crate.errorCount === 0;
  function visit(expr: Expr): void {
    if (expr.kind === 'closure') forEachExpr(expr.def.body.value, visit);
    if (expr.kind === 'const' && !expr.def.type) checkBody(expr.def);
    if (expr.kind === 'call') checkSizes(def, expr);
    if (expr.kind === 'borrow' && expr.written && expr.type.kind === 'pointer' && !isPlace(expr.operand))
      crate.error(expr.operand.span, messages.addressOfTemporary());
    if (!isFirstError) return;
    if (expr.kind === 'unsize' && crate.errorCount === 0) checkDynTypes(expr.type, def, expr.span);
    for (const { pattern, value } of expr.kind === 'block' ? matchesOf(expr) : []) {
      if (value) checkDynTypes(pattern.type, def, pattern.span);
      else checkWellFormed(pattern.type, def, pattern.span);
      if (pattern.kind === 'binding') requireSize(pattern.local.type, def, pattern.span);
    }
  }
  forEachExpr(body.value, visit);
  if (def.kind !== 'fn' || fnSyntax(def)?.const) checkConstCalls(def, body.value);
}

function checkSizes(owner: BodyOwner, { callee, args, span }: Expr & { kind: 'call' }): void {
  if (callee.type.kind !== 'fnItem' || owner.crate.mayLackTraits) return;
  const { def } = callee.type;
  const moved = args.find(({ type }) => isUnsized(type));
  if (moved && def.crate.isUser) {
    const message = messages.movesUnsized(
      { type: printType(moved.type) },
      fnSyntax(def)?.hasSelf ? 'E0161' : 'E0277',
    );
    return owner.crate.error(moved.span, message);
  }
  if (!def.crate.isUser) return;
  for (const [index, type] of callee.type.args.entries())
    if (lacksSize(type, owner) && !lacksSize(identityArgs(def)[index], def)) requireSize(type, owner, span);
}
