/** How subtyping of a type's parts carries over to the whole. */

import { lang } from '../../../resolve/lang';
import { HAS_PARAM, type Type } from '../../../types/type';
import { leastFixedPoint } from './fixed-point';
import { fieldTypesOf } from './signatures';
import { namedLifetimes } from './site';
import type { Lifetime, RegionType } from './types';

/** Two bits, one for each direction in which the parts must be subtypes. */
export type Variance = number;

export const BIVARIANT = 0;
export const COVARIANT = 1;
export const CONTRAVARIANT = 2;
export const INVARIANT = 3;

/** The variance of a part that is `inner` within something that is `outer`. */
export function compose(outer: Variance, inner: Variance): Variance {
  const flipped = ((inner & COVARIANT) << 1) | (inner >> 1);
  return (outer & COVARIANT ? inner : 0) | (outer & CONTRAVARIANT ? flipped : 0);
}

/** A lifetime is covariant if a longer one may stand for it. */
export function varianceOfRegion(type: Type, index: number): Variance {
  if (type.kind === 'adt') return variancesOf(type.def).regions[index];
  const isBound = type.kind === 'ref' || type.kind === 'dyn' || type.kind === 'coroutine';
  return isBound && index === 0 ? COVARIANT : INVARIANT;
}

export function varianceOfArg(type: Type, index: number): Variance {
  switch (type.kind) {
    case 'adt':
      return variancesOf(type.def).args[index];
    case 'ref':
    case 'pointer':
      return type.mutable ? INVARIANT : COVARIANT;
    case 'tuple':
    case 'array':
    case 'slice':
      return COVARIANT;
    case 'fnPointer':
      return index === type.args.length - 1 ? COVARIANT : CONTRAVARIANT;
    default:
      return INVARIANT;
  }
}

export const variancesOf = leastFixedPoint<{ regions: Variance[]; args: Variance[] }>(
  (adt) => {
    const given = adt === lang.unsafeCell ? INVARIANT : adt === lang.phantomData ? COVARIANT : BIVARIANT;
    return { regions: namedLifetimes(adt).map(() => BIVARIANT), args: adt.generics.params.map(() => given) };
  },
  (adt, variances) => {
    let hasGrown = false;
    function add(list: Variance[], index: number, variance: Variance): void {
      if (index < 0 || (list[index] | variance) === list[index]) return;
      list[index] |= variance;
      hasGrown = true;
    }
    function visit({ erased, regions, args, hasRegions }: RegionType, variance: Variance): void {
      if (!hasRegions && !(erased.flags & HAS_PARAM)) return;
      if (erased.kind === 'param') return add(variances.args, erased.def.index, variance);
      regions.forEach((region, index) => {
        const position = namedLifetimes(adt).indexOf(region as Lifetime);
        if (position >= 0)
          add(variances.regions, position, compose(variance, varianceOfRegion(erased, index)));
      });
      args.forEach((arg, index) => {
        if (arg.hasRegions || arg.erased.flags & HAS_PARAM)
          visit(arg, compose(variance, varianceOfArg(erased, index)));
      });
    }
    for (const field of adt.variants.flatMap(fieldTypesOf)) visit(field, COVARIANT);
    return hasGrown;
  },
);
