/** Types with their lifetimes. They stand beside the erased `Type`s, which are all that the other passes see. */

import type { Span } from '../../../../base/diagnostic';
import type { TraitDef } from '../../../resolve/definitions';
import { memoize } from '../../../resolve/memoize';
import { ERROR, HAS_PARAM, mapArgs, type Type } from '../../../types/type';
import type { Region } from '../result';

/** A lifetime parameter of an item or of a `for<'a>`. One that is elided has no name. */
export interface Lifetime {
  name: string | null;
  span: Span;
}

/** A declaration has `Lifetime`s. In a body they are replaced by regions, but for those that a `for<'a>` binds. */
export type AnyRegion = Region | Lifetime;

export const STATIC: Region = 0;
/** Stands for a lifetime whose fault has been reported. Nothing is asked of it. */
export const UNKNOWN: Region = -1;

export interface RegionType {
  erased: Type;
  /** A reference's one, or the arguments for an item's lifetime parameters. Before those, a `dyn` has its `+ 'a`. */
  regions: readonly AnyRegion[];
  /** As in `erased`. But a closure has its captures and then its signature, and a coroutine those and its output. */
  args: readonly RegionType[];
  /** What the `for<'a>` of a function pointer or `dyn` binds, written or elided. */
  binder: readonly Lifetime[];
  /** At any depth. */
  hasRegions: boolean;
  /**
   * An erased function pointer or `dyn` does not tell which of its lifetimes are bound. Until it meets a type that
   * does, it has no `args`, and this is the work that waits for them.
   */
  waiting: (() => void)[] | null;
}

export const NONE: readonly never[] = [];

export function regionType(
  erased: Type,
  regions: readonly AnyRegion[],
  args: readonly RegionType[],
  binder: readonly Lifetime[] = NONE,
): RegionType {
  const hasRegions = regions.length > 0 || args.some((arg) => arg.hasRegions);
  return { erased, regions, args, binder, hasRegions, waiting: null };
}

/** Of a type that has no lifetimes anywhere. */
export const plain = memoize((erased: Type): RegionType => regionType(erased, NONE, erased.args.map(plain)));

/** Stands for a type whose fault has been reported. */
export const BROKEN = plain(ERROR);

/** The same kind of type as `head`, around other parts. */
export function assemble(
  head: Type,
  regions: readonly AnyRegion[],
  args: readonly RegionType[],
  binder?: readonly Lifetime[],
): RegionType {
  let index = 0;
  return regionType(
    mapArgs(head, (arg) => args[index++]?.erased ?? arg),
    regions,
    args,
    binder,
  );
}

export function isClosureLike({ kind }: Type): boolean {
  return kind === 'closure' || kind === 'coroutine';
}

/** The types that a value is made of, as far as how long it may live goes. */
export function heldTypes({ erased, args }: RegionType): readonly RegionType[] {
  return isClosureLike(erased) ? args.slice(0, -1) : args;
}

/** Gives the type itself if nothing changes. */
export function mapParts(
  type: RegionType,
  mapRegion: (region: AnyRegion) => AnyRegion,
  mapArg: (arg: RegionType) => RegionType,
): RegionType {
  const regions = type.regions.map(mapRegion);
  const args = type.args.map(mapArg);
  const isSame =
    regions.every((region, index) => region === type.regions[index]) &&
    args.every((arg, index) => arg === type.args[index]);
  if (isSame) return type;
  return (isClosureLike(type.erased) ? regionType : assemble)(type.erased, regions, args, type.binder);
}

export function forEachRegion(type: RegionType, visit: (region: AnyRegion) => void): void {
  if (!type.hasRegions) return;
  for (const region of type.regions) visit(region);
  for (const arg of type.args) forEachRegion(arg, visit);
}

/** Visits the lifetimes that a type decides: not those under a projection, nor those that an `impl Trait` captures. */
export function forEachConstrained(type: RegionType, visit: (region: AnyRegion) => void): void {
  if (!type.hasRegions || type.erased.kind === 'projection' || type.erased.kind === 'opaque') return;
  type.regions.forEach(visit);
  for (const arg of type.args) forEachConstrained(arg, visit);
}

/** The generic arguments of an item, from those of its parent on. */
export interface Arguments {
  regions: readonly AnyRegion[];
  args: readonly RegionType[];
}

/** Puts `regions` in the place of `lifetimes`, and `args` in the place of type parameters. */
export interface Substitution extends Arguments {
  lifetimes: readonly Lifetime[];
}

export function substituteRegion(region: AnyRegion, { lifetimes, regions }: Substitution): AnyRegion {
  return typeof region === 'number' ? region : (regions[lifetimes.indexOf(region)] ?? region);
}

