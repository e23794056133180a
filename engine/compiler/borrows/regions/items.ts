/** The rules for the lifetimes in an item's declaration. */

import type { Diagnostic, Span } from '../../../base/diagnostic';
import { membersOf } from '../../resolve/declare';
import type {
  AdtDef,
  AliasDef,
  AssocTypeDef,
  FnDef,
  GenericDef,
  ImplDef,
  MemberDef,
  TraitDef,
} from '../../resolve/definitions';
import { lang } from '../../resolve/lang';
import { defOf, HAS_ERROR } from '../../types/type';
import { proverInside } from './constraints/bodies';
import { Prover } from './constraints/prover';
import { assocTypeClauses, clausesOf, ownClausesOf } from './declared/clauses';
import { requirementsOf } from './declared/implied';
import { aliasedType, applying, lowerInItem, selfOf, traitOf } from './declared/lower';
import { fieldTypesOf, inputsOf, lifetimesOf, outputOf, typeOfValue } from './declared/signatures';
import { checkDeclarations, faultsOf, namedLifetimes, siteOf } from './declared/site';
import {
  forEachConstrained,
  forEachRegion,
  substitute,
  substituteClause,
  type AnyRegion,
  type RegionType,
} from './declared/types';
import { BIVARIANT, variancesOf } from './declared/variance';
import { checkImplMember } from './impl-members';
import { messages } from './messages';
import { Obligations } from './obligations';
import { error } from './report';

/** `mayRelate`: the crate's types are right, so it makes sense to ask whether the lifetimes in them fit. */
export function checkLifetimes(def: GenericDef, mayRelate: boolean): void {
  const errors = faultsIn(def);
  if (errors.length === 0 && (def.kind === 'struct' || def.kind === 'enum'))
    errors.push(...unusedLifetimes(def, mayRelate));
  if (errors.length === 0 && mayRelate) errors.push(...misfitsIn(def));
  for (const { span, message, ...advice } of errors) def.crate.error(span, message, advice);
}

/** The lifetimes whose names are wrong or missing. */
function faultsIn(def: GenericDef): Diagnostic[] {
  const faults: Diagnostic[] = [];
  checkDeclarations(def.generics.syntax.lifetimes, { ...siteOf(def), faults }, def.parent);
  ownClausesOf(def);
  lifetimesOf(def);
  for (const param of def.generics.syntax.parameters)
    if (param.kind === 'type' && param.default) lowerInItem(param.default, siteOf(def));
  if (def.kind === 'fn') outputOf(def);
  else if (def.kind === 'const' || def.kind === 'static') typeOfValue(def);
  else if (def.kind === 'struct' || def.kind === 'enum') def.variants.forEach(fieldTypesOf);
  else if (def.kind === 'alias' && def.parent?.kind === 'trait') assocTypeClauses(def as AssocTypeDef);
  else if (def.kind === 'alias') aliasedType(def);
  return [...faults, ...faultsOf(def)];
}

function misfitsIn(def: GenericDef): Diagnostic[] {
  if (def.kind === 'struct' || def.kind === 'enum') return checkDataType(def);
  if (def.kind === 'impl') return checkImpl(def);
  if (def.kind === 'trait') return checkRequiredBounds(def);
  const own = def.kind === 'fn' ? checkBounds(def) : def.kind === 'alias' ? checkAssociatedType(def) : [];
  return def.parent?.kind === 'impl' ? [...own, ...checkImplMember(def as MemberDef, def.parent)] : own;
}

/** The types must exist, which those of a signature are assumed to. */
function checkWellFormed(def: GenericDef, types: [RegionType, Span][]): Diagnostic[] {
  if (!types.some(([type]) => type.hasRegions || requirementsOf(type).length > 0)) return [];
  const obligations = new Obligations(proverInside(def));
  for (const [type, span] of types) obligations.wellFormed(type, span);
  return obligations.errors();
}

function checkBounds(def: FnDef): Diagnostic[] {
  const types = ownClausesOf(def).flatMap((clause) => (clause.kind === 'trait' ? clause.args.slice(1) : []));
  return checkWellFormed(
    def,
    types.map((type) => [type, def.span]),
  );
}

function checkAssociatedType(def: AliasDef): Diagnostic[] {
  const { parent, syntax } = def;
  return parent && syntax.type ? checkWellFormed(def, [[aliasedType(def), syntax.type.span]]) : [];
}

/** The lifetimes that bounds such as `I: Iterator<Item = &'a T>` settle. */
function settledByBounds(def: GenericDef): Set<AnyRegion> {
  const settled = new Set<AnyRegion>();
  for (const clause of ownClausesOf(def))
    for (const { value } of clause.kind === 'trait' ? clause.bindings : [])
      forEachConstrained(value, (region) => settled.add(region));
  return settled;
}

