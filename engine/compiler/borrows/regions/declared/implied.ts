/** The bounds that a type needs in order to exist: `&'a T` needs `T: 'a`. A signature's are implied. */

import type { FnDef, GenericDef } from '../../../resolve/definitions';
import { memoize } from '../../../resolve/memoize';
import { HAS_PARAM } from '../../../types/type';
import { ownClausesOf } from './clauses';
import { leastFixedPoint } from './fixed-point';
import { applying, identityType, selfOf, traitOf } from './lower';
import { fieldTypesOf, inputsOf, outputOf } from './signatures';
import { namedLifetimes } from './site';
import {
  heldTypes,
  isClosureLike,
  isType,
  outliving,
  substituteOutlives,
  type AnyRegion,
  type Lifetime,
  type OutlivesClause,
  type RegionType,
} from './types';

/** Whether it might fail to outlive something. */
export function mayBorrow({ hasRegions, erased }: RegionType): boolean {
  return hasRegions || (erased.flags & HAS_PARAM) !== 0;
}

/**
 * A type outlives what all its components outlive. Those are its free lifetimes, and the type parameters, projections
 * and opaque types in it.
 */
export function componentsOf(subject: RegionType | AnyRegion): (RegionType | AnyRegion)[] {
  if (!isType(subject)) return [subject];
  const { erased } = subject;
  if (!mayBorrow(subject)) return [];
  if (erased.kind === 'param') return erased.def.syntax?.kind === 'const' ? [] : [subject];
  return erased.kind === 'projection' || erased.kind === 'opaque' ? [subject] : componentsUnder(subject);
}

export function componentsUnder(type: RegionType): (RegionType | AnyRegion)[] {
  // A function's type holds nothing, so only its type arguments count.
  const all = [
    ...(type.erased.kind === 'fnItem' ? [] : type.regions),
    ...heldTypes(type).flatMap(componentsOf),
  ];
  return type.binder.length > 0 ? all.filter((each) => !type.binder.includes(each as Lifetime)) : all;
}

function writtenOutlives(def: GenericDef): OutlivesClause[] {
  return ownClausesOf(def).filter((clause) => clause.kind === 'outlives');
}

/** What the top of a type needs, without what its parts do. */
export function ownRequirements(type: RegionType): OutlivesClause[] {
  const { erased, regions, args } = type;
  if (erased.kind === 'ref') return mayBorrow(args[0]) ? [outliving(args[0], regions[0])] : [];
  if (erased.kind !== 'adt' && erased.kind !== 'projection') return [];
  const { def } = erased;
  const hasLifetimes = def.kind !== 'alias' && namedLifetimes(def).length > 0;
  const clauses = hasLifetimes ? outlivesOfAdt(def) : writtenOutlives(def);
  return clauses.map((clause) => substituteOutlives(clause, applying(def, type)));
}

export function requirementsOf(type: RegionType): OutlivesClause[] {
  if (!mayBorrow(type) || isClosureLike(type.erased)) return [];
  return [...ownRequirements(type), ...type.args.flatMap(requirementsOf)];
}

function isSameComponent(a: RegionType | AnyRegion, b: RegionType | AnyRegion): boolean {
  return isType(a) && isType(b) ? a.erased === b.erased : a === b;
}

/** Those that are written, and those that its fields need. A `T: 'static` is never inferred. */
const outlivesOfAdt = leastFixedPoint<OutlivesClause[]>(writtenOutlives, (adt, clauses) => {
  const { length } = clauses;
  for (const { longer, shorter } of adt.variants.flatMap(fieldTypesOf).flatMap(requirementsOf)) {
    if (!namedLifetimes(adt).includes(shorter as Lifetime)) continue;
    for (const component of componentsOf(longer)) {
      const isKnown = clauses.some(
        (each) => each.shorter === shorter && isSameComponent(each.longer, component),
      );
      if (!isKnown && component !== shorter) clauses.push(outliving(component, shorter));
    }
  }
  return clauses.length > length;
});

/** The types that whoever uses the item has shown to exist. */
export function givenTypes(def: GenericDef): readonly RegionType[] {
  const inherited = def.parent ? givenTypes(def.parent) : [];
  if (def.kind === 'struct' || def.kind === 'enum') return [identityType(def)];
  if (def.kind === 'impl') return traitOf(def).traitRef?.args ?? [selfOf(def).type];
  return def.kind === 'fn' ? [...inherited, ...inputsOf(def).params, outputOf(def).declared] : inherited;
}

/** What a function assumes without saying so, and a call must therefore show. */
export const impliedBoundsOf = memoize((def: FnDef) => givenTypes(def).flatMap(requirementsOf));
