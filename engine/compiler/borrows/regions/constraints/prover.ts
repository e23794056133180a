/** Follows the traits that an item uses down to their impls, for the lifetimes that those ask for and give back. */

import type { Diagnostic } from '../../../../base/diagnostic';
import { membersOf } from '../../../resolve/declare';
import type { GenericDef, ImplDef, TraitDef } from '../../../resolve/definitions';
import { lang } from '../../../resolve/lang';
import { callKindOf } from '../../../types/builtin';
import { tooComplex } from '../../../types/limits';
import type { TypeScope } from '../../../types/lower';
import { isAutoTrait } from '../../../types/traits';
import { defOf, HAS_ERROR, HAS_PROJECTION, type Type, type TypeOf } from '../../../types/type';
import { declaredClauses, declaredOutlives, elaborate, ownClausesOf } from '../declared/clauses';
import { componentsOf, componentsUnder, mayBorrow, requirementsOf } from '../declared/implied';
import { aliasedType, traitOf } from '../declared/lower';
import { lifetimesOf } from '../declared/signatures';
import { namedLifetimes, type Site } from '../declared/site';
import {
  isType,
  mapClause,
  mapParts,
  NONE,
  plain,
  STATIC,
  substitute,
  substituteArguments,
  substituteClause,
  substituteTraitClause,
  type AnyRegion,
  type Arguments,
  type Clause,
  type Lifetime,
  type RegionType,
  type Substitution,
  type TraitClause,
  type TraitRef,
} from '../declared/types';
import { INVARIANT } from '../declared/variance';
import type { Region } from '../result';
import { Assumptions } from './assumptions';
import { callWith, isCallable, offerBound, signatureOf } from './callables';
import type { Cause } from './graph';
import { Match } from './matching';
import { hasLifetimes, Relations } from './relations';
import { Selector } from './selection';

/** `T: 'a` of a type that only the assumptions can tell about. It is judged when it is known what `region` outlives. */
export interface TypeTest {
  type: RegionType;
  region: Region;
  cause: Cause;
}

/** Past what the trait solver itself allows. */
const DEEPEST = 200;

/** Their impls practically never depend on a lifetime. */
function ignoresLifetimes(trait: TraitDef): boolean {
  return trait === lang.sized || trait === lang.copy || trait === lang.clone || isAutoTrait(trait);
}

function haveSameTypes(a: Arguments, b: Arguments): boolean {
  return a.args.every(({ erased }, index) => erased === b.args[index].erased);
}

export class Prover extends Relations {
  readonly assumptions = new Assumptions();
  readonly typeTests: TypeTest[] = [];
  /** In the lifetimes that are written in the body. */
  readonly faults: Diagnostic[] = [];
  /** From the owner's lifetime parameters to their universal regions. */
  readonly identity: Substitution;
  readonly universals: Region[] = [];
  private readonly selector: Selector;
  private nesting = 0;

  constructor(readonly owner: GenericDef) {
    super(owner.span);
    this.selector = new Selector(owner);
    const lifetimes = lifetimesOf(owner);
    const regions = lifetimes.map((lifetime) => this.newUniversal(lifetime));
    this.identity = { lifetimes, regions, args: NONE };
  }

  newUniversal(lifetime: Lifetime): Region {
    return this.universals[this.universals.push(this.graph.add('universal', 0, lifetime)) - 1];
  }

  /** Takes the clauses as given, with all that follows from them. */
  assume(clauses: readonly Clause[]): void {
    const { assumptions } = this;
    const all = elaborate(clauses);
    for (const clause of all) assumptions.add(clause);
    assumptions.traits = assumptions.traits.map((clause) => this.normalizeClause(clause));
    for (const clause of all) if (clause.kind === 'outlives') assumptions.add(this.normalizeClause(clause));
  }

  /** Takes it as given that these types exist. */
  assumeWellFormed(types: readonly RegionType[]): void {
    for (const type of types) {
      const normalized = this.normalize(type);
      for (const form of normalized === type ? [type] : [type, normalized])
        for (const clause of requirementsOf(form)) this.assumptions.add(this.normalizeClause(clause));
    }
  }

  /** A type that is written inside the owner, as its body sees it. */
  localize(type: RegionType): RegionType {
    return this.instantiate(type, this.identity);
  }

  instantiate(type: RegionType, substitution: Substitution): RegionType {
    return this.normalize(substitute(type, substitution));
  }