/** Where types are in error, a lifetime may seem to have no variance for that reason alone. */
function unusedLifetimes(adt: AdtDef, mayRelate: boolean): Diagnostic[] {
  if (namedLifetimes(adt).length === 0) return [];
  const fields = adt.variants.flatMap(fieldTypesOf);
  if (fields.some(({ erased }) => erased.flags & HAS_ERROR)) return [];
  const used = settledByBounds(adt);
  if (!mayRelate) for (const field of fields) forEachRegion(field, (region) => used.add(region));
  return namedLifetimes(adt)
    .filter((lifetime, index) => !used.has(lifetime) && variancesOf(adt).regions[index] === BIVARIANT)
    .map(({ name, span }) =>
      error(span, messages.unusedLifetime({ name: name as string }), [], messages.unusedLifetimeHelp()),
    );
}

function checkDataType(adt: AdtDef): Diagnostic[] {
  const fields = adt.variants.flatMap((variant) =>
    fieldTypesOf(variant).map((type, index): [RegionType, Span] => [
      type,
      variant.fields[index].syntax.type.span,
    ]),
  );
  return checkWellFormed(adt, fields);
}

function checkImpl(impl: ImplDef): Diagnostic[] {
  const { traitRef } = traitOf(impl);
  if (!traitRef || impl.syntax.negative || impl.syntax.derived) return [];
  if (traitRef.trait === lang.drop) return checkDropImpl(impl);
  const determined = settledByBounds(impl);
  for (const region of traitRef.regions) determined.add(region);
  for (const arg of traitRef.args) forEachConstrained(arg, (region) => determined.add(region));
  const used = new Set<AnyRegion>();
  for (const alias of membersOf(impl).types.values())
    forEachRegion(aliasedType(alias), (region) => used.add(region));
  const loose = namedLifetimes(impl).find((lifetime) => used.has(lifetime) && !determined.has(lifetime));
  if (loose) return [error(loose.span, messages.unconstrainedLifetime({ name: loose.name as string }))];

  const obligations = new Obligations(proverInside(impl));
  for (const clause of ownClausesOf(traitRef.trait))
    obligations.require(
      substituteClause(clause, applying(traitRef.trait, traitRef)),
      impl.syntax.selfType.span,
    );
  return obligations.errors();
}

/** A destructor must serve the type whatever its lifetimes are. */
function checkDropImpl(impl: ImplDef): Diagnostic[] {
  const { type } = selfOf(impl);
  const { erased, regions } = type;
  if (erased.kind !== 'adt') return [];
  if (regions.some((region, index) => typeof region === 'number' || regions.indexOf(region) < index))
    return [error(impl.span, messages.specializedDropLifetime())];
  const prover = new Prover(impl);
  const self = substitute(type, prover.identity);
  prover.assume(clausesOf(erased.def).map((clause) => substituteClause(clause, applying(erased.def, self))));
  prover.assumeWellFormed([self]);
  const obligations = new Obligations(prover);
  for (const clause of ownClausesOf(impl))
    if (clause.kind === 'outlives')
      obligations.require(clause, clause.span ?? impl.span, messages.specializedDropLifetime({}, 'E0367'));
  return obligations.errors();
}

/** Where every method that gives a `Self::Item<'a>` knows that `Self: 'a`, the associated type must say so. */
function checkRequiredBounds(trait: TraitDef): Diagnostic[] {
  const { types, values } = membersOf(trait);
  const methods = [...values.values()].filter((member) => member.kind === 'fn');
  return [...types.values()].flatMap((def) =>
    namedLifetimes(def).flatMap((lifetime) => {
      const index = lifetimesOf(def).indexOf(lifetime);
      const uses = methods.flatMap((method) =>
        typesIn(method)
          .filter(({ erased }) => erased.kind === 'projection' && defOf(erased) === def)
          .map(({ args: [self], regions }) => isKnownToOutlive(method, self, regions[index], def.span)),
      );
      const self = methods.flatMap(typesIn).find(({ erased }) => defOf(erased) === trait.generics.params[0]);
      if (
        !self ||
        uses.length === 0 ||
        uses.includes(false) ||
        isKnownToOutlive(def, self, lifetime, def.span)
      )
        return [];
      const names = { name: def.name, lifetime: lifetime.name as string };
      return error(def.span, messages.missingRequiredBound(names), [], messages.addRequiredBound(names));
    }),
  );
}

function typesIn(def: FnDef): RegionType[] {
  const all = [...inputsOf(def).params, outputOf(def).declared];
  for (const { args } of all) all.push(...args);
  return all;
}

/** By its bounds and by its arguments' types. */
function isKnownToOutlive(def: GenericDef, type: RegionType, region: AnyRegion, span: Span): boolean {
  if (typeof region === 'number' || !lifetimesOf(def).includes(region)) return false;
  const prover = new Prover(def);
  prover.assume(clausesOf(def).map((clause) => substituteClause(clause, prover.identity)));
  if (def.kind === 'fn')
    prover.assumeWellFormed(inputsOf(def).params.map((param) => substitute(param, prover.identity)));
  const obligations = new Obligations(prover);
  obligations.require({ kind: 'outlives', longer: type, shorter: region }, span);
  return obligations.errors().length === 0;
}
