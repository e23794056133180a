/** What items ask of their generic arguments, and what may be assumed of types that are not spelt out. */

import type { AssocTypeDef, FnDef, GenericDef, TraitDef } from '../../../resolve/definitions';
import { memoize } from '../../../resolve/memoize';
import { identityArgs } from '../../../types/generics';
import { paramType, projectionType, type TypeOf } from '../../../types/type';
import { applying, bindIn, identityTraitRef, lowerBounds, lowerInItem, lowerOutlives, upcast } from './lower';
import { messages } from './messages';
import { inputsOf, lifetimesOf, opaqueOf, outputOf } from './signatures';
import { boundSiteOf, enterBinder, report, resolveLifetime } from './site';
import {
  assemble,
  forEachConstrained,
  forEachRegionIn,
  isType,
  NONE,
  outliving,
  plain,
  STATIC,
  substituteClause,
  type AnyRegion,
  type Clause,
  type Lifetime,
  type RegionType,
  type TraitClause,
} from './types';

/** Those that are written on the item itself. A trait's supertraits are among them. */
export const ownClausesOf = memoize((def: GenericDef): Clause[] => {
  if (def.kind === 'fn' && def.syntax.kind === 'variant') return ownClausesOf(def.syntax.adt);
  const site = boundSiteOf(def);
  const { params, parentCount, syntax } = def.generics;
  const onLifetimes = [...syntax.lifetimes, ...syntax.lifetimePredicates].flatMap(({ name, outlives }) =>
    outlives.map((shorter) => lowerOutlives(resolveLifetime(name, site), shorter, site)),
  );
  const onParams = params.slice(parentCount).flatMap((param) => {
    const self = plain(paramType(param));
    if (param.syntax?.kind === 'type') return lowerBounds(param.syntax, self, site);
    if (param.syntax || def.kind !== 'trait') return [];
    return lowerBounds({ bounds: def.syntax.supertraits, outlives: def.syntax.outlives }, self, site);
  });
  const inWhere = syntax.predicates.flatMap((predicate) => {
    const { binder, site: inner } = enterBinder(predicate.binder, site);
    const nested = binder.length > 0 && predicate.bounds.find((bound) => bound.binder.length > 0);
    if (nested) report(site, nested.path.span, messages.nestedBinders());
    return lowerBounds(predicate, lowerInItem(predicate.type, inner), inner).map((each) =>
      bindIn(each, binder),
    );
  });
  return [...onLifetimes, ...onParams, ...inWhere, ...(def.kind === 'fn' ? inputsOf(def).clauses : [])];
});

/** With those of its parent. A trait's member asks that `Self` implements the trait. */
export const clausesOf = memoize((def: GenericDef): Clause[] => {
  const own = ownClausesOf(def);
  if (def.kind !== 'trait') return def.parent ? [...clausesOf(def.parent), ...own] : own;
  const others = own.filter((clause) => !supertraitClauses(def).includes(clause));
  return [{ kind: 'trait', binder: NONE, ...identityTraitRef(def), bindings: NONE }, ...others];
});

/** Whether its bounds ask about lifetimes even of arguments that have none. */
export const boundsMentionLifetimes = memoize((def: GenericDef): boolean => {
  let isMentioned = false;
  for (const clause of clausesOf(def)) forEachRegionIn(clause, () => (isMentioned = true));
  return isMentioned;
});

/** The type that a clause is about. */
export function subjectOf(clause: Clause): RegionType | null {
  if (clause.kind === 'trait') return clause.args[0];
  return isType(clause.longer) ? clause.longer : null;
}

function isAboutSelf(clause: Clause, trait: TraitDef): boolean {
  let subject = subjectOf(clause)?.erased;
  while (subject?.kind === 'projection') subject = subject.args[0];
  return subject === paramType(trait.generics.params[0]);
}

/** What follows from implementing a trait, through all its supertraits. */
const impliedBy = memoize(
  (trait: TraitDef): Clause[] => elaborate(supertraitClauses(trait)),
  () => [],
);

