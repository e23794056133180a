/** Gives erased types regions to infer, and turns "this is a subtype of that" into constraints between them. */

import type { Span } from '../../../../base/diagnostic';
import type { TraitDef } from '../../../resolve/definitions';
import { memoize } from '../../../resolve/memoize';
import type { ClosureDef } from '../../../typed/tree';
import { tooComplex } from '../../../types/limits';
import { fnPointerType, HAS_ERROR, sameHead, type Type } from '../../../types/type';
import { boundLifetimesOf } from '../declared/clauses';
import { lifetimesOf, opaqueOf } from '../declared/signatures';
import {
  isClosureLike,
  mapParts,
  NONE,
  openBinder,
  plain,
  regionType,
  type AnyRegion,
  type Arguments,
  type Lifetime,
  type RegionType,
} from '../declared/types';
import {
  compose,
  CONTRAVARIANT,
  COVARIANT,
  INVARIANT,
  varianceOfArg,
  varianceOfRegion,
  type Variance,
} from '../declared/variance';
import type { Category, Region } from '../result';
import { RegionGraph, type Cause } from './graph';

/** Of types visited. A function of 2,000 lines takes a fiftieth of it. */
const FUEL = 10_000_000;

/** How many lifetimes a type has at its top. */
function regionCount(type: Type): number {
  switch (type.kind) {
    case 'ref':
      return 1;
    case 'dyn':
      return 1 + lifetimesOf(type.def).length;
    case 'adt':
    case 'projection':
      return lifetimesOf(type.def).length;
    case 'fnItem':
      return boundLifetimesOf(type.def).early.length;
    case 'opaque':
      return opaqueOf(type)?.type.regions.length ?? 0;
    default:
      return 0;
  }
}

export const hasLifetimes = memoize(
  (type: Type): boolean => isClosureLike(type) || regionCount(type) > 0 || type.args.some(hasLifetimes),
);

export function isAsyncClosure({ written }: ClosureDef): boolean {
  return !!written?.syntax.async;
}

/** That of an async closure ends in what awaiting the call gives. */
function signatureOfClosure(def: ClosureDef): Type {
  const { params, result } = def;
  return fnPointerType(
    params,
    isAsyncClosure(def) && result.kind === 'coroutine' ? result.def.result : result,
  );
}

/** `trait` is the one that must hold for every lifetime, or null where a type must be general over it. */
export interface Placeholder {
  region: Region;
  trait: TraitDef | null;
}

export class Relations {
  readonly graph = new RegionGraph();
  readonly placeholders: Placeholder[] = [];
  /** Why the constraints that are added now hold. */
  cause: Cause;
  /** Of the body in hand. */
  depth = 0;
  undecided: Span | null = null;
  /** The trait that is being proved, if one is. */
  protected goalTrait: TraitDef | null = null;
  private readonly depths = new Map<RegionType, number>();
  private readonly ready: (() => void)[] = [];
  /** Work that is waiting, and without which the body has not been checked. */
  private readonly owed = new Set<Cause>();
  private fuel = FUEL;

  constructor(private readonly span: Span) {
    this.cause = { category: 'other', span, depth: 0 };
  }

  blame(category: Category, span: Span): void {
    this.cause = { category, span, depth: this.depth };
  }

  spend(): void {
    if (--this.fuel < 0) throw tooComplex(this.span);
  }

  giveUp(): void {
    this.undecided ??= this.cause.span;
  }

  newRegion(): Region {
    return this.graph.add('inferred', this.depth);
  }

  newPlaceholders(binder: readonly Lifetime[]): Region[] {
    return binder.map((lifetime) => {
      const region = this.graph.add('placeholder', this.depth, lifetime);
      this.placeholders.push({ region, trait: this.goalTrait });
      return region;
    });
  }

  /** The type with a new region for each of its lifetimes. */
  fresh(erased: Type): RegionType {
    if (!hasLifetimes(erased)) return plain(erased);
    this.spend();
    // What an async closure returns differs from call to call, so one region stands for all that it borrows.
    if (erased.kind === 'coroutine' && erased.def.isLent)
      return regionType(erased, [this.newRegion()], [this.fresh(erased.def.result)]);
    if (erased.kind === 'closure' || erased.kind === 'coroutine') {
      const { def } = erased;
      return this.freshClosure(
        erased,
        def,
        this.fresh(def.kind === 'coroutine' ? def.result : signatureOfClosure(def)),
      );
    }
    const count = regionCount(erased);
    if (
      erased.kind === 'fnPointer' ||
      (erased.kind === 'dyn' && (count > 1 || erased.args.some(hasLifetimes)))
    ) {
      const regions = erased.kind === 'dyn' ? [this.newRegion()] : NONE;
      const type = { erased, regions, args: NONE, binder: NONE, hasRegions: true, waiting: [] };
      this.depths.set(type, this.depth);
      return type;
    }
    const regions: Region[] = [];
    while (regions.length < count) regions.push(this.newRegion());
    return regionType(
      erased,
      regions,
      erased.args.map((arg) => this.fresh(arg)),
    );
  }

