/** Checks that an impl gives what its trait asks for. */
import type { Span } from '../../base/diagnostic';
import { membersOf } from '../resolve/declare';
import {
  fnSyntax,
  type Crate,
  type FnDef,
  type GenericDef,
  type ImplDef,
  type MemberDef,
  type TraitDef,
} from '../resolve/definitions';
import { assocTypeOf, lang } from '../resolve/lang';
import { componentTypes } from '../types/builtin';
import { identityArgs } from '../types/generics';
import { evaluate, mayHold } from '../types/goals';
import { traitImpls } from '../types/impls';
import { selfTypeOf, traitRefOf } from '../types/lower';
import {
  impliedBy,
  implementing,
  instantiateAll,
  mapPredicate,
  predicatesOf,
  type Predicate,
  type TraitRef,
} from '../types/predicates';
import { printTrait, printType } from '../types/print';
import { declaredResultOf, signatureOf, typeOfValue } from '../types/signatures';
import { Solver } from '../types/solver';
import { isAutoTrait, traitFamily } from '../types/traits';
import { HAS_ERROR, HAS_OPAQUE, inferType, instantiate, projectionType, type Type } from '../types/type';
import { isMethod } from './candidates';
import { messages } from './messages';
import { reportMissingInTrait } from './missing';

function allMembers(parent: ImplDef | TraitDef): MemberDef[] {
  const { types, values } = membersOf(parent);
  return [...types.values(), ...values.values()];
}

function counterpart(member: MemberDef, parent: ImplDef | TraitDef): MemberDef | undefined {
  const found = membersOf(parent)[member.kind === 'alias' ? 'types' : 'values'].get(member.name);
  return found?.kind === member.kind ? found : undefined;
}

function hasDefault(member: MemberDef): boolean {
  if (member.kind === 'fn') return !!fnSyntax(member)?.body || member.builtin !== null;
  return member.kind === 'const' && member.value !== null;
}

/** Whether the predicate holds under the bounds of `owner`. */
export function holdsIn(owner: GenericDef, predicate: Predicate): boolean {
  const solver = new Solver(owner.span, owner);
  const nested: Predicate[] = [];
  nested.push(mapPredicate(predicate, (type) => solver.normalize(type, nested)));
  return evaluate(solver, nested) !== 'fails';
}

function isLocal(type: Type, crate: Crate): boolean {
  if (type.kind === 'ref' || (type.kind === 'adt' && type.def === lang.pin))
    return isLocal(type.args[0], crate);
  return type.kind === 'error' || ((type.kind === 'adt' || type.kind === 'dyn') && type.def.crate === crate);
}

export function checkImpl(impl: ImplDef): void {
  const { crate, span } = impl;
  const self = selfTypeOf(impl);
  const traitRef = traitRefOf(impl);
  const members = allMembers(impl);
  if (!impl.syntax.trait && crate.isUser && !isLocal(self, crate))
    crate.error(span, messages.foreignInherentImpl({ type: printType(self) }));
  checkConstrained(impl, traitRef?.args ?? [self]);
  if (!traitRef || impl.syntax.negative || traitRef.args.some((arg) => arg.flags & HAS_ERROR)) return;
  const { trait, args } = traitRef;
  const names = { trait: printTrait(traitRef), type: printType(self) };
  if (trait.crate !== crate && !args.some((arg) => isLocal(arg, crate)))
    return crate.error(span, messages.orphanImpl(names));
  if (crate.isUser && overlaps(impl, traitRef)) return crate.error(span, messages.conflictingImpls(names));
  const missing = allMembers(trait).filter((member) => !hasDefault(member) && !counterpart(member, impl));
  if (missing.length > 0)
    crate.error(
      span,
      messages.missingTraitItems({ items: missing.map(({ name }) => `\`${name}\``).join(', ') }),
    );
  for (const member of members) {
    const declared = counterpart(member, trait);
    if (!declared) reportMissingInTrait(crate, trait, member);
    else if (!agrees(member, declared, args))
      crate.error(member.span, messages.signatureMismatch({ name: member.name, trait: trait.name }));
  }
  const required = instantiateAll(impliedBy(trait), args).filter((predicate) => predicate.kind === 'trait');
  if (trait === lang.copy) required.push(...componentTypes(self).map((field) => implementing(trait, field)));
  const unmet = required.find((predicate) => !holdsIn(impl, predicate));
  if (unmet)
    crate.error(span, messages.notImplemented({ type: printType(unmet.args[0]), trait: printTrait(unmet) }));
}

