/** What items require of their generic arguments, and what may be assumed of types that are not spelt out. */
import {
  scopeOf,
  type AssocTypeDef,
  type GenericDef,
  type OpaqueDef,
  type TraitDef,
} from '../resolve/definitions';
import { assocTypeOf, lang } from '../resolve/lang';
import { memoize } from '../resolve/memoize';
import { identityArgs } from './generics';
import { tooComplex } from './limits';
import { lowerBounds, lowerType } from './lower';
import { declaredResultOf } from './signatures';
import { shallow } from './table';
import { traitFamily, writtenBounds } from './traits';
import { instantiate, opaqueType, paramType, projectionType, type Type, type TypeOf } from './type';

export interface TraitRef {
  trait: TraitDef;
  /** From `Self` on. */
  args: readonly Type[];
}

export type Predicate =
  | ({ kind: 'trait' } & TraitRef)
  /** The projection of `def` at `args` is `type`. */
  | { kind: 'equals'; def: AssocTypeDef; args: readonly Type[]; type: Type };

export function implementing(trait: TraitDef, ...args: Type[]): Predicate & { kind: 'trait' } {
  return { kind: 'trait', trait, args };
}

export function mapPredicate(predicate: Predicate, map: (type: Type) => Type): Predicate {
  const args = predicate.args.map(map);
  return predicate.kind === 'trait'
    ? { ...predicate, args }
    : { ...predicate, args, type: map(predicate.type) };
}

export function instantiateAll(predicates: readonly Predicate[], args: readonly Type[]): Predicate[] {
  return predicates.map((predicate) => mapPredicate(predicate, (type) => instantiate(type, args)));
}

/** Includes those of the parent. A trait requires that `Self` implements it. */
export const predicatesOf = memoize(
  (def: GenericDef): Predicate[] => {
    if (def.kind === 'fn' && def.syntax.kind === 'variant') return predicatesOf(def.syntax.adt);
    const scope = scopeOf(def);
    const { params, parentCount, predicates } = def.generics;
    const own = params.slice(parentCount).filter((param) => param.syntax !== null);
    return [
      ...(def.parent ? predicatesOf(def.parent) : []),
      ...(def.kind === 'trait' ? [implementing(def, ...identityArgs(def))] : []),
      ...own.flatMap((param) => lowerBounds(param.bounds, paramType(param), scope)),
      ...predicates.flatMap(({ type, bounds }) => lowerBounds(bounds, lowerType(type, scope), scope)),
    ];
  },
  // An array length in a bound is checked under the very bounds that it is part of.
  () => [],
);

/** What follows from implementing a trait, through all its supertraits. */
export const impliedBy = memoize(
  (trait: TraitDef): Predicate[] => {
    traitFamily(trait);
    const [self] = trait.generics.params;
    return elaborate(lowerBounds(writtenBounds(self, trait), paramType(self), scopeOf(trait)));
  },
  () => [],
);

const MOST_BOUNDS = 1000;

function elaborate(predicates: Predicate[]): Predicate[] {
  const all = predicates.flatMap((predicate) =>
    predicate.kind === 'trait'
      ? [predicate, ...instantiateAll(impliedBy(predicate.trait), predicate.args)]
      : [predicate],
  );
  if (all.length > MOST_BOUNDS) throw tooComplex();
  const keyOf = (predicate: Predicate): string =>
    `${(predicate.kind === 'trait' ? predicate.trait : predicate.def).id} ${predicate.args.map(({ id }) => id)}`;
  return [...new Map(all.map((predicate) => [keyOf(predicate), predicate])).values()];
}

/** What holds inside an item. */
export function environmentOf(def: GenericDef): Predicate[] {
  return elaborate(predicatesOf(def));
}

export const opaqueBounds = memoize((def: OpaqueDef): Predicate[] => {
  const self = opaqueType(def, identityArgs(def.owner));
  if (def.bounds) return elaborate(lowerBounds(def.bounds, self, { ...scopeOf(def.owner), inResult: true }));
  const output = assocTypeOf(lang.future, 'Output');
  return [
    implementing(lang.future, self),
    { kind: 'equals', def: output, args: [self], type: declaredResultOf(def.owner) },
  ];
});

/** Those beside it, and those on `Self::Name` in its trait's `where` clause. */
export const assocTypeBounds = memoize((def: AssocTypeDef): Predicate[] => {
  const self = projectionType(def, identityArgs(def));
  const inClause = def.parent.generics.predicates.filter(
    ({ type }) =>
      type.kind === 'path' &&
      type.path.segments.at(-1)?.name === def.name &&
      lowerType(type, scopeOf(def.parent)) === self,
  );
  return elaborate(
    lowerBounds([...def.syntax.bounds, ...inClause.flatMap(({ bounds }) => bounds)], self, scopeOf(def)),
  );
});

/** What a type implements if it is the one behind this `dyn`. */
export function dynBounds(type: TypeOf<'dyn'>, self: Type): Predicate[] {
  const traitArgs = type.args.slice(0, type.args.length - type.bindings.length);
  const implied = elaborate([implementing(type.def, self, ...traitArgs)]);
  const equalities = type.bindings.flatMap((def, index): Predicate[] => {
    const owner = implied.find((predicate) => predicate.kind === 'trait' && predicate.trait === def.parent);
    return owner
      ? [{ kind: 'equals', def, args: owner.args, type: type.args[traitArgs.length + index] }]
      : [];
  });
  return [...implied, ...type.autoTraits.map((trait) => implementing(trait, self)), ...equalities];
}

/** What the declaration of an opaque, associated or `dyn` type promises. */
export function declaredBounds(type: Type): Predicate[] {
  if (type.kind === 'opaque') return instantiateAll(opaqueBounds(type.def), type.args);
  if (type.kind === 'dyn') return dynBounds(type, type);
  if (type.kind !== 'projection') return [];
  return [...instantiateAll(assocTypeBounds(type.def), type.args), ...declaredBounds(shallow(type.args[0]))];
}