const supertraitClauses = memoize((trait: TraitDef) =>
  ownClausesOf(trait).filter((clause) => isAboutSelf(clause, trait)),
);

/** Adds all that follows from the clauses. */
export function elaborate(clauses: readonly Clause[]): Clause[] {
  return clauses.flatMap((clause) => {
    if (clause.kind !== 'trait') return clause;
    const substitution = applying(clause.trait, clause);
    const implied = impliedBy(clause.trait).map((each) => substituteClause(each, substitution));
    return [clause, ...implied.map((each) => (each.kind === 'trait' ? bindIn(each, clause.binder) : each))];
  });
}

export function identityProjection(def: AssocTypeDef): RegionType {
  const args = identityArgs(def);
  return assemble(projectionType(def, args), lifetimesOf(def), args.map(plain));
}

export const assocTypeClauses = memoize((def: AssocTypeDef): Clause[] =>
  lowerBounds(def.syntax, identityProjection(def), boundSiteOf(def)),
);

const elaborated = memoize((clauses: Clause[]) => elaborate(clauses));

/** What the type behind a `dyn` implements. */
export function dynClause({ erased, regions, args, binder }: RegionType, self: RegionType): TraitClause {
  const { def: trait, bindings: defs } = erased as TypeOf<'dyn'>;
  const count = args.length - defs.length;
  const traitRef = { trait, regions: regions.slice(1), args: [self, ...args.slice(0, count)] };
  const bindings = defs.flatMap((def, index) => {
    const owner = upcast(traitRef, def.parent);
    if (!owner) return [];
    const head = projectionType(
      def,
      owner.args.map((arg) => arg.erased),
    );
    return { projection: assemble(head, owner.regions, owner.args), value: args[count + index] };
  });
  return { kind: 'trait', binder, ...traitRef, bindings };
}

/** What the declaration of an opaque, associated or `dyn` type promises. */
export function declaredClauses(type: RegionType): Clause[] {
  const { erased, regions, args } = type;
  if (erased.kind === 'dyn') return type.waiting ? [] : elaborate([dynClause(type, type)]);
  if (erased.kind === 'projection') {
    const substitution = applying(erased.def, type);
    const own = elaborated(assocTypeClauses(erased.def)).map((each) => substituteClause(each, substitution));
    return [...own, ...declaredClauses(args[0])];
  }
  const opaque = erased.kind === 'opaque' && opaqueOf(erased);
  if (!opaque) return [];
  const substitution = { lifetimes: opaque.type.regions as Lifetime[], regions, args };
  return elaborated(opaque.clauses).map((each) => substituteClause(each, substitution));
}

/** The lifetimes that an opaque or associated type is declared to outlive. */
export function declaredOutlives(type: RegionType): AnyRegion[] {
  return declaredClauses(type).flatMap((clause) =>
    clause.kind === 'outlives' && subjectOf(clause)?.erased === type.erased ? clause.shorter : [],
  );
}

/**
 * The early-bound lifetimes are part of a function's type. The late-bound ones are chosen anew at each call, so a
 * function is general over them.
 */
export const boundLifetimesOf = memoize((def: FnDef): { early: Lifetime[]; late: Lifetime[] } => {
  const all = lifetimesOf(def);
  const inherited = def.parent ? lifetimesOf(def.parent) : [];
  if (def.syntax.kind === 'variant' || all.length === inherited.length) return { early: [...all], late: [] };
  const early = new Set<AnyRegion>();
  const { declared, opaques } = outputOf(def);
  const inResult = [outliving(declared, STATIC), ...[...opaques.values()].flatMap(({ clauses }) => clauses)];
  for (const clause of inResult) forEachRegionIn(clause, (region) => early.add(region));
  for (const param of inputsOf(def).params) forEachConstrained(param, (region) => early.delete(region));
  for (const clause of ownClausesOf(def)) forEachRegionIn(clause, (region) => early.add(region));
  const isEarly = (lifetime: Lifetime): boolean => early.has(lifetime) || inherited.includes(lifetime);
  return { early: all.filter(isEarly), late: all.filter((lifetime) => !isEarly(lifetime)) };
});
