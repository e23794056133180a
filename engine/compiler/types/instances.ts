/** Questions about concrete types, as the back end asks them. */
import { Refusal } from '../../base/diagnostic';
import { membersOf } from '../resolve/declare';
import { fnSyntax, type ConstDef, type FnDef, type TraitDef } from '../resolve/definitions';
import { lang, methodOf } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import type { Expr, Instance } from '../typed/tree';
import { componentTypes } from './builtin';
import { evaluate } from './goals';
import { traitImpls } from './impls';
import { START_OF_FILE } from './limits';
import { messages } from './messages';
import { implementing } from './predicates';
import { printType } from './print';
import { declaredFieldTypes } from './signatures';
import { Solver } from './solver';
import { HAS_ERROR, HAS_OPAQUE, HAS_PROJECTION, instantiate, type Type, type TypeOf } from './type';

const revealed = memoize((type: Type): Type => new Solver(START_OF_FILE, null).settled(type));

/** Puts concrete `args` in the place of generic parameters, and leaves no projection or opaque type. */
export function substitute(type: Type, args: readonly Type[]): Type {
  const instantiated = instantiate(type, args);
  return instantiated.flags & (HAS_PROJECTION | HAS_OPAQUE) ? revealed(instantiated) : instantiated;
}

/** The impl's own version of a trait's member, or the trait's default. Null if no written impl applies. */
export function resolveMember<Member extends FnDef | ConstDef>(
  def: Member,
  trait: TraitDef,
  args: readonly Type[],
): { def: Member; args: readonly Type[] } | null {
  if (trait === lang.asyncFnOnce && isLending(args[0])) return { def: lang.callLending as Member, args };
  const solver = new Solver(START_OF_FILE, null);
  const { parentCount } = def.generics;
  const selection = solver.select({ trait, args: args.slice(0, parentCount) });
  if (selection === 'fails' || selection === 'ambiguous') {
    throw new Error(`selecting ${trait.name} for ${args.map(printType).join(', ')} ${selection}`);
  }
  if (selection.source !== 'impl') return null;
  const own = membersOf(selection.impl).values.get(def.name);
  if (!own) return { def, args };
  if (selection.args.some((arg) => solver.variablesIn(arg).length > 0)) evaluate(solver, selection.nested);
  return {
    def: own as Member,
    args: [...selection.args.map((arg) => solver.resolve(arg)), ...args.slice(parentCount)],
  };
}

export function resolveInstance(def: FnDef, args: readonly Type[]): Instance {
  const trait = def.parent;
  if (trait?.kind !== 'trait') return { kind: 'function', def, args };
  const member = resolveMember(def, trait, args);
  if (member) return { kind: 'function', ...member };
  const [self] = args;
  if (self.kind === 'dyn') return { kind: 'virtual', def, args };
  if (fnSyntax(def)?.body) return { kind: 'function', def, args };
  if (trait === lang.future) return { kind: 'resume', coroutine: self };
  if (trait === lang.clone)
    return {
      kind: (self.kind !== 'closure' && self.kind !== 'tuple') || isCopy(self) ? 'copy' : 'cloneShim',
      type: self,
    };
  // A call by value drops the closure at once, which would leave its future dangling.
  if (trait === lang.fnOnce && isLending(self)) {
    throw new Refusal({
      severity: 'unsupported',
      span: self.def.span,
      message: messages.lendingClosure(),
      help: messages.lendingClosureHelp(),
    });
  }
  return { kind: 'callShim', callee: self, byValue: trait === lang.fnOnce };
}

/** Whether it is an async closure whose future borrows what the closure holds. */
function isLending(type: Type): type is TypeOf<'closure'> {
  if (type.kind !== 'closure') return false;
  const { value } = type.def.body;
  const isOwnCapture = (place: Expr): boolean =>
    place.kind === 'field' ? isOwnCapture(place.base) : place.kind === 'upvar';
  return (
    value.kind === 'closure' &&
    value.captures.some((capture) => capture.kind === 'borrow' && isOwnCapture(capture.operand))
  );
}

export function resolveConst(def: ConstDef, args: readonly Type[]): { def: ConstDef; args: readonly Type[] } {
  const isMember = def.parent?.kind === 'trait' && def.type;
  return (isMember && resolveMember(def, def.parent as TraitDef, args)) || { def, args };
}

export function implementsTrait(trait: TraitDef, args: readonly Type[]): boolean {
  if (args.some((arg) => arg.flags & HAS_ERROR)) return false;
  return evaluate(new Solver(START_OF_FILE, null), [implementing(trait, ...args)]) === 'holds';
}

export const isCopy = memoize((type: Type): boolean => implementsTrait(lang.copy, [type]));

export function hasDropImpl(type: Type): boolean {
  return type.kind === 'adt' && traitImpls(implementing(lang.drop, type), null).length > 0;
}

/** The type's own `Drop::drop`, not that of its fields. */
export function dropImpl(type: Type): { def: FnDef; args: readonly Type[] } | null {
  return hasDropImpl(type) ? resolveMember(methodOf(lang.drop, 'drop'), lang.drop, [type]) : null;
}

/** Of a struct, one variant of an enum, a tuple, or the captures of a closure or coroutine. */
export function fieldTypes(type: Type, variantIndex = 0): Type[] {
  if (type.kind !== 'adt') return componentTypes(type).map((component) => substitute(component, []));
  return declaredFieldTypes(type.def.variants[variantIndex]).map((field) => substitute(field, type.args));
}