/** Leaves alone the lifetimes that a binder declares again: `for<'a> Fn(&'a u8) -> R` may have itself in its `R`. */
function under(binder: readonly Lifetime[], substitution: Substitution): Substitution {
  const { lifetimes, regions } = substitution;
  if (!binder.some((lifetime) => lifetimes.includes(lifetime))) return substitution;
  const kept = lifetimes.map((lifetime, index) => (binder.includes(lifetime) ? lifetime : regions[index]));
  return { ...substitution, regions: kept };
}

export function substitute(type: RegionType, substitution: Substitution): RegionType {
  const { erased } = type;
  if (erased.kind === 'param') return substitution.args[erased.def.index] ?? type;
  if (!type.hasRegions && !(erased.flags & HAS_PARAM && substitution.args.length > 0)) return type;
  const inner = under(type.binder, substitution);
  return mapParts(
    type,
    (region) => substituteRegion(region, inner),
    (arg) => substitute(arg, inner),
  );
}

/** What is inside a function pointer's or `dyn`'s binder, with `regions` for what that binds. */
export function openBinder(type: RegionType, regions: readonly AnyRegion[]): RegionType {
  if (type.binder.length === 0) return type;
  return substitute({ ...type, binder: NONE }, { lifetimes: type.binder, regions, args: NONE });
}

/** `args` are from `Self` on. */
export interface TraitRef extends Arguments {
  trait: TraitDef;
}

/** `for<'a> T: Trait<'a, Name = U>`. */
export interface TraitClause extends TraitRef {
  kind: 'trait';
  binder: readonly Lifetime[];
  bindings: readonly { projection: RegionType; value: RegionType }[];
}

/** `T: 'a` or `'b: 'a`. */
export interface OutlivesClause {
  kind: 'outlives';
  longer: RegionType | AnyRegion;
  shorter: AnyRegion;
  /** Where it is written, in an item's own clauses. */
  span?: Span;
}

export type Clause = TraitClause | OutlivesClause;

export function isType(subject: RegionType | AnyRegion): subject is RegionType {
  return typeof subject === 'object' && 'erased' in subject;
}

export function outliving(longer: RegionType | AnyRegion, shorter: AnyRegion): OutlivesClause {
  return { kind: 'outlives', longer, shorter };
}

/** Of the lifetimes that an `impl Trait` captures, it visits none. */
export function forEachRegionIn(clause: Clause, visit: (region: AnyRegion) => void): void {
  function inType({ erased, regions, args }: RegionType): void {
    if (erased.kind === 'opaque') return;
    regions.forEach(visit);
    args.forEach(inType);
  }
  if (clause.kind === 'trait') {
    clause.regions.forEach(visit);
    [...clause.args, ...clause.bindings.map(({ value }) => value)].forEach(inType);
  } else {
    visit(clause.shorter);
    if (isType(clause.longer)) inType(clause.longer);
    else visit(clause.longer);
  }
}

export function substituteArguments({ regions, args }: Arguments, substitution: Substitution): Arguments {
  return {
    regions: regions.map((region) => substituteRegion(region, substitution)),
    args: args.map((arg) => substitute(arg, substitution)),
  };
}

export function substituteOutlives({ longer, shorter }: OutlivesClause, by: Substitution): OutlivesClause {
  return outliving(
    isType(longer) ? substitute(longer, by) : substituteRegion(longer, by),
    substituteRegion(shorter, by),
  );
}

export function substituteTraitClause(clause: TraitClause, substitution: Substitution): TraitClause {
  const inner = under(clause.binder, substitution);
  const { regions, args } = substituteArguments(clause, inner);
  const bindings = clause.bindings.map(({ projection, value }) => ({
    projection: substitute(projection, inner),
    value: substitute(value, inner),
  }));
  return { kind: 'trait', trait: clause.trait, regions, args, binder: clause.binder, bindings };
}

export function substituteClause(clause: Clause, substitution: Substitution): Clause {
  return clause.kind === 'trait'
    ? substituteTraitClause(clause, substitution)
    : substituteOutlives(clause, substitution);
}

/** Maps the types at the top of a clause. Of a projection that it binds, it maps the arguments. */
export function mapClause(clause: Clause, map: (type: RegionType) => RegionType): Clause {
  if (clause.kind === 'outlives')
    return isType(clause.longer) ? outliving(map(clause.longer), clause.shorter) : clause;
  const bindings = clause.bindings.map(({ projection, value }) => ({
    projection: mapParts(projection, (region) => region, map),
    value: map(value),
  }));
  return { ...clause, args: clause.args.map(map), bindings };
}