  /** `last` is a closure's signature, or a coroutine's output. */
  freshClosure(erased: Type, { captures }: ClosureDef, last: RegionType): RegionType {
    return regionType(erased, NONE, [...captures.map(({ type }) => this.fresh(type)), last]);
  }

  /** Runs `work` once it is known what the type binds. If that never is, and the work `isOwed`, the body is undecided. */
  whenKnown(type: RegionType, work: () => void, isOwed = false): void {
    if (!type.waiting) return work();
    const { depth } = this;
    const cause = { ...this.cause };
    if (isOwed) this.owed.add(cause);
    type.waiting.push(() => {
      this.owed.delete(cause);
      this.depth = depth;
      this.cause = cause;
      work();
    });
  }

  /** Does the work that no longer has to wait. */
  flush(): void {
    if (this.ready.length === 0) return;
    const { depth, cause } = this;
    for (const work of this.ready) work();
    this.ready.length = 0;
    this.depth = depth;
    this.cause = cause;
  }

  finish(): void {
    this.flush();
    for (const { span } of this.owed) this.undecided ??= span;
  }

  /** Lets a type that is waiting bind what `model` binds. Its free lifetimes are its own. */
  adopt(type: RegionType, model: RegionType): void {
    const { depth } = this;
    this.depth = this.depths.get(type) ?? depth;
    const { regions, args } = this.generalize(model);
    this.depth = depth;
    for (const work of type.waiting ?? []) this.ready.push(work);
    type.regions = [...type.regions, ...regions.slice(type.regions.length)];
    type.args = args;
    type.binder = model.binder;
    type.waiting = null;
  }

  private generalize(type: RegionType): RegionType {
    if (!type.hasRegions) return type;
    if (type.waiting) return this.fresh(type.erased);
    this.spend();
    const renew = (region: AnyRegion): AnyRegion => (typeof region === 'number' ? this.newRegion() : region);
    return mapParts(type, renew, (arg) => this.generalize(arg));
  }

  relateRegions(a: AnyRegion, b: AnyRegion, variance: Variance): void {
    if (variance & COVARIANT) this.graph.constrain(a, b, this.cause);
    if (variance & CONTRAVARIANT) this.graph.constrain(b, a, this.cause);
  }

  equateArguments(a: Arguments, b: Arguments): void {
    a.regions.forEach((region, index) => this.relateRegions(region, b.regions[index], INVARIANT));
    a.args.forEach((arg, index) => this.relate(arg, b.args[index], INVARIANT));
  }

  /** With `COVARIANT`, makes `a` a subtype of `b`. */
  relate(a: RegionType, b: RegionType, variance: Variance): void {
    if (a === b || variance === 0 || !(a.hasRegions || b.hasRegions)) return;
    this.spend();
    if (!sameHead(a.erased, b.erased)) {
      const hasNoValue = ({ erased }: RegionType): boolean =>
        erased.kind === 'never' || !!(erased.flags & HAS_ERROR);
      return hasNoValue(a) || hasNoValue(b) ? undefined : this.giveUp();
    }
    if (a.waiting && b.waiting) return this.relateLater(a, b, variance);
    if (a.waiting) this.adopt(a, b);
    else if (b.waiting) this.adopt(b, a);
    if (a.binder === b.binder || a.binder.length + b.binder.length === 0)
      return this.relateParts(a, b, variance);
    if (variance & COVARIANT) this.subsume(a, b);
    if (variance & CONTRAVARIANT) this.subsume(b, a);
  }

  private relateLater(a: RegionType, b: RegionType, variance: Variance): void {
    if (a.erased.kind === 'dyn') this.relateRegions(a.regions[0], b.regions[0], variance);
    let isDone = false;
    const work = (): void => {
      if (!isDone) this.relate(a, b, variance);
      isDone = true;
    };
    this.whenKnown(a, work);
    this.whenKnown(b, work);
  }

  /** Whichever lifetimes `b` is used with, `a` has some that fit. */
  private subsume(a: RegionType, b: RegionType): void {
    const wanted = openBinder(b, this.newPlaceholders(b.binder));
    const chosen = a.binder.map(() => this.newRegion());
    this.relateParts(openBinder(a, chosen), wanted, COVARIANT);
  }

  /** `relateArg` stands in for `relate` one level down. */
  relateParts(a: RegionType, b: RegionType, variance: Variance, relateArg?: Relations['relate']): void {
    const { erased, regions, args } = a;
    for (let index = 0; index < regions.length; index++)
      this.relateRegions(
        regions[index],
        b.regions[index],
        compose(variance, varianceOfRegion(erased, index)),
      );
    for (let index = 0; index < args.length; index++) {
      const [left, right] = [args[index], b.args[index]];
      if (!left.hasRegions && !right.hasRegions) continue;
      const inner = compose(variance, varianceOfArg(erased, index));
      if (relateArg) relateArg(left, right, inner);
      else this.relate(left, right, inner);
    }
  }
}
