/** Checks that an impl gives what its trait asks for. */
import type { RustcCode } from '../../base/message';
import { membersOf } from '../resolve/declare';
import {
  fnSyntax,
  type AliasDef,
  type AssocTypeDef,
  type FnDef,
  type ImplDef,
  type MemberDef,
  type TraitDef,
} from '../resolve/definitions';
import { assocTypeOf, lang } from '../resolve/lang';
import { didYouMean } from '../resolve/suggestions';
import { mayHold } from '../types/goals';
import { identityArgs } from '../types/generics';
import { aliasedType } from '../types/lower';
import {
  assocTypeBounds,
  implementing,
  instantiateAll,
  opaqueBounds,
  predicatesOf,
  type Predicate,
  type TraitRef,
} from '../types/predicates';
import { declaredResultOf, signatureOf, typeOfValue } from '../types/signatures';
import { Solver } from '../types/solver';
import { HAS_OPAQUE, instantiate, projectionType, type Type } from '../types/type';
import { firstUnmet, reportUnmet, requireSize, someType, withBounds } from './bounds';
import { messages } from './messages';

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

export function checkImplMembers(impl: ImplDef, { trait, args }: TraitRef): void {
  const { crate } = impl;
  const missing = allMembers(trait).filter((member) => !hasDefault(member) && !counterpart(member, impl));
  if (missing.length > 0)
    crate.error(
      impl.span,
      messages.missingTraitItems({ items: missing.map(({ name }) => `\`${name}\``).join(', ') }),
    );
  for (const member of allMembers(impl)) {
    const declared = counterpart(member, trait);
    const allArgs = [...args, ...identityArgs(member).slice(member.generics.parentCount)];
    const code = declared && disagreement(member, declared, allArgs);
    if (!declared) reportStranger(member, trait);
    else if (code === 'sync')
      crate.error(member.span, messages.notAsync({ name: member.name, trait: trait.name }));
    else if (code)
      crate.error(member.span, messages.signatureMismatch({ name: member.name, trait: trait.name }, code));
    else if (crate.isUser && member.kind === 'alias')
      checkAssociatedType(member, declared as AssocTypeDef, allArgs);
    else if (crate.isUser && trait.crate.isUser) checkNoStricter(member, declared, allArgs);
    if (!code && crate.isUser && member.kind === 'fn' && declared?.kind === 'fn')
      checkOpaqueResult(member, declared);
  }
}

const NOT_IN_TRAIT = { fn: 'E0407', alias: 'E0437', const: 'E0438' } as const;
const OF_ANOTHER_KIND = { fn: 'E0324', alias: 'E0325', const: 'E0323' } as const;

function reportStranger({ crate, name, span, kind }: MemberDef, trait: TraitDef): void {
  const known = allMembers(trait).map((member) => member.name);
  const [names, advice] = [{ name, trait: trait.name }, didYouMean({ name, span }, known)];
  if (known.includes(name)) crate.error(span, messages.signatureMismatch(names, OF_ANOTHER_KIND[kind]));
  else if (trait.crate.isUser) crate.error(span, messages.notTraitMember(names, NOT_IN_TRAIT[kind]), advice);
  else crate.unsupported(span, messages.libraryTraitLacks(names), advice);
}

/** rustc's code for the way in which a member differs from its declaration, whose generic arguments are `args`. */
function disagreement(
  member: MemberDef,
  declared: MemberDef,
  args: readonly Type[],
): RustcCode | 'sync' | null {
  const [own, wanted] = [member, declared].map(({ generics }) => generics.params.slice(generics.parentCount));
  if (member.kind === 'fn' && declared.kind === 'fn') {
    const [hasSelf, wantsSelf] = [member, declared].map((def) => fnSyntax(def)?.hasSelf);
    if (hasSelf !== wantsSelf) return hasSelf ? 'E0185' : 'E0186';
  }
  if (own.length !== wanted.length) return 'E0049';
  const kindsDiffer = (kind: string): boolean =>
    own.some(({ syntax }, index) => (syntax?.kind === kind) !== (wanted[index].syntax?.kind === kind));
  if (kindsDiffer('const')) return 'E0053';
  if (declared.crate.isUser && kindsDiffer('impl')) return 'E0643';
  const solver = new Solver(member.span, member);
  const nested: Predicate[] = [];
  const same = (actual: Type, expected: Type): boolean =>
    !!(expected.flags & HAS_OPAQUE) ||
    solver.unify(solver.normalize(actual, nested), solver.normalize(instantiate(expected, args), nested));
  if (member.kind === 'const' && declared.kind === 'const')
    return same(typeOfValue(member), typeOfValue(declared)) ? null : 'E0326';
  if (member.kind !== 'fn' || declared.kind !== 'fn') return null;
  const [actual, expected] = [signatureOf(member), signatureOf(declared)];
  if (actual.params.length !== expected.params.length) return 'E0050';
  if (!actual.params.every((param, index) => same(param, expected.params[index]))) return 'E0053';
  if (isUnsafe(member) !== isUnsafe(declared)) return 'E0053';
  if (!declared.isAsync) return same(actual.result, expected.result) ? null : 'E0053';
  if (!mayHold(solver, implementing(lang.future, actual.result))) return 'sync';
  const output = projectionType(assocTypeOf(lang.future, 'Output'), [actual.result]);
  return same(output, declaredResultOf(declared)) ? null : 'E0053';
}

/** What a function returns in place of the trait's `impl Trait` must meet its bounds. */
function checkOpaqueResult(member: FnDef, declared: FnDef): void {
  const [actual, wanted] = [member, declared].map(declaredResultOf);
  const span = fnSyntax(member)?.result?.span;
  if (!span || wanted.kind !== 'opaque' || member.isAsync !== declared.isAsync) return;
  const bounds = opaqueBounds(wanted.def).flatMap((bound) =>
    bound.kind === 'trait' && bound.args.length === 1 && bound.args[0] === wanted
      ? implementing(bound.trait, actual)
      : [],
  );
  const unmet = firstUnmet(member, bounds);
  if (unmet?.isSure) reportUnmet(member, unmet, span);
}

function isUnsafe(def: FnDef): boolean {
  return fnSyntax(def)?.unsafe === true;
}

/** A caller who meets the trait's bounds must be able to call the impl's function. */
function checkNoStricter(member: MemberDef, declared: MemberDef, args: readonly Type[]): void {
  const { parentCount } = member.generics;
  const own = identityArgs(member).slice(parentCount);
  if (own.length === 0) return;
  const promised = predicatesOf(declared).slice(predicatesOf(declared.parent!).length);
  const assumed = withBounds(member, [...predicatesOf(member.parent!), ...instantiateAll(promised, args)]);
  const onOwn = predicatesOf(member).filter((bound) => someType(bound.args[0], (part) => own.includes(part)));
  const unmet = firstUnmet(assumed, onOwn);
  if (unmet?.isSure)
    member.crate.error(member.span, messages.stricterImpl({ name: member.name, bound: unmet.trait.name }));
}

function checkAssociatedType(member: AliasDef, declared: AssocTypeDef, args: readonly Type[]): void {
  const span = member.syntax.type?.span;
  if (!span || member.generics.params.length > member.generics.parentCount) return;
  const unmet = firstUnmet(member, instantiateAll(assocTypeBounds(declared), args));
  if (unmet?.isSure) reportUnmet(member, unmet, span);
  const mustBeSized = !declared.syntax.bounds.some(({ maybe }) => maybe);
  if (mustBeSized && declared.crate.isUser) requireSize(aliasedType(member), member, span);
}
