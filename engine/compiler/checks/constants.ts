/** What may be done at compile time: in a constant, a static, a `const` block or a `const fn`. */
import type { Body, Statement } from '../mir/body';
import { builtMirOf, runtimeMirOf } from '../mir/transform/queries';
import { typingEnvOf } from '../mir/typing-env';
import type { BodyOwner } from '../resolve/definitions';
import { isBox, lang } from '../resolve/lang';
import type { Expr } from '../typed/tree';
import { calleeOf, forEachExpr } from '../typed/walk';
import { componentTypes } from '../types/builtin';
import { hasDropImpl } from '../types/instances';
import { printType } from '../types/print';
import type { Type } from '../types/type';
import { messages } from './messages';

export function checkConstOperations(def: BodyOwner, value: Expr): void {
  forEachExpr(value, (expr) => {
    checkImplicitCall(def, expr);
    const isAddress = expr.kind === 'cast' && ['pointer', 'fnPointer'].includes(expr.operand.type.kind);
    if (isAddress && expr.type.kind === 'int') def.crate.error(expr.span, messages.addressInConst());
    if (expr.type.kind === 'coroutine' && expr.kind === 'closure' && !(def.kind === 'fn' && def.isAsync))
      def.crate.error(expr.span, messages.asyncInConst());
  });
}

/** The body must have passed the borrow checker. */
export function checkConstMir(def: BodyOwner, value: Expr): void {
  if (isPlainValue(value)) return;
  for (const { statements } of runtimeMirOf(def).blocks)
    for (const statement of statements) checkDrop(runtimeMirOf(def), statement);
  if (def.kind === 'fn') return;
  for (const { statements } of builtMirOf(def).blocks)
    for (const statement of statements) checkLastingBorrow(builtMirOf(def), statement);
}

function isPlainValue({ kind }: Expr): boolean {
  return kind === 'integer' || kind === 'float' || kind === 'string';
}

/** An operator, `for` or `?` that calls a trait's method. A call that is written out is checked with its arguments. */
function checkImplicitCall({ crate }: BodyOwner, expr: Expr): void {
  if (expr.kind !== 'call') return;
  const callee = calleeOf(expr);
  const self = expr.callee.type.args.at(0);
  const isOverloaded =
    callee?.parent?.kind === 'trait' &&
    ['adt', 'param', 'closure', 'ref', 'str', 'tuple'].includes(self!.kind);
  if (isOverloaded || expr.callee.type.kind === 'fnPointer')
    crate.error(
      expr.span,
      messages.implicitCallInConst({
        name:
          callee?.module.name === 'vec' && !callee.parent && callee.crate.isLibrary
            ? 'vec!'
            : (callee?.name ?? printType(expr.callee.type)),
      }),
    );
}

/** Whether every value of the type has a part for which `test` holds. rustc looks at which variant an enum has. */
function alwaysHolds(type: Type, test: (part: Type) => boolean): boolean {
  if (test(type)) return true;
  const isStruct = type.kind === 'adt' && type.def.kind === 'struct' && !type.def.isUnion;
  const isOpen = type.kind === 'tuple' || (isStruct && type.def !== lang.manuallyDrop);
  return isOpen && componentTypes(type).some((part) => alwaysHolds(part, test));
}

/** The library's other types may have a `Drop` that the real ones lack. */
function hasRealDestructor(type: Type): boolean {
  if (type.kind !== 'adt') return false;
  return type.def.crate.isUser
    ? hasDropImpl(type)
    : isBox(type) ||
        (['Vec', 'String', 'Rc', 'Arc'].includes(type.def.name) && type.def.crate.name === 'alloc');
}

function checkDrop(body: Body, statement: Statement): void {
  if (statement.kind !== 'dropIf') return;
  const { place } = statement;
  const env = typingEnvOf(body.owner);
  const isSure = (part: Type): boolean =>
    hasRealDestructor(part) || (part.kind === 'param' && !env.isCopy(part));
  const { span, variable } = body.locals[place.local];
  const isGiven =
    place.local <= body.argumentCount &&
    !variable?.mutable &&
    place.type.kind === 'adt' &&
    place.type.def === lang.option;
  if (alwaysHolds(isGiven ? place.type.args[0] : place.type, isSure))
    body.owner.crate.error(span, messages.dropInConst({ type: printType(place.type) }));
}

/** A temporary that lives on in the value of a constant must never change. */
function checkLastingBorrow({ owner, locals }: Body, statement: Statement): void {
  if (statement.kind !== 'assign' || statement.value.kind !== 'borrow') return;
  const { place, borrow } = statement.value;
  if (locals[place.local].kind !== 'eternal' || place.projection.some(({ kind }) => kind === 'deref')) return;
  const { type } = place;

  if (owner.kind === 'static' && owner.mutable) return;
  if (borrow === 'mutable' || borrow === 'twoPhase') {
    owner.crate.error(statement.span, messages.lastingMutableBorrow());
  } else if (alwaysHolds(type, (part) => part.kind === 'adt' && part.def === lang.unsafeCell)) {
    owner.crate.error(statement.span, messages.lastingCell(), { help: messages.lastingCellHelp() });
  }
}