  /** In a body, whatever is left out is inferred. */
  siteIn(scope: TypeScope): Site {
    const region = (): Region => this.newRegion();
    const infer = { region, type: (erased: Type) => this.fresh(erased) };
    return { scope, bound: NONE, elide: region, faults: this.faults, infer };
  }

  normalize(type: RegionType): RegionType {
    if (!(type.erased.flags & HAS_PROJECTION)) return type;
    const inner = mapParts(
      type,
      (region) => region,
      (arg) => this.normalize(arg),
    );
    return inner.erased.kind === 'projection' ? this.project(inner) : inner;
  }

  normalizeClause<Kind extends Clause>(clause: Kind): Kind {
    return mapClause(clause, (type) => this.normalize(type)) as Kind;
  }

  outlives(subject: RegionType | AnyRegion, shorter: AnyRegion): void {
    if (typeof shorter !== 'number') return;
    for (const component of componentsOf(subject)) {
      if (!isType(component)) {
        this.graph.constrain(component, shorter, this.cause);
        continue;
      }
      const { erased } = component;
      const declared = new Set(declaredOutlives(component));
      if (declared.has(STATIC) || shorter < STATIC) continue;
      if (erased.kind === 'param' || declared.size > 1 || this.assumptions.boundsOn(erased).length > 0)
        this.typeTests.push({ type: component, region: shorter, cause: this.cause });
      else
        for (const part of declared.size > 0 ? declared : componentsUnder(component))
          this.outlives(part, shorter);
    }
  }

  proveAll(clauses: readonly Clause[], substitution: Substitution): void {
    for (const clause of clauses)
      if (clause.kind === 'outlives' || !ignoresLifetimes(clause.trait))
        this.prove(substituteClause(clause, substitution));
  }

  prove(clause: Clause): void {
    if (clause.kind === 'outlives') {
      const { longer, shorter } = this.normalizeClause(clause);
      return this.outlives(longer, shorter);
    }
    const { trait, binder, regions, args, bindings } = clause;
    const isMoot =
      regions.length === 0 && !args.some(mayBorrow) && !bindings.some(({ value }) => value.hasRegions);
    if (isMoot || ignoresLifetimes(trait)) return;
    const self = this.normalize(args[0]);
    if (self.waiting) return this.whenKnown(self, () => this.prove(clause));
    if (self.erased.kind === 'closure') offerBound(this, self, clause, this.nesting === 0);
    const { goalTrait } = this;
    this.goalTrait = trait;
    const any = { lifetimes: binder, regions: this.newPlaceholders(binder), args: NONE };
    const goal = this.normalizeClause(substituteTraitClause({ ...clause, binder: NONE }, any));
    this.nest(() => {
      const isCall = !!callKindOf(trait) && isCallable(self);
      if (!isCall) this.proveTraitRef(goal);
      else this.whenKnown(signatureOf(self), () => callWith(this, self, goal.args[1]), true);
      for (const { projection, value } of goal.bindings)
        this.relate(this.project(projection), value, INVARIANT);
    });
    this.goalTrait = goalTrait;
  }

  private nest<Result>(work: () => Result): Result {
    this.spend();
    if (this.nesting === DEEPEST) throw tooComplex(this.cause.span);
    this.nesting++;
    const result = work();
    this.nesting--;
    return result;
  }

  private proveTraitRef(goal: TraitRef): void {
    const fitting = this.givenFor(goal.args[0])
      .filter(({ trait }) => trait === goal.trait)
      .map((clause) => this.normalizeClause({ ...clause, bindings: NONE }))
      .filter((clause) => haveSameTypes(clause, goal));
    // Among bounds that differ in their lifetimes alone, any may be the one that is meant.
    if (fitting.length === 1) this.applyBound(fitting[0], fitting[0], goal);
    if (fitting.length > 0) return;
    const applied = this.applyImpl(goal);
    if (applied) this.proveAll(ownClausesOf(applied.impl), applied.match);
  }

  /** The bounds in scope, and those on the declaration of `self`. */
  private givenFor(self: RegionType): TraitClause[] {
    const declared = declaredClauses(self).filter((clause) => clause.kind === 'trait');
    return declared.length > 0 ? [...this.assumptions.traits, ...declared] : this.assumptions.traits;
  }

