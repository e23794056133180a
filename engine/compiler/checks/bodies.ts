/** The rules for a body that can wait until its types are known. */
import { fnSyntax, isVisible, type BodyOwner } from '../resolve/definitions';
import type { Expr } from '../typed/tree';
import { forEachExpr, isPlace, matchesOf } from '../typed/walk';
import { isUnsized } from '../types/table';
import { identityArgs } from '../types/generics';
import { printType } from '../types/print';
import { lacksSize, requireSize } from './bounds';
import { checkConstOperations } from './constants';
import { messages } from './messages';
import { checkDynTypes, checkWellFormed } from './well-formed';
import { hasDropImpl } from '../types/instances';
import { lang } from '../resolve/lang';
import type { Type } from '../types/type';
import { isInProgram } from '../../base/source-map';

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
    if (expr.kind === 'unsize' && expr.type.kind === 'ref' && expr.operand.type.args[0].kind === 'param')
      requireSize(expr.operand.type.args[0], def, expr.span);
    if (expr.kind === 'cast' && expr.operand.type.kind === 'adt' && hasDropImpl(expr.operand.type))
      crate.error(expr.span, messages.castOfDropEnum({ type: printType(expr.operand.type) }));
    if (expr.type.kind === 'fnItem' && expr.type.def.parent === lang.drop)
      crate.error(expr.span, messages.destructorAsValue());
    if (expr.kind === 'call' && isHidden(expr.type, def) && isInProgram(expr.span))
      crate.error(expr.span, messages.privateType({ type: printType(expr.type) }));
    if (!isFirstError) return;
    if (expr.kind === 'function' && expr.path && crate.errorCount === 0)
      checkDynTypes(expr.type, def, expr.span);
    if (expr.kind === 'unsize' && crate.errorCount === 0) checkDynTypes(expr.type, def, expr.span);
    for (const { pattern, value } of expr.kind === 'block' ? matchesOf(expr) : []) {
      if (!value || value.annotation || (pattern.kind === 'binding' && pattern.local.annotation))
        checkWellFormed(pattern.type, def, pattern.span);
      if (pattern.kind === 'binding') requireSize(pattern.local.type, def, pattern.span);
    }
  }
  forEachExpr(body.value, visit);
  if (def.kind !== 'fn' || fnSyntax(def)?.const) checkConstOperations(def, body.value);
}

/** A private type stays out of reach even where a public function returns it. */
function isHidden(type: Type, { module }: BodyOwner): boolean {
  return type.kind === 'adt' && type.def.crate.isUser && !isVisible(type.def, module);
}

/** The library's other functions are trusted, as they need not say `?Sized` wherever the real ones do. */
const SIZED_IN_CORE = new Set(['size_of', 'align_of', 'swap', 'replace', 'drop', 'forget']);

function checkSizes(owner: BodyOwner, { callee, args, span }: Expr & { kind: 'call' }): void {
  if (callee.type.kind !== 'fnItem' || owner.crate.mayLackTraits) return;
  const { def } = callee.type;
  const moved = args.find(({ type }) => isUnsized(type));
  const hasRealBounds =
    def.crate.isUser || (def.module.name === 'mem' && !def.parent && SIZED_IN_CORE.has(def.name));
  if (!hasRealBounds) return;
  if (moved) {
    const message = messages.movesUnsized(
      { type: printType(moved.type) },
      fnSyntax(def)?.hasSelf ? 'E0161' : 'E0277',
    );
    return owner.crate.error(moved.span, message);
  }

  for (const [index, type] of callee.type.args.entries())
    if (lacksSize(type, owner) && !(def.crate.isUser && lacksSize(identityArgs(def)[index], def)))
      requireSize(type, owner, span);
}
