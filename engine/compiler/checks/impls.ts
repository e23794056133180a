/** The rules for the header of an impl, and for the traits that the language itself knows. */
import type { Message } from '../../base/message';
import type { ImplDef } from '../resolve/definitions';
import { lang } from '../resolve/lang';
import { callKindOf, componentTypes } from '../types/builtin';
import { hasDropImpl } from '../types/instances';
import { selfTypeOf, traitRefOf } from '../types/lower';
import {
  environmentOf,
  implementing,
  instantiateAll,
  predicatesOf,
  type TraitRef,
} from '../types/predicates';
import { printType } from '../types/print';
import { isAutoTrait, traitFamily } from '../types/traits';
import { ERROR, type Type, type TypeOf } from '../types/type';
import { firstUnmet, hasErrors, isRelaxed, lacksSize, reportUnmet, requireSize } from './bounds';
import { checkInherentNames, checkOverlap, inherentImplProblem, orphanProblem } from './coherence';
import { checkParametersConstrained } from './generics';
import { checkImplMembers } from './impl-members';
import { messages } from './messages';
import { checkWellFormed } from './well-formed';

export function checkImpl(impl: ImplDef): void {
  const { crate, span, syntax } = impl;
  const traitRef = traitRefOf(impl);
  if (syntax.visibility !== 'private') crate.error(span, messages.needlessVisibility());
  checkParametersConstrained(impl);
  if (!syntax.derived) checkWellFormed(selfTypeOf(impl), impl, syntax.selfType.span);
  if (!syntax.trait) {
    const problem = syntax.unsafe ? messages.unsafeInherentImpl() : inherentImplProblem(impl);
    return problem ? crate.error(span, problem) : checkInherentNames(impl);
  }
  if (!traitRef || hasErrors(traitRef.args)) return;
  if (syntax.negative) return crate.unsupported(span, messages.unstable({ what: 'impl !Trait' }));
  if (callKindOf(traitRef.trait))
    return crate.unsupported(span, messages.unstable({ what: `impl ${traitRef.trait.name}` }));
  const problem =
    orphanProblem(impl, traitRef) ?? safetyProblem(impl, traitRef) ?? builtinProblem(impl, traitRef);
  if (problem) return crate.error(span, problem);
  if (!checkOverlap(impl, traitRef)) return;
  checkImplMembers(impl, traitRef);
  checkTraitBounds(impl, traitRef);
}

function safetyProblem({ syntax }: ImplDef, { trait }: TraitRef): Message | null {
  if (syntax.unsafe === trait.syntax.unsafe) return null;
  return (syntax.unsafe ? messages.needlessUnsafeImpl : messages.missingUnsafeImpl)({ trait: trait.name });
}

function builtinProblem(impl: ImplDef, { trait, args: [self] }: TraitRef): Message | null {
  const names = { trait: trait.name, type: printType(self) };
  if (trait === lang.sized) return messages.implementedByCompiler(names, 'E0322');
  if (self.kind === 'dyn' && traitFamily(self.def).includes(trait))
    return messages.implementedByCompiler(names);
  if (trait !== lang.drop && trait !== lang.copy && !isAutoTrait(trait)) return null;
  if (self.kind === 'projection') return null;
  if (self.kind !== 'adt' || self.def.crate !== impl.crate)
    return messages.onlyOwnTypes(
      names,
      trait === lang.drop ? 'E0120' : trait === lang.copy ? 'E0206' : 'E0321',
    );
  if (trait === lang.drop) return dropProblem(impl, self);
  if (trait !== lang.copy) return null;
  if (hasDropImpl(self)) return messages.copyWithDrop(names);
  const unmet = firstUnmet(
    impl,
    componentTypes(self).map((field) => implementing(trait, field)),
  );
  return unmet && messages.fieldNotCopy({ ...names, field: printType(unmet.args[0]) });
}

/** A value is dropped whatever its generic arguments are, so the impl may ask no more of them than the type does. */
function dropProblem(impl: ImplDef, { def, args }: TypeOf<'adt'>): Message | null {
  const names = { name: def.name };
  if (args.some((arg, index) => arg.kind !== 'param' || args.indexOf(arg) < index))
    return messages.specializedDrop(names);
  const asTypeHasThem = impl.generics.params.map((param): Type => {
    const index = args.findIndex((arg) => arg.kind === 'param' && arg.def === param);
    return selfTypeOf(def).args[index] ?? ERROR;
  });
  const isStricter = firstUnmet(def, instantiateAll(predicatesOf(impl), asTypeHasThem))?.isSure;
  const needsSize = impl.generics.params.some(
    (param, index) => !isRelaxed(param, impl) && lacksSize(asTypeHasThem[index], def),
  );
  return isStricter || needsSize ? messages.specializedDrop(names, 'E0367') : null;
}

/** Its supertraits, and the bounds of its parameters. */
function checkTraitBounds(impl: ImplDef, { trait, args }: TraitRef): void {
  const { span } = impl.syntax.selfType;
  const required = instantiateAll(environmentOf(trait), args).filter(
    (bound) =>
      !(bound.kind === 'trait' && bound.trait === trait && bound.args.every((arg, at) => arg === args[at])),
  );
  if (
    trait.crate.isUser &&
    required.some(
      (bound) => bound.kind === 'trait' && bound.trait === lang.sized && bound.args[0] === args[0],
    )
  )
    requireSize(args[0], impl, span);
  const unmet = firstUnmet(impl, required);
  if (unmet) reportUnmet(impl, unmet, span);
  else if (impl.syntax.derived && trait.name === 'Eq') checkFieldsAreEq(impl, { trait, args });
}

/** The derive writes no method that would find this out. */
function checkFieldsAreEq(impl: ImplDef, { trait, args: [self] }: TraitRef): void {
  const fields = self.kind === 'adt' ? self.def.variants.flatMap((variant) => variant.fields) : [];
  for (const [index, type] of componentTypes(self).entries()) {
    const unmet = firstUnmet(impl, [implementing(trait, type)]);
    if (unmet?.isSure || unmet?.args[0].kind === 'float')
      reportUnmet(impl, { ...unmet, isSure: true }, fields[index].syntax.span);
  }
}
