/** What is given inside an item: its bounds, and those that its signature implies. */

import { append } from '../../../resolve/memoize';
import type { Type } from '../../../types/type';
import { componentsOf, componentsUnder } from '../declared/implied';
import {
  isType,
  outliving,
  STATIC,
  type AnyRegion,
  type Clause,
  type RegionType,
  type TraitClause,
} from '../declared/types';
import type { Region } from '../result';
import { CALL } from './graph';

export class Assumptions {
  traits: TraitClause[] = [];
  /** For a region, a type parameter or a projection, the regions that it outlives. */
  private readonly outlived = new Map<Region | Type, Region[]>();

  add(clause: Clause): void {
    if (clause.kind === 'trait') return void this.traits.push(clause);
    const { longer, shorter } = clause;
    if (typeof shorter !== 'number') return;
    for (const component of componentsOf(longer)) {
      if (typeof component === 'number') append(this.outlived, component, shorter);
      else if (isType(component)) this.addType(component, shorter);
    }
  }

  private addType(type: RegionType, shorter: Region): void {
    append(this.outlived, type.erased, shorter);
    if (type.erased.kind !== 'opaque') return;
    for (const part of componentsUnder(type)) this.add(outliving(part, shorter));
  }

  boundsOn(type: Type): readonly Region[] {
    return this.outlived.get(type) ?? [];
  }

  outlives(longer: AnyRegion, shorter: Region): boolean {
    if (typeof longer !== 'number' || shorter === CALL) return true;
    const reached = new Set([longer]);
    for (const region of reached) {
      if (region === shorter || region <= STATIC) return true;
      for (const next of this.outlived.get(region) ?? []) reached.add(next);
    }
    return false;
  }

  /** The regions of which anything is known. */
  get regions(): Region[] {
    const all = [...this.outlived].flatMap(([key, shorter]) =>
      typeof key === 'number' ? [key, ...shorter] : [],
    );
    return [...new Set(all)];
  }
}
