/** Region inference, as RFC 2094 has it: how long each borrow in a body must last. */

import type { Diagnostic } from '../../../base/diagnostic';
import type { Body, Location } from '../../mir/body';
import { builtMirOf } from '../../mir/transform/queries';
import type { BodyOwner } from '../../resolve/definitions';
import { memoize } from '../../resolve/memoize';
import { gatherConstraints, type Constraints } from './constraints/bodies';
import { blame } from './constraints/graph';
import type { TypedBody } from './constraints/statements';
import { STATIC } from './declared/types';
import type { Liveness } from './liveness';
import { includes } from './points';
import { describeViolation } from './report';
import type { Explanation, Region, RegionResult } from './result';
import { findViolations } from './universal';
import { RegionValues } from './values';

/** The errors of a function's closures and `const` blocks are in the function's result, and none are in theirs. */
export function inferRegions(body: Body): RegionResult {
  const owner = enclosingItem(body.owner);
  return resultsOf(owner).get(body) ?? (solve(body.owner, body).get(body) as RegionResult);
}

function enclosingItem(def: BodyOwner): BodyOwner {
  const isBlock = def.kind === 'const' && !def.type && def.value?.kind === 'const';
  return isBlock ? enclosingItem(def.parent as BodyOwner) : def;
}

const resultsOf = memoize((owner: BodyOwner) => solve(owner, builtMirOf(owner)));

function solve(owner: BodyOwner, entry: Body): Map<Body, RegionResult> {
  const constraints = gatherConstraints(owner, entry);
  const { prover, bodies, closures, hiddenTypes } = constraints;
  const violations = findViolations(prover, closures, hiddenTypes);
  const errors = [...prover.faults, ...violations.map((violation) => describeViolation(prover, violation))];
  const values = new RegionValues(prover.graph, bodies);
  return new Map(
    bodies.map((typed) => [
      typed.body,
      new BodyRegions(typed, constraints, values, typed.body === entry ? errors : null),
    ]),
  );
}

class BodyRegions implements RegionResult {
  readonly errors: Diagnostic[];
  readonly undecided: RegionResult['undecided'];
  private readonly liveness: Liveness;

  constructor(
    private readonly typed: TypedBody,
    private readonly constraints: Constraints,
    private readonly values: RegionValues,
    errors: Diagnostic[] | null,
  ) {
    this.errors = errors ?? [];
    this.undecided = errors && constraints.prover.undecided;
    this.liveness = values.liveness.get(typed) as Liveness;
  }

  loanRegion({ block, index }: Location): Region | null {
    const { body, loans } = this.typed;
    return loans.get(body.blocks[block].statements[index]) ?? null;
  }

  contains(region: Region, location: Location): boolean {
    const { freeFrom, points } = this.values.valueOf(region);
    return freeFrom <= this.typed.depth || includes(points, this.liveness.pointOf(location));
  }

  outlivesBody(region: Region): boolean {
    return this.values.valueOf(region).freeFrom <= this.typed.depth;
  }

  explain(region: Region, location: Location): Explanation {
    const { graph } = this.constraints.prover;
    const isFree = (other: Region): boolean => graph.isFreeAt(other, this.typed.depth);
    const outlived = graph.search(region, 'shorter', (other) => !isFree(other));
    const free = [...outlived.keys()].find(isFree);
    if (free !== undefined) {
      const { category, span, depth } = blame(outlived, free);
      // What a closure inside this body returns or calls, this body does not.
      return {
        kind: 'outlives',
        category: depth > this.typed.depth ? 'other' : category,
        span,
        name: this.nameOf(free),
      };
    }
    const point = this.liveness.pointOf(location);
    for (const other of outlived.keys()) {
      for (const { liveness, local, isDrop } of this.values.holdersOf(other)) {
        const isLive = liveness === this.liveness && includes(liveness.pointsOf(local, isDrop), point);
        const use = isLive && liveness.nextUse(local, isDrop, location);
        if (use)
          return {
            kind: 'use',
            local,
            location: { block: use.block, index: use.index },
            span: use.span,
            isDrop,
          };
      }
    }
    return { kind: 'unknown' };
  }

  /** A closure sees its parent's regions, which are known by the universal ones that they outlive. */
  private nameOf(free: Region): string | null {
    const { graph } = this.constraints.prover;
    const regions =
      graph.variables[free].kind === 'universal' ? [free] : [...graph.search(free, 'shorter').keys()];
    const universal = regions.find((region) => graph.variables[region].kind === 'universal');
    if (universal === undefined) return null;
    return universal === STATIC ? "'static" : (graph.variables[universal].lifetime?.name ?? null);
  }
}
