/** Learns the arguments of an impl or of a `for<'a>`, by laying its types over those that it is used with. */

import { sameHead, type Type } from '../../../types/type';
import { mayBorrow } from '../declared/implied';
import type { AnyRegion, Arguments, Lifetime, RegionType, Substitution } from '../declared/types';
import type { Relations } from './relations';

export class Match implements Substitution {
  readonly regions: AnyRegion[] = [];
  readonly args: RegionType[] = [];

  /** `erased` is what the type parameters come to. A `for<'a>` has none. */
  constructor(
    readonly lifetimes: readonly Lifetime[],
    private readonly erased: readonly Type[] = [],
  ) {}

  /** A parameter takes the first thing that it meets. The caller equates the rest. */
  bindAll(patterns: Arguments, actual: Arguments): void {
    patterns.regions.forEach((region, position) => {
      const index = this.lifetimes.indexOf(region as Lifetime);
      if (index >= 0) this.regions[index] ??= actual.regions[position];
    });
    patterns.args.forEach((pattern, position) => this.bind(pattern, actual.args[position]));
  }

  bind(pattern: RegionType, actual: RegionType | undefined): void {
    const { erased } = pattern;
    if (!actual || !mayBorrow(pattern)) return;
    if (erased.kind === 'param') {
      if (erased.def.index < this.erased.length) this.args[erased.def.index] ??= actual;
    } else if (!actual.waiting && actual.binder.length === 0 && sameHead(erased, actual.erased)) {
      this.bindAll(pattern, actual);
    }
  }

  /** Whether every parameter in the type has its argument. */
  covers(type: RegionType): boolean {
    const { erased, regions, args } = type;
    if (erased.kind === 'param') return erased.def.index in this.args;
    const isOpen = (region: AnyRegion): boolean => {
      const index = this.lifetimes.indexOf(region as Lifetime);
      return index >= 0 && this.regions[index] === undefined;
    };
    return !regions.some(isOpen) && args.every((arg) => this.covers(arg));
  }

  /** Leaves the rest to inference. */
  complete(relations: Relations): void {
    this.lifetimes.forEach((_, index) => (this.regions[index] ??= relations.newRegion()));
    this.erased.forEach((type, index) => (this.args[index] ??= relations.fresh(type)));
  }
}
