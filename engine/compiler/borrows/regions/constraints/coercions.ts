/** The lifetimes of a value that changes its type on the way. */

import { hasAttribute } from '../../../resolve/definitions';
import { lang } from '../../../resolve/lang';
import { memoize } from '../../../resolve/memoize';
import { sameHead, type Type } from '../../../types/type';
import { dynClause } from '../declared/clauses';
import { NONE, regionType, type RegionType } from '../declared/types';
import { COVARIANT, varianceOfArg, type Variance } from '../declared/variance';
import { offerSignature, signatureOf } from './callables';
import type { Prover } from './prover';

function isPointer(type: Type): boolean {
  if (type.kind === 'adt') return type.def === lang.pin || hasAttribute(type.def, 'smart_pointer');
  return type.kind === 'ref' || type.kind === 'pointer';
}

function endsInDyn(type: Type): boolean {
  return type.kind === 'dyn' || (type.kind === 'adt' && !isPointer(type) && type.args.some(endsInDyn));
}

const pointsToDyn = memoize((type: Type): boolean => {
  if (!isPointer(type)) return false;
  return type.kind === 'adt' && type.def === lang.pin ? pointsToDyn(type.args[0]) : endsInDyn(type.args[0]);
});

/** Stores a value. rustc unsizes a `dyn` to itself there, so that its `+ 'a` can shrink even behind `&mut`. */
export function store(prover: Prover, value: RegionType, target: RegionType): void {
  if (value.hasRegions && pointsToDyn(value.erased)) unsize(prover, value, target);
  else prover.relate(value, target, COVARIANT);
}

export function unsize(
  prover: Prover,
  from: RegionType,
  to: RegionType,
  variance: Variance = COVARIANT,
): void {
  const { kind } = to.erased;
  if (kind === 'dyn') {
    if (from.erased === to.erased) return prover.relate(from, to, COVARIANT);
    prover.outlives(from.erased.kind === 'dyn' ? from.regions[0] : from, to.regions[0]);
    prover.whenKnown(to, () => prover.prove(dynClause(to, from)), true);
  } else if (kind === 'slice' && from.erased.kind === 'array') {
    prover.relate(from.args[0], to.args[0], variance);
  } else if ((kind === 'adt' || isPointer(to.erased)) && sameHead(from.erased, to.erased)) {
    prover.relateParts(from, to, variance, (a, b, inner) => unsize(prover, a, b, inner));
  } else {
    prover.relate(from, to, variance);
  }
}

/** From a function or closure to a function pointer. One that is waiting takes the signature as it is. */
export function reify(prover: Prover, callable: RegionType, pointer: RegionType): void {
  if (callable.erased.kind === 'closure' && !pointer.waiting) offerSignature(prover, callable, pointer);
  const signature = signatureOf(callable);
  prover.whenKnown(signature, () => {
    // It takes the pointer's erased type, which may be `unsafe` where the function is not.
    const args = signature.args.map((arg) => prover.normalize(arg));
    prover.relate(regionType(pointer.erased, NONE, args, signature.binder), pointer, COVARIANT);
  });
}

/** A cast between pointers keeps the lifetimes of what they point at, if it keeps its type. */
export function cast(prover: Prover, from: RegionType, to: RegionType): void {
  const [source] = from.args;
  if (from.erased === to.erased) return store(prover, from, to);
  if (to.erased.kind !== 'pointer' || !isPointer(from.erased)) return;
  const [target] = to.args;
  const pointee = source.erased.kind === 'array' && source.erased !== target.erased ? source.args[0] : source;
  if (pointee.erased === target.erased) unsize(prover, pointee, target, varianceOfArg(to.erased, 0));
}