/** Each parameter must follow from the impl's header, or it could never be inferred. */
function checkConstrained(impl: ImplDef, header: readonly Type[]): void {
  if (impl.crate.mayLackTraits || header.some((type) => type.flags & HAS_ERROR)) return;
  const known = [
    ...header,
    ...predicatesOf(impl).flatMap((predicate) => (predicate.kind === 'equals' ? predicate.type : [])),
  ];
  const loose = identityArgs(impl).find((param) => !known.some((type) => mentions(type, param)));
  if (loose) impl.crate.error(impl.span, messages.unconstrainedParameter({ name: printType(loose) }));
}

/** Whether another impl is sure to apply wherever this one does. */
function overlaps(impl: ImplDef, traitRef: TraitRef): boolean {
  if (isAutoTrait(traitRef.trait)) return false;
  const solver = new Solver(impl.span, impl);
  return traitImpls(traitRef, null).some((other) => {
    if (other === impl || (other.crate.isUser && other.id > impl.id && other.generics.params.length === 0))
      return false;
    return solver.probe(() => {
      const variables = other.generics.params.map(() => inferType());
      const header = traitRefOf(other)?.args.map((arg) => instantiate(arg, variables)) ?? [];
      const nested: Predicate[] = [];
      if (
        header.length === 0 ||
        header.some((arg) => arg.flags & HAS_ERROR) ||
        !solver.unifyAll(header, traitRef.args)
      )
        return false;
      solver.require(other, variables, nested);
      return evaluate(solver, nested) === 'holds';
    });
  });
}

function agrees(member: MemberDef, declared: MemberDef, traitArgs: readonly Type[]): boolean {
  const own = identityArgs(member).slice(member.generics.parentCount);
  if (own.length !== declared.generics.params.length - traitArgs.length) return false;
  const solver = new Solver(member.span, member);
  const nested: Predicate[] = [];
  const same = (actual: Type, wanted: Type): boolean =>
    !!(wanted.flags & HAS_OPAQUE) ||
    solver.unify(
      solver.normalize(actual, nested),
      solver.normalize(instantiate(wanted, [...traitArgs, ...own]), nested),
    );
  if (member.kind === 'const' && declared.kind === 'const')
    return same(typeOfValue(member), typeOfValue(declared));
  if (member.kind !== 'fn' || declared.kind !== 'fn') return true;
  const [actual, wanted] = [signatureOf(member), signatureOf(declared)];
  if (actual.params.length !== wanted.params.length || isMethod(member) !== isMethod(declared)) return false;
  if (!actual.params.every((param, index) => same(param, wanted.params[index]))) return false;
  if (!declared.isAsync) return same(actual.result, wanted.result);
  const output = projectionType(assocTypeOf(lang.future, 'Output'), [actual.result]);
  return (
    mayHold(solver, implementing(lang.future, actual.result)) && same(output, declaredResultOf(declared))
  );
}

function mentions(type: Type, wanted: Type): boolean {
  return type === wanted || (type.kind !== 'projection' && type.args.some((arg) => mentions(arg, wanted)));
}

function fitsVtable(def: FnDef, trait: TraitDef): boolean {
  const [self] = identityArgs(trait);
  const isSizedOnly = predicatesOf(def).some(
    (each) => each.kind === 'trait' && each.trait === lang.sized && each.args[0] === self,
  );
  const { params, result } = signatureOf(def);
  const isGeneric = def.generics.params.length > def.generics.parentCount;
  return (
    isSizedOnly ||
    (isMethod(def) && !isGeneric && ![...params.slice(1), result].some((type) => mentions(type, self)))
  );
}

/** The library's traits are trusted. */
export function checkDynCompatible(principal: TraitDef, crate: Crate, span: Span): void {
  for (const trait of traitFamily(principal).filter((each) => each.crate.isUser)) {
    const obstacle = [...membersOf(trait).values.values()].find(
      (def) => def.kind !== 'fn' || !fitsVtable(def, trait),
    );
    if (obstacle)
      crate.error(span, messages.notDynCompatible({ trait: principal.name, name: obstacle.name }));
  }
}
