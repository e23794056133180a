/** The signatures of functions, function pointers and closures, and how a closure comes by its own. */

import type { FnDef } from '../../../resolve/definitions';
import type * as ast from '../../../syntax/ast';
import type { ClosureDef } from '../../../typed/tree';
import { callKindOf, callTraits } from '../../../types/builtin';
import { defOf, fnPointerType, type Type, type TypeOf } from '../../../types/type';
import { boundLifetimesOf } from '../declared/clauses';
import { lowerType } from '../declared/lower';
import { inputsOf, outputOf } from '../declared/signatures';
import { declaringElided, type Site } from '../declared/site';
import {
  NONE,
  regionType,
  substitute,
  type Arguments,
  type Lifetime,
  type RegionType,
  type Substitution,
  type TraitClause,
} from '../declared/types';
import { INVARIANT } from '../declared/variance';
import { Match } from './matching';
import type { Prover } from './prover';
import { isAsyncClosure } from './relations';

export function isCallable({ erased: { kind } }: RegionType): boolean {
  return kind === 'fnItem' || kind === 'fnPointer' || kind === 'closure';
}

/** From a function's parameters to the arguments in its type. The late-bound lifetimes are not among them. */
export function earlyArguments(def: FnDef, { regions, args }: Arguments): Substitution {
  return { lifetimes: boundLifetimesOf(def).early, regions, args };
}

/** As a function pointer, which may still be waiting, and is not normalised. */
export function signatureOf(callable: RegionType): RegionType {
  const { erased, args } = callable;
  if (erased.kind === 'closure') return args[args.length - 1];
  if (erased.kind !== 'fnItem') return callable;
  const { def } = erased;
  const substitution = earlyArguments(def, callable);
  const parts = [...inputsOf(def).params, outputOf(def).result].map((part) => substitute(part, substitution));
  const types = parts.map((part) => part.erased);
  return regionType(
    fnPointerType(types.slice(0, -1), types[types.length - 1]),
    NONE,
    parts,
    boundLifetimesOf(def).late,
  );
}

/** What it returns, as an `Fn` with just the arguments in `tuple`. Its signature must be known. */
export function callWith(prover: Prover, callable: RegionType, tuple: RegionType): RegionType {
  const { binder, args: parts } = signatureOf(callable);
  const params = { regions: NONE, args: parts.slice(0, -1) };
  const match = new Match(binder);
  match.bindAll(params, tuple);
  match.complete(prover);
  prover.equateArguments(prover.instantiateArguments(params, match), tuple);
  const result = prover.instantiate(parts[parts.length - 1], match);
  const { erased } = callable;
  if (erased.kind !== 'closure' || !isAsyncClosure(erased.def)) return result;
  const borrowed = prover.newRegion();
  for (const held of [tuple, callable]) prover.outlives(held, borrowed);
  return regionType(erased.def.result, [borrowed], [result]);
}

function closureDefOf({ erased }: RegionType): ClosureDef {
  return (erased as TypeOf<'closure'>).def;
}

/**
 * A closure takes the signature that was expected of it, if one was. rustc may have found one where the type checker
 * did not, so one that `isDirect`, and not the bound of some impl, gets the benefit of the doubt.
 */
export function offerSignature(
  prover: Prover,
  closure: RegionType,
  wanted: RegionType,
  isDirect = true,
): void {
  const signature = signatureOf(closure);
  if (!signature.waiting) return;
  const expectation = closureDefOf(closure).written?.expectation;
  if (expectation === 'signature' || (expectation === 'other' && isDirect && wanted.binder.length > 0))
    prover.adopt(signature, wanted);
  else settleSignature(prover, closure);
}

export function offerBound(prover: Prover, closure: RegionType, bound: TraitClause, isDirect: boolean): void {
  const { erased, waiting } = signatureOf(closure);
  if (!waiting || !callTraits().some(({ trait }) => trait === bound.trait)) return;
  const { args, bindings, binder } = prover.normalizeClause(bound);
  const isAsyncBound = !callKindOf(bound.trait);
  const output = bindings.find(
    ({ projection }) => (defOf(projection.erased) as { name: string }).name === 'Output',
  );
  const isResult = output && isAsyncBound === isAsyncClosure(closureDefOf(closure));
  const result = isResult ? output.value : prover.fresh(erased.args[erased.args.length - 1]);
  offerSignature(prover, closure, regionType(erased, NONE, [...args[1].args, result], binder), isDirect);
}

/** The types that a closure writes for its parameters, and then for its result. */
export function writtenTypes({ written }: ClosureDef): (ast.Type | null)[] {
  return written ? [...written.syntax.parameters.map(({ type }) => type), written.syntax.result] : [];
}

/** With nothing expected, a closure is general over the lifetimes that its parameters' types elide, and no others. */
export function settleSignature(prover: Prover, closure: RegionType): void {
  const def = closureDefOf(closure);
  const signature = signatureOf(closure);
  if (!signature.waiting || !def.written) return;
  const binder: Lifetime[] = [];
  const site = prover.siteIn(def.written.scope);
  const written = writtenTypes(def);
  function lower(erased: Type, index: number): RegionType {
    const syntax = written[index];
    const at: Site = index < def.params.length ? declaringElided(site, binder) : site;
    return syntax ? prover.localize(lowerType(syntax, erased, at)) : prover.fresh(erased);
  }
  const own = regionType(signature.erased, NONE, signature.erased.args.map(lower), binder);
  prover.relate(signature, own, INVARIANT);
}
