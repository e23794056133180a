/** What can be said for sure about types under the bounds of an item. */
import type { Span } from '../../base/diagnostic';
import type { RustcCode } from '../../base/message';
import type { GenericDef, GenericParam } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { componentTypes } from '../types/builtin';
import { newGoal, solve } from '../types/goals';
import {
  environmentOf,
  mapPredicate,
  predicatesOf,
  type Predicate,
  type TraitRef,
} from '../types/predicates';
import { printTrait, printType } from '../types/print';
import { Solver } from '../types/solver';
import { isUnsized, shallow } from '../types/table';
import { isAutoTrait, writtenBounds } from '../types/traits';
import { HAS_ERROR, HAS_PARAM, type Type } from '../types/type';
import { messages } from './messages';

export const solverOf = memoize((owner: GenericDef) => new Solver(owner.span, owner));

/** The definition as it would be with other bounds in place of its own. */
export function withBounds(def: GenericDef, predicates: Predicate[]): GenericDef {
  const copy = { ...def };
  predicatesOf.set(copy, predicates);
  return copy;
}

export function hasErrors(types: readonly Type[]): boolean {
  return types.some((type) => type.flags & HAS_ERROR);
}

/** Whether `test` holds for the type or anything in it. */
export function someType(type: Type, test: (part: Type) => boolean): boolean {
  return test(type) || type.args.some((arg) => someType(arg, test));
}

/** Leaves out projections: `T::Item` tells nothing of `T`. */
export function determines(type: Type, param: Type): boolean {
  return type === param || (type.kind !== 'projection' && type.args.some((arg) => determines(arg, param)));
}

export interface Unmet extends TraitRef {
  /** False if the real library may have an impl that ours lacks. */
  isSure: boolean;
  /** The trait is implemented, but an associated type is not the one asked for. */
  isMismatch: boolean;
}

/** The innermost reason why one of the predicates fails. */
export function firstUnmet(owner: GenericDef, predicates: Predicate[]): Unmet | null {
  if (predicates.length === 0 || owner.crate.mayLackTraits) return null;
  const solver = solverOf(owner);
  return solver.probe(() => {
    const all: Predicate[] = [];
    for (const predicate of predicates)
      all.push(mapPredicate(predicate, (type) => solver.normalize(type, all)));
    const failures: Predicate[] = [];
    const goals = all.map((predicate) => newGoal(predicate, null));
    solve(solver, goals, ({ predicate }) => failures.push(predicate));
    const failure = failures.find(({ kind }) => kind === 'trait') ?? failures.at(0);
    if (!failure) return null;
    const trait = failure.kind === 'trait' ? failure.trait : failure.def.parent;
    const args = failure.args.slice(0, trait.generics.params.length).map((arg) => solver.resolve(arg));
    const isMismatch = failure.kind === 'equals' && solver.select({ trait, args }) !== 'fails';
    const self = shallow(args[0]);
    const isOwn = self.kind === 'param' || (self.kind === 'adt' && self.def.crate.isUser);
    const isNumberAsStream = self.kind === 'int' && (trait === lang.iterator || trait === lang.future);
    const isSure =
      isMismatch ||
      isNumberAsStream ||
      isOwn ||
      trait.crate.isUser ||
      trait === lang.copy ||
      isAutoTrait(trait);
    return { trait, args, isSure, isMismatch };
  });
}

export function reportUnmet({ crate }: GenericDef, unmet: Unmet, span: Span, code?: RustcCode): void {
  const names = { type: printType(unmet.args[0]), trait: printTrait(unmet) };
  if (!unmet.isSure) crate.unsupported(span, messages.boundNotInLibrary(names));
  else
    crate.error(span, (unmet.isMismatch ? messages.wrongAssociatedType : messages.unmetBound)(names, code));
}

/** Marked `?Sized`, or a trait's `Self`. */
export function isRelaxed(param: GenericParam, owner: GenericDef): boolean {
  return param.syntax === null || writtenBounds(param, owner).some((bound) => bound.maybe);
}

/** A struct that holds itself is reported elsewhere. */
const DEEPEST_TAIL = 16;

/** Whether the type's size is not known inside `owner`. What is not sure, such as a projection, counts as sized. */
export function lacksSize(type: Type, owner: GenericDef, depth = 0): boolean {
  const isBare = isUnsized(type) || (type.kind === 'param' && isRelaxed(type.def, owner));
  const isStruct = type.kind === 'adt' && type.def.kind === 'struct' && type.def.crate.isUser;
  const tail = isStruct && depth < DEEPEST_TAIL ? componentTypes(type).at(-1) : undefined;
  if (!isBare && !(tail && lacksSize(tail, owner, depth + 1))) return false;
  if (owner.crate.mayLackTraits && type.flags & HAS_PARAM) return false;
  return !environmentOf(owner).some(
    (bound) => bound.kind === 'trait' && bound.trait === lang.sized && bound.args[0] === type,
  );
}

export function requireSize(type: Type, owner: GenericDef, span: Span): void {
  if (lacksSize(type, owner))
    owner.crate.error(span, messages.unsized({ type: printType(type) }), { help: messages.unsizedHelp() });
}
