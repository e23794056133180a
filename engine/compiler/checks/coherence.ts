/** Which impls a crate may have: the orphan rules, and that no two overlap. */
import type { Message } from '../../base/message';
import { membersOf } from '../resolve/declare';
import type { Crate, ImplDef } from '../resolve/definitions';
import { isBox, lang } from '../resolve/lang';
import { callKindOf, tailOf } from '../types/builtin';
import { evaluate } from '../types/goals';
import { inherentImpls, traitImpls } from '../types/impls';
import { selfTypeOf, traitRefOf } from '../types/lower';
import type { Predicate, TraitRef } from '../types/predicates';
import { printTrait, printType } from '../types/print';
import { Solver } from '../types/solver';
import { isUnsized, shallow } from '../types/table';
import { HAS_PARAM, HAS_PROJECTION, inferType, instantiate, type Type } from '../types/type';
import { hasErrors, isRelaxed, solverOf, someType } from './bounds';
import { messages } from './messages';

/** References, `Box` and `Pin` count as what they point at. */
function uncovered(unresolved: Type): Type {
  const type = shallow(unresolved);
  const isFundamental = type.kind === 'ref' || isBox(type) || (type.kind === 'adt' && type.def === lang.pin);
  return isFundamental ? uncovered(type.args[0]) : type;
}

function isLocal(type: Type, crate: Crate): boolean {
  const inner = uncovered(type);
  return (inner.kind === 'adt' || inner.kind === 'dyn') && inner.def.crate === crate;
}

export function inherentImplProblem(impl: ImplDef): Message | null {
  const self = selfTypeOf(impl);
  const names = { type: printType(self) };
  if (self.kind === 'error') return null;
  if (self.kind === 'adt' || self.kind === 'dyn')
    return self.def.crate === impl.crate ? null : messages.foreignInherentImpl(names);
  const isNameless = self.kind === 'param' || self.kind === 'projection';
  return messages.foreignInherentImpl(names, isNameless ? 'E0118' : 'E0390');
}

export function orphanProblem(impl: ImplDef, traitRef: TraitRef): Message | null {
  const { crate } = impl;
  if (traitRef.trait.crate === crate) return null;
  const args = traitRef.args.map((arg) => (arg.flags & HAS_PROJECTION ? solverOf(impl).settled(arg) : arg));
  const firstLocal = args.findIndex((arg) => isLocal(arg, crate));
  const before = firstLocal < 0 ? args : args.slice(0, firstLocal);
  const param = before.map(uncovered).find((arg) => arg.kind === 'param' && arg.def.syntax?.kind !== 'const');
  if (param) return messages.uncoveredParameter({ name: printType(param), trait: traitRef.trait.name });
  return firstLocal < 0
    ? messages.orphanImpl({ trait: printTrait(traitRef), type: printType(args[0]) })
    : null;
}

function headerOf(impl: ImplDef): readonly Type[] {
  return traitRefOf(impl)?.args ?? [selfTypeOf(impl)];
}

/** Another crate is free to add this impl, so its absence proves nothing. */
function mayComeToHold(predicate: Predicate, crate: Crate): boolean {
  const trait = predicate.kind === 'trait' ? predicate.trait : predicate.def.parent;
  const isFundamental = trait === lang.sized || callKindOf(trait) !== undefined;
  return trait.crate !== crate && !isFundamental && !predicate.args.some((arg) => isLocal(arg, crate));
}

/** Whether some type could have both impls. */
function overlap(one: ImplDef, other: ImplDef): boolean {
  const headers = [one, other].map(headerOf);
  if (headers.some(hasErrors)) return false;
  if (!headers.flat().some((type) => type.flags & (HAS_PARAM | HAS_PROJECTION)))
    return headers[0].every((type, index) => type === headers[1][index]);
  const solver = new Solver(one.span, null);
  const nested: Predicate[] = [];
  const sides = [one, other].map((impl) => ({
    impl,
    variables: impl.generics.params.map(() => inferType()),
  }));
  const [left, right] = sides.map(({ impl, variables }) =>
    headerOf(impl).map((type) => solver.normalize(instantiate(type, variables), nested)),
  );
  if (!solver.unifyAll(left, right)) return false;
  for (const { impl, variables } of sides) {
    const needsSize = impl.generics.params.map((param) => !isRelaxed(param, impl));
    if (variables.some((variable, index) => needsSize[index] && isUnsized(tailOf(variable)))) return false;
    solver.require(impl, variables, nested);
  }
  // The library's blanket impls need not be the real ones, so with those only a sure overlap counts.
  if (!other.crate.isUser) return evaluate(solver, nested) === 'holds';
  const decidable = nested.filter(
    (predicate) => predicate.kind === 'equals' || !mayComeToHold(predicate, one.crate),
  );
  return evaluate(solver, decidable) !== 'fails';
}

/** Of two that overlap, rustc blames the later one, unless the earlier one is derived. */
export function overlappingImpl(impl: ImplDef, traitRef: TraitRef): ImplDef | undefined {
  const isBlanket = traitRef.args[0].kind === 'param';
  const ofEveryType = isBlanket
    ? impl.crate.impls.filter((other) => traitRefOf(other)?.trait === traitRef.trait)
    : [];
  const isEarlier = (other: ImplDef): boolean =>
    other.syntax.derived === impl.syntax.derived ? other.id < impl.id : !other.syntax.derived;
  return [...traitImpls(traitRef, null), ...ofEveryType].find(
    (other) => other !== impl && (!other.crate.isUser || isEarlier(other)) && overlap(impl, other),
  );
}

export function checkOverlap(impl: ImplDef, traitRef: TraitRef): boolean {
  const other = impl.crate.mayLackTraits ? undefined : overlappingImpl(impl, traitRef);
  if (!other) return true;
  const names = { trait: printTrait(traitRef), type: printType(traitRef.args[0]) };
  // Function pointers may differ in their lifetimes or ABI alone, which their types here leave out.
  const mayDiffer = traitRef.args.some((arg) =>
    someType(arg, ({ kind }) => kind === 'fnPointer' || kind === 'dyn'),
  );
  if (mayDiffer) impl.crate.unsupported(impl.span, messages.indistinctImpls(names));
  else impl.crate.error(impl.span, messages.conflictingImpls(names));
  return false;
}

export function checkInherentNames(impl: ImplDef): void {
  const own = membersOf(impl).values;
  for (const other of inherentImpls(selfTypeOf(impl))) {
    if (other.id <= impl.id) continue;
    const twice = [...membersOf(other).values.keys()].find((name) => own.has(name));
    if (twice && overlap(impl, other))
      impl.crate.error(own.get(twice)!.span, messages.memberTwice({ name: twice }));
  }
}
