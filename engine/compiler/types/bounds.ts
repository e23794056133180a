/** Turns trait bounds as written into predicates, and finds what `T::Name` and `dyn Trait` mean. */
import type { Span } from '../../base/diagnostic';
import { membersOf } from '../resolve/declare';
import {
  scopeOf,
  type AssocTypeDef,
  type GenericDef,
  type GenericParam,
  type Scope,
  type TraitDef,
} from '../resolve/definitions';
import { memoize } from '../resolve/memoize';
import { resolvePath } from '../resolve/paths';
import type * as ast from '../syntax/ast';
import { isAutoTrait } from './builtin';
import { lowerArguments, lowerType, typeError, type TypeScope } from './lower';
import { messages } from './messages';
import type { Predicate, TraitRef } from './predicates';
import { printType } from './print';
import { identityArgs, reportCycle, selfTypeOf, traitRefOf } from './signatures';
import { dynType, ERROR, instantiate, paramType, projectionType, UNIT, type Type } from './type';

export function resolveTrait(path: ast.Path, scope: Scope): TraitDef | null {
  if (path.qualifier) return null;
  const { def, segment, rest } = resolvePath(path, 'type', scope);
  if (def.kind === 'trait' && rest.length === 0) return def;
  scope.module.crate.mayLackTraits = true;
  if (def.kind !== 'error') typeError(scope, path.span, messages.notATrait({ name: segment.name }));
  return null;
}

export function lowerTraitRef(path: ast.Path, self: Type, scope: TypeScope): TraitRef | null {
  const trait = resolveTrait(path, scope);
  return (
    trait && {
      trait,
      args: lowerArguments(trait, path.segments[path.segments.length - 1], [self], scope, false),
    }
  );
}

export function lowerBounds(bounds: ast.Bound[], self: Type, scope: TypeScope): Predicate[] {
  return bounds.flatMap(({ path, maybe }): Predicate[] => {
    const traitRef = maybe ? null : lowerTraitRef(path, self, scope);
    if (!traitRef) return [];
    const constraints = path.segments[path.segments.length - 1].arguments?.constraints ?? [];
    return [
      { kind: 'trait', ...traitRef },
      ...constraints.flatMap((each) => lowerConstraint(each, traitRef, scope)),
    ];
  });
}

function lowerConstraint(
  constraint: ast.AssociatedConstraint,
  traitRef: TraitRef,
  scope: TypeScope,
): Predicate[] {
  const { name, span } = constraint.name;
  const projection = projectionIn(traitRef, { ...constraint.name, arguments: null }, scope);
  if (projection?.kind !== 'projection') {
    typeError(scope, span, messages.unknownAssociatedType({ name, type: traitRef.trait.name }));
    return [];
  }
  if (!constraint.type) return lowerBounds(constraint.bounds, projection, scope);
  return [
    { kind: 'equals', def: projection.def, args: projection.args, type: lowerType(constraint.type, scope) },
  ];
}

/** The bounds written on a parameter, beside it or in the `where` clauses of `owner` and its parents. */
export function writtenBounds(param: GenericParam, owner: GenericDef | null): ast.Bound[] {
  if (!owner) return param.bounds;
  const isParam = ({ type }: ast.WherePredicate): boolean =>
    type.kind === 'path' &&
    !type.path.qualifier &&
    type.path.segments.length === 1 &&
    type.path.segments[0].name === param.name;
  return [
    ...writtenBounds(param, owner.parent),
    ...owner.generics.predicates.filter(isParam).flatMap(({ bounds }) => bounds),
  ];
}

/** A trait and all its supertraits. Only names are resolved, so that bounds may mention each other's types. */
export const traitFamily = memoize(
  (trait: TraitDef): TraitDef[] => {
    const parents = writtenBounds(trait.generics.params[0], trait).flatMap(
      (bound) => resolveTrait(bound.path, scopeOf(trait)) ?? [],
    );
    return [...new Set([trait, ...parents.flatMap(traitFamily)])];
  },
  (trait) => reportCycle(trait, []),
);

function declaresType(trait: TraitDef | null, name: string): boolean {
  return trait !== null && traitFamily(trait).some((member) => membersOf(member).types.has(name));
}

/** The associated type of that name in a trait or one of its supertraits. */
export function projectionIn(
  { trait, args }: TraitRef,
  segment: ast.PathSegment,
  scope: TypeScope,
): Type | null {
  const own = membersOf(trait).types.get(segment.name);
  if (own) return projectionType(own as AssocTypeDef, lowerArguments(own, segment, args, scope, false));
  const [self] = trait.generics.params;
  const parent = boundDeclaring(writtenBounds(self, trait), paramType(self), segment.name, scopeOf(trait));
  if (!parent || traitFamily(parent.trait).includes(trait)) return null;
  return projectionIn(
    { trait: parent.trait, args: parent.args.map((arg) => instantiate(arg, args)) },
    segment,
    scope,
  );
}

function boundDeclaring(bounds: ast.Bound[], self: Type, name: string, scope: Scope): TraitRef | null {
  const bound = bounds.find(({ path }) => declaresType(resolveTrait(path, scope), name));
  return bound ? lowerTraitRef(bound.path, self, scope) : null;
}

/** `T::Name` or `Self::Name`. */
export function lowerAssociatedType(base: Type, segment: ast.PathSegment, scope: TypeScope): Type {
  if (base.kind === 'error') return base;
  const { name, span } = segment;
  let container = scope.owner;
  while (container?.parent) container = container.parent;
  let traitRef: TraitRef | null = null;
  if (container?.kind === 'trait' && base === paramType(container.generics.params[0])) {
    traitRef = { trait: container, args: identityArgs(container) };
  } else if (
    container?.kind === 'impl' &&
    !traitRefOf.isRunning(container) &&
    !selfTypeOf.isRunning(container)
  ) {
    if (base === selfTypeOf(container)) traitRef = traitRefOf(container);
  }
  if (base.kind === 'param' && !declaresType(traitRef?.trait ?? null, name)) {
    traitRef = boundDeclaring(writtenBounds(base.def, scope.owner), base, name, scope);
  }
  const projection = traitRef && projectionIn(traitRef, segment, scope);
  if (projection || scope.module.crate.mayLackTraits) return projection ?? ERROR;
  return typeError(scope, span, messages.unknownAssociatedType({ name, type: printType(base) }));
}

/** Auto traits beside the main one are not kept: a `dyn` counts as having them all. */
export function lowerDyn(bounds: ast.Bound[], span: Span, scope: TypeScope): Type {
  const predicates = lowerBounds(bounds, UNIT, scope);
  const traits = predicates.filter((predicate) => predicate.kind === 'trait');
  const [main = traits.at(0), extra] = traits.filter(({ trait }) => !isAutoTrait(trait));
  if (!main) return ERROR;
  if (extra) return typeError(scope, span, messages.severalTraitsInDyn());
  const equalities = predicates
    .filter((predicate) => predicate.kind === 'equals')
    .sort((a, b) => a.def.id - b.def.id);
  const bindings = equalities.map(({ def }) => def);
  const unbound = [...membersOf(main.trait).types.values()].find(
    (def) => !bindings.includes(def as AssocTypeDef),
  );
  if (unbound) return typeError(scope, span, messages.missingAssociatedType({ name: unbound.name }));
  return dynType(main.trait, bindings, [...main.args.slice(1), ...equalities.map(({ type }) => type)]);
}
