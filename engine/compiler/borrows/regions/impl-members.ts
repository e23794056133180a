/** Whoever goes by a trait's declaration must be able to use the impl's member, whatever the lifetimes. */

import type { Diagnostic } from '../../../base/diagnostic';
import { membersOf } from '../../resolve/declare';
import type { AliasDef, AssocTypeDef, FnDef, ImplDef, MemberDef } from '../../resolve/definitions';
import { identityArgs } from '../../types/generics';
import { HAS_OPAQUE } from '../../types/type';
import { Prover } from './constraints/prover';
import { assocTypeClauses, boundLifetimesOf, clausesOf, ownClausesOf } from './declared/clauses';
import { givenTypes } from './declared/implied';
import { traitOf } from './declared/lower';
import { inputsOf, lifetimesOf, outputOf, typeOfValue } from './declared/signatures';
import {
  NONE,
  plain,
  substitute,
  substituteArguments,
  substituteClause,
  substituteRegion,
  type Lifetime,
  type RegionType,
  type Substitution,
} from './declared/types';
import { CONTRAVARIANT, COVARIANT } from './declared/variance';
import { messages } from './messages';
import { Obligations } from './obligations';
import { error } from './report';

/** A member's own lifetimes. Only a function has late-bound ones. */
function ownLifetimes(def: MemberDef): { early: readonly Lifetime[]; late: readonly Lifetime[] } {
  const { early, late } = def.kind === 'fn' ? boundLifetimesOf(def) : { early: lifetimesOf(def), late: NONE };
  return { early: early.slice(def.parent ? lifetimesOf(def.parent).length : 0), late };
}

export function checkImplMember(member: MemberDef, impl: ImplDef): Diagnostic[] {
  const { traitRef } = traitOf(impl);
  const declared =
    traitRef && membersOf(traitRef.trait)[member.kind === 'alias' ? 'types' : 'values'].get(member.name);
  if (!declared || impl.syntax.derived) return [];
  const names = { name: member.name, trait: traitRef.trait.name };
  const [own, wanted] = [ownLifetimes(member), ownLifetimes(declared)];
  if (own.early.length !== wanted.early.length) return [error(member.span, messages.lifetimesDiffer(names))];

  const prover = new Prover(member);
  const { identity } = prover;
  const header = substituteArguments(traitRef, identity);
  const asDeclared: Substitution = {
    lifetimes: [...lifetimesOf(traitRef.trait), ...wanted.early, ...wanted.late],
    regions: [
      ...header.regions,
      ...own.early.map((lifetime) => substituteRegion(lifetime, identity)),
      ...wanted.late.map((lifetime) => prover.newUniversal(lifetime)),
    ],
    args: [...header.args, ...identityArgs(member).slice(member.generics.parentCount).map(plain)],
  };
  prover.assume([
    ...clausesOf(impl).map((clause) => substituteClause(clause, identity)),
    ...ownClausesOf(declared).map((clause) => substituteClause(clause, asDeclared)),
  ]);
  prover.assumeWellFormed([
    ...header.args,
    ...givenTypes(declared).map((type) => substitute(type, asDeclared)),
  ]);

  const obligations = new Obligations(prover);
  for (const clause of ownClausesOf(member))
    if (clause.kind === 'outlives')
      obligations.require(clause, clause.span ?? member.span, messages.stricterLifetimes(names));
  obligations.blame(member.span, (violation) => {
    if (violation.kind !== 'region' || violation.isDirect) return messages.incompatibleLifetimes(names);
    const isElidedInHeader = traitOf(impl).elided.includes(
      prover.graph.variables[violation.shorter].lifetime as Lifetime,
    );
    return messages.signatureLifetimes(names, isElidedInHeader ? 'E0803' : undefined);
  });
  if (member.kind === 'fn' && declared.kind === 'fn') compareSignatures(prover, member, declared, asDeclared);
  else if (member.kind === 'const' && declared.kind === 'const')
    prover.relate(
      prover.localize(typeOfValue(member)),
      prover.instantiate(typeOfValue(declared), asDeclared),
      COVARIANT,
    );
  else if (member.kind === 'alias')
    checkAssociatedType(obligations, member, declared as AssocTypeDef, asDeclared);
  return obligations.errors();
}

function compareSignatures(prover: Prover, member: FnDef, declared: FnDef, asDeclared: Substitution): void {
  const { late } = boundLifetimesOf(member);
  const { lifetimes, regions } = prover.identity;
  const chosen = {
    lifetimes,
    regions: lifetimes.map((lifetime, index) =>
      late.includes(lifetime) ? prover.newRegion() : regions[index],
    ),
    args: NONE,
  };
  const compare = (actual: RegionType, expected: RegionType, variance: number): void =>
    prover.relate(prover.instantiate(actual, chosen), prover.instantiate(expected, asDeclared), variance);
  inputsOf(member).params.forEach((param, index) =>
    compare(param, inputsOf(declared).params[index], CONTRAVARIANT),
  );
  const [actual, expected] = [outputOf(member).declared, outputOf(declared).declared];
  if (member.isAsync === declared.isAsync && !(expected.erased.flags & HAS_OPAQUE))
    compare(actual, expected, COVARIANT);
}

function checkAssociatedType(
  obligations: Obligations,
  member: AliasDef,
  declared: AssocTypeDef,
  asDeclared: Substitution,
): void {
  const { span } = member.syntax.type ?? member;
  for (const clause of assocTypeClauses(declared))
    obligations.require(substituteClause(clause, asDeclared), span);
}
