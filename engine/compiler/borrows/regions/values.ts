/** The least value of each region: the points where it is live, and all that the regions that it outlives include. */

import type { Local } from '../../mir/body';
import type { RegionGraph } from './constraints/graph';
import type { TypedBody } from './constraints/statements';
import { declaredOutlives } from './declared/clauses';
import { STATIC, type AnyRegion, type RegionType } from './declared/types';
import { Liveness } from './liveness';
import { union, type PointSet } from './points';
import type { Region } from './result';

/** A local that has a region in its type, and keeps it live for a use, or for its drop. */
export interface Holder {
  liveness: Liveness;
  local: Local;
  isDrop: boolean;
}

export interface Value {
  /** It outlives the bodies from this depth on. */
  freeFrom: number;
  points: PointSet;
}

/** A type that is declared to outlive one lifetime can hold nothing that is shorter, whatever else it captures. */
function forEachLiveRegion(type: RegionType, visit: (region: AnyRegion) => void): void {
  if (!type.hasRegions) return;
  const isAlias = type.erased.kind === 'opaque' || type.erased.kind === 'projection';
  const bounds = isAlias ? new Set(declaredOutlives(type)) : null;
  if (bounds?.has(STATIC)) return;
  if (bounds?.size === 1) return bounds.forEach(visit);
  type.regions.forEach(visit);
  for (const arg of type.args) forEachLiveRegion(arg, visit);
}

/** Worked out on demand, with Tarjan's algorithm: regions that outlive each other share one value. */
export class RegionValues {
  readonly liveness = new Map<TypedBody, Liveness>();
  private readonly holders: (Holder[] | undefined)[];
  private readonly values: (Value | undefined)[];
  /** In what order each was first met, from 1, and the earliest that it leads back to. */
  private readonly order: Int32Array;
  private readonly earliest: Int32Array;
  private met = 0;

  constructor(
    private readonly graph: RegionGraph,
    bodies: TypedBody[],
  ) {
    const { variables } = graph;
    this.holders = variables.map(() => undefined);
    this.values = variables.map(() => undefined);
    this.order = new Int32Array(variables.length);
    this.earliest = new Int32Array(variables.length);
    let start = 0;
    for (const typed of bodies) {
      const liveness = new Liveness(typed, start);
      this.liveness.set(typed, liveness);
      start = liveness.end;
      const hold = (type: RegionType, local: Local, isDrop: boolean): void =>
        forEachLiveRegion(type, (region) => {
          if (typeof region === 'number' && region > STATIC && !graph.isFreeAt(region, typed.depth))
            (this.holders[region] ??= []).push({ liveness, local, isDrop });
        });
      typed.locals.forEach((type, local) => type.hasRegions && hold(type, local, false));
      for (const [local, types] of typed.drops) for (const type of types) hold(type, local, true);
    }
  }

  holdersOf(region: Region): readonly Holder[] {
    return this.holders[region] ?? [];
  }

  valueOf(start: Region): Value {
    return this.values[start] ?? this.solve(start);
  }

  private outlivedBy(region: Region): readonly { shorter: Region }[] {
    const { kind, outgoing } = this.graph.variables[region];
    return kind === 'inferred' ? outgoing : [];
  }

  private solve(start: Region): Value {
    const { order, earliest, values } = this;
    const open: Region[] = [];
    const path: { region: Region; next: number }[] = [];
    const enter = (region: Region): void => {
      order[region] = earliest[region] = ++this.met;
      open.push(region);
      path.push({ region, next: 0 });
    };
    for (enter(start); path.length > 0;) {
      const step = path[path.length - 1];
      const { region } = step;
      const shorter = this.outlivedBy(region).at(step.next)?.shorter;
      if (shorter === undefined) {
        path.pop();
        if (earliest[region] === order[region]) this.close(open.splice(open.lastIndexOf(region)));
      } else if (order[shorter] === 0) {
        enter(shorter);
      } else {
        step.next++;
        if (!values[shorter]) earliest[region] = Math.min(earliest[region], earliest[shorter]);
      }
    }
    return values[start] as Value;
  }

  /** All else that the members outlive has its value. */
  private close(members: Region[]): void {
    let freeFrom = Infinity;
    const sets = new Set<PointSet>();
    for (const region of members) {
      const { kind, depth } = this.graph.variables[region];
      freeFrom = Math.min(freeFrom, kind === 'universal' ? depth : depth + 1);
      for (const { shorter } of this.outlivedBy(region)) {
        const value = this.values[shorter];
        freeFrom = Math.min(freeFrom, value?.freeFrom ?? Infinity);
        if (value) sets.add(value.points);
      }
    }
    if (freeFrom > 0) {
      for (const region of members)
        for (const { liveness, local, isDrop } of this.holdersOf(region))
          sets.add(liveness.pointsOf(local, isDrop));
    }
    const value = { freeFrom, points: freeFrom > 0 ? union(sets) : [] };
    for (const region of members) this.values[region] = value;
  }
}