  /** Chooses the lifetimes that the bound is general over, so that `pattern`, which is a part of it, is `goal`. */
  private applyBound(
    { binder }: TraitClause,
    pattern: Arguments,
    goal: Arguments,
    isOnly = true,
  ): Substitution {
    const match = new Match(binder);
    match.bindAll(pattern, goal);
    match.complete(this);
    if (isOnly) this.equateArguments(this.instantiateArguments(pattern, match), goal);
    return match;
  }

  instantiateArguments(pattern: Arguments, substitution: Substitution): Arguments {
    const { regions, args } = substituteArguments(pattern, substitution);
    return { regions, args: args.map((arg) => this.normalize(arg)) };
  }

  /** `unsettled` are the impl's bounds that decide some of its arguments, and have yet to be proved. */
  private applyImpl(goal: TraitRef): { impl: ImplDef; match: Match; unsettled: Clause[] } | null {
    const args = goal.args.map(({ erased }) => erased);
    if (args.some(({ flags }) => flags & HAS_ERROR)) return null;
    const selected = this.selector.select(goal.trait, args);
    if (!selected) this.giveUp();
    const header = selected && selected !== 'given' && traitOf(selected.impl).traitRef;
    if (!header) return null;
    const { impl } = selected;
    const match = new Match(lifetimesOf(impl), selected.args);
    match.bindAll(header, goal);
    const unsettled: Clause[] = [];
    for (const clause of ownClausesOf(impl)) {
      if (clause.kind !== 'trait') continue;
      for (const { projection, value } of clause.bindings) {
        if (match.covers(value)) continue;
        if (clause.binder.length > 0 || !match.covers(projection)) unsettled.push(clause);
        else match.bind(value, this.instantiate(projection, match));
      }
    }
    match.complete(this);
    // The library writes out for `fn(A) -> R` what the language provides for every function pointer.
    if (!impl.crate.isLibrary || header.args[0].erased.kind !== 'fnPointer')
      this.equateArguments(this.instantiateArguments(header, match), goal);
    return { impl, match, unsettled };
  }

  /** What a projection comes to. Its arguments have been normalised. */
  private project(projection: RegionType): RegionType {
    const erased = this.selector.normalized(projection.erased);
    if (erased === projection.erased) return projection;
    if (!hasLifetimes(erased)) return plain(erased);
    const [self] = projection.args;
    const awaited = self.erased.kind === 'closure' ? signatureOf(self) : self;
    const known = !awaited.waiting && this.nest(() => this.projectedValue(projection));
    if (known) return known;
    const value = this.fresh(erased);
    if (!awaited.waiting) this.giveUp();
    else this.whenKnown(awaited, () => this.relate(this.project(projection), value, INVARIANT), true);
    return value;
  }

  private projectedValue(projection: RegionType): RegionType | null {
    const { def } = projection.erased as TypeOf<'projection'>;
    const { regions, args } = projection;
    const [self] = args;
    const fitting = this.givenFor(self).flatMap((clause) =>
      clause.bindings
        .filter((binding) => defOf(binding.projection.erased) === def)
        .map(({ projection: pattern, value }) => ({
          clause,
          pattern: { regions: pattern.regions, args: pattern.args.map((arg) => this.normalize(arg)) },
          value,
        }))
        .filter(({ pattern }) => haveSameTypes(pattern, projection)),
    );
    if (fitting.length > 0) {
      const [{ clause, pattern, value }] = fitting;
      return this.instantiate(value, this.applyBound(clause, pattern, projection, fitting.length === 1));
    }
    const trait = def.parent;
    if (trait === lang.fnOnce && isCallable(self)) return callWith(this, self, args[1]);
    if (trait === lang.future && self.erased.kind === 'coroutine') return self.args[self.args.length - 1];

    const [regionCount, argCount] = [namedLifetimes(trait).length, def.generics.parentCount];
    const applied = this.applyImpl({
      trait,
      regions: regions.slice(0, regionCount),
      args: args.slice(0, argCount),
    });
    const alias = applied && membersOf(applied.impl).types.get(def.name);
    if (!alias) return null;
    const { match, unsettled } = applied;
    this.proveAll(unsettled, match);
    return this.instantiate(aliasedType(alias), {
      lifetimes: lifetimesOf(alias),
      regions: [...match.regions, ...regions.slice(regionCount)],
      args: [...match.args, ...args.slice(argCount)],
    });
  }
}
