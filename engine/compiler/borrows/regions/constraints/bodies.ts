/**
 * Gathers the constraints of a function, const or static, and of the closures in it, in one graph. rustc checks a closure
 * first and hands its parent what it could not prove. Here the closure's constraints lead straight to the parent's regions.
 */

import type { Span } from '../../../../base/diagnostic';
import { closureOf, SELF, type Body } from '../../../mir/body';
import { builtMirOf } from '../../../mir/transform/queries';
import type { BodyOwner, FnDef, GenericDef, OpaqueDef } from '../../../resolve/definitions';
import type { ClosureDef } from '../../../typed/tree';
import { identityArgs } from '../../../types/generics';
import { closureType, HAS_OPAQUE } from '../../../types/type';
import { clausesOf } from '../declared/clauses';
import { givenTypes } from '../declared/implied';
import { inputsOf, outputOf, typeOfValue } from '../declared/signatures';
import {
  forEachRegion,
  mapClause,
  mapParts,
  NONE,
  openBinder,
  regionType,
  substitute,
  substituteClause,
  type RegionType,
} from '../declared/types';
import { INVARIANT } from '../declared/variance';
import type { Region } from '../result';
import { annotatedType } from './annotations';
import { settleSignature, signatureOf, writtenTypes } from './callables';
import { CALL } from './graph';
import { Prover } from './prover';
import { isAsyncClosure } from './relations';
import { firstReturn } from './returns';
import { checkStatements, type InnerBodies, type TypedBody } from './statements';

/** What an `impl Trait` in the result stands for. */
export interface HiddenType {
  def: OpaqueDef;
  opaque: RegionType;
  type: RegionType;
  span: Span;
}

/** The regions that a closure's caller chooses. */
export interface ClosureRegions {
  def: ClosureDef;
  depth: number;
  /** Those that its signature binds. */
  late: Region[];
  /** That of the reference through which it reaches its captures. */
  environment: Region | null;
}

export interface Constraints {
  prover: Prover;
  /** In both, each comes before those inside it. */
  bodies: TypedBody[];
  closures: ClosureRegions[];
  hiddenTypes: HiddenType[];
}

/** One that assumes all that holds inside the item. */
export function proverInside(def: GenericDef): Prover {
  const prover = new Prover(def);
  prover.assume(clausesOf(def).map((clause) => substituteClause(clause, prover.identity)));
  prover.assumeWellFormed(givenTypes(def).map((type) => substitute(type, prover.identity)));
  return prover;
}

/** `entry` is the owner's own body, or one inside it that control never comes to. */
export function gatherConstraints(owner: BodyOwner, entry: Body): Constraints {
  const prover = proverInside(owner);
  const constraints: Constraints = { prover, bodies: [], closures: [], hiddenTypes: [] };
  const inner: InnerBodies = new Map();
  const closure = closureOf(entry);
  if (closure) {
    const type = prover.fresh(closureType(closure, identityArgs(owner)));
    if (closure.kind !== 'coroutine') settleSignature(prover, type);
    inner.set(closure, { type, depth: 1 });
  } else {
    constraints.bodies.push(checkStatements(prover, entry, signatureTypes(constraints, owner, entry), inner));
  }
  for (const [def, { type, depth }] of inner) {
    prover.depth = depth;
    const body = builtMirOf(def);
    const given = def.kind === 'const' ? [type] : closureTypes(constraints, def, type, body);
    constraints.bodies.push(checkStatements(prover, body, given, inner));
  }
  prover.finish();
  for (const { type, span } of constraints.hiddenTypes)
    forEachRegion(type, (region) =>
      prover.graph.constrain(region, CALL, { category: 'other', span, depth: 0 }),
    );
  return constraints;
}

/** Those of the result, and then of the arguments. */
function signatureTypes(constraints: Constraints, owner: BodyOwner, body: Body): RegionType[] {
  const { prover } = constraints;
  if (owner.kind !== 'fn') return owner.type ? [prover.localize(typeOfValue(owner))] : [];
  const params = inputsOf(owner).params.map((param) => prover.localize(param));
  return [revealedResult(constraints, owner, body), ...params];
}

/** Inside its function, each `impl Trait` of the result is the type that it hides, which must meet the bounds. */
function revealedResult({ prover, hiddenTypes }: Constraints, def: FnDef, body: Body): RegionType {
  const { result, opaques } = outputOf(def);
  if (opaques.size === 0) return prover.localize(result);
  const span = firstReturn(body);
  for (const [opaqueDef, erased] of def.crate.providers.checkedBodyOf(def).hiddenTypes) {
    const opaque = opaques.get(opaqueDef)?.type;
    if (opaque)
      hiddenTypes.push({ def: opaqueDef, opaque: prover.localize(opaque), type: prover.fresh(erased), span });
  }
  function reveal(type: RegionType): RegionType {
    if (!(type.erased.flags & HAS_OPAQUE)) return type;
    const hidden = hiddenTypes.find(({ opaque }) => opaque.erased === type.erased);
    return hidden?.type ?? mapParts(type, (region) => region, reveal);
  }
  prover.blame('other', span);
  for (const { clauses } of opaques.values())
    for (const clause of clauses) prover.prove(mapClause(substituteClause(clause, prover.identity), reveal));
  return prover.normalize(reveal(substitute(result, prover.identity)));
}

function closureTypes(
  { prover, closures }: Constraints,
  def: ClosureDef,
  type: RegionType,
  body: Body,
): RegionType[] {
  if (def.kind === 'coroutine') {
    const output = type.args[type.args.length - 1];
    return [output, type.regions.length > 0 ? prover.freshClosure(type.erased, def, output) : type];
  }
  const { graph, depth } = prover;
  const signature = signatureOf(type);
  const late = signature.binder.map((lifetime) => graph.add('universal', depth, lifetime));
  const parts = openBinder(signature, late).args.map((part) => prover.normalize(part));
  prover.assumeWellFormed(parts);
  writtenTypes(def).forEach((syntax, index) => {
    if (!syntax || !def.written) return;
    const written = annotatedType(prover, { syntax, scope: def.written.scope }, parts[index].erased);
    prover.relate(parts[index], written, INVARIANT);
  });

  const self = body.locals[SELF].type;
  const environment = self.kind === 'ref' ? graph.add('universal', depth) : null;
  closures.push({ def, depth, late, environment });
  const result = parts[parts.length - 1];
  return [
    isAsyncClosure(def) ? regionType(def.result, NONE, [result]) : result,
    environment === null ? type : regionType(self, [environment], [type]),
    ...parts.slice(0, -1),
  ];
}
