/** The regions that a body cannot choose must get by with what is known of them. Finds where they do not. */

import type { TraitDef } from '../../resolve/definitions';
import type { ClosureRegions, HiddenType } from './constraints/bodies';
import { blame, CALL, type Cause, type Reached } from './constraints/graph';
import type { Prover, TypeTest } from './constraints/prover';
import type { Placeholder } from './constraints/relations';
import { declaredOutlives } from './declared/clauses';
import { componentsUnder } from './declared/implied';
import { heldTypes, isType, STATIC, type AnyRegion, type RegionType } from './declared/types';
import type { Region } from './result';

type Fault =
  /** `isDirect` if no inferred region lies between the two. `closure` is the one that `longer` belongs to. */
  | { kind: 'region'; longer: Region; shorter: Region; isDirect: boolean; closure: ClosureRegions | null }
  | { kind: 'type'; type: RegionType; shorter: Region }
  /** What must hold for every lifetime holds only for some. */
  | { kind: 'notGeneral'; trait: TraitDef | null }
  /** An `impl Trait` hides a lifetime that it does not capture. */
  | { kind: 'uncaptured'; region: Region };

export type Violation = Fault & { cause: Cause };

/** It also adds the constraints that closures and `for<'a>`s put on the regions around them. */
export function findViolations(
  prover: Prover,
  closures: readonly ClosureRegions[] = [],
  hiddenTypes: readonly HiddenType[] = [],
): Violation[] {
  const checker = new UniversalChecker(prover);
  for (const placeholder of prover.placeholders.toReversed()) checker.placeholder(placeholder);
  for (const closure of closures.toReversed()) checker.closure(closure);
  for (const region of prover.universals) checker.universal(region, null);
  for (const region of [STATIC, ...prover.universals]) checker.types(region);
  for (const hidden of hiddenTypes) checker.hiddenType(hidden);
  return checker.violations;
}

class UniversalChecker {
  readonly violations: Violation[] = [];
  private readonly tests = new Map<Region, TypeTest[]>();
  private readonly failed = new Set<TypeTest>();

  constructor(private readonly prover: Prover) {
    for (const test of prover.typeTests) this.addTest(test);
  }

  private addTest(test: TypeTest): void {
    const tests = this.tests.get(test.region);
    if (tests) tests.push(test);
    else this.tests.set(test.region, [test]);
  }

  /** Only the regions that were made after it, for the same proof, can be equal to a placeholder. */
  placeholder({ region, trait }: Placeholder): void {
    const { graph } = this.prover;
    const isInProof = (other: Region): boolean =>
      other > region && graph.variables[other].kind === 'inferred';
    const outlived = graph.search(region, 'shorter', isInProof);
    const foreign = [...outlived.keys()].find((other) => other !== region && !isInProof(other));
    if (foreign !== undefined)
      return void this.violations.push({ kind: 'notGeneral', trait, cause: blame(outlived, foreign) });
    const outliving = graph.search(region, 'longer', isInProof);
    for (const other of outliving.keys()) {
      if (graph.variables[other].kind !== 'placeholder' && !isInProof(other))
        graph.constrain(other, STATIC, blame(outliving, other));
    }
  }

  closure(closure: ClosureRegions): void {
    const { graph, assumptions } = this.prover;
    const { depth, late, environment } = closure;
    const isInside = (region: Region): boolean => graph.variables[region].depth >= depth;
    if (environment !== null) this.universal(environment, closure);
    for (const region of late) {
      this.universal(region, closure);
      const upper = this.outerUpperBound(region, depth);
      const outliving = graph.search(region, 'longer', isInside);
      for (const other of outliving.keys()) {
        if (!isInside(other) && !assumptions.outlives(other, region))
          graph.constrain(other, upper, blame(outliving, other));
        for (const test of isInside(other) ? (this.tests.get(other) ?? []) : [])
          if (!this.passes(test.type, region, outliving)) this.addTest({ ...test, region: upper });
      }
    }
  }

  /** A parent cannot name its closure's regions, so it makes do with one of its own that is known to be longer. */
  private outerUpperBound(region: Region, depth: number): Region {
    const { graph, assumptions } = this.prover;
    const fits = (other: Region): boolean =>
      graph.variables[other].depth < depth && assumptions.outlives(other, region);
    return [region, ...assumptions.regions].find(fits) ?? STATIC;
  }

  private outerLowerBound(region: Region, depth: number): Region | undefined {
    const { graph, assumptions } = this.prover;
    return assumptions.regions.find(
      (other) => graph.variables[other].depth < depth && assumptions.outlives(region, other),
    );
  }

  universal(longer: Region, closure: ClosureRegions | null): void {
    const { graph, assumptions } = this.prover;
    const depth = closure?.depth ?? 0;
    const outlived = graph.search(longer, 'shorter', (region) => !graph.isFreeAt(region, depth));
    for (const [shorter, step] of outlived) {
      if (!step || !graph.isFreeAt(shorter, depth) || assumptions.outlives(longer, shorter)) continue;
      const cause = blame(outlived, shorter);
      const lower = this.outerLowerBound(longer, depth);
      const isDirect = step.longer === longer;
      if (lower === undefined)
        return void this.violations.push({ kind: 'region', longer, shorter, isDirect, closure, cause });
      graph.constrain(lower, this.outerUpperBound(shorter, depth), cause);
    }
  }

  /** Judges the types that must outlive a universal region. */
  types(shorter: Region): void {
    if (this.tests.size === 0) return;
    const outliving = this.prover.graph.search(shorter, 'longer');
    for (const region of outliving.keys()) {
      if (region !== shorter && this.prover.graph.variables[region].kind !== 'inferred') continue;
      for (const test of this.tests.get(region) ?? []) {
        if (this.failed.has(test) || this.passes(test.type, shorter, outliving)) continue;
        this.failed.add(test);
        this.violations.push({ kind: 'type', type: test.type, shorter, cause: test.cause });
      }
    }
  }

  /** `outliving` must outlive `shorter` anyway, and have their own error if they do not. */
  private passes(type: RegionType, shorter: Region, outliving: Reached): boolean {
    const { assumptions, graph } = this.prover;
    // A region that is inferred can be taken to be long enough.
    const suffices = (bound: AnyRegion): boolean =>
      assumptions.outlives(bound, shorter) ||
      outliving.has(bound as Region) ||
      graph.variables[bound as Region].kind === 'inferred';
    if ([...assumptions.boundsOn(type.erased), ...declaredOutlives(type)].some(suffices)) return true;
    if (type.erased.kind === 'param') return false;
    return componentsUnder(type).every((part) =>
      isType(part) ? this.passes(part, shorter, outliving) : suffices(part),
    );
  }

  /** Each of its regions must be able to be `'static`, or one of the lifetimes that are captured. */
  hiddenType(hidden: HiddenType): void {
    const { graph, assumptions } = this.prover;
    if (!hidden.def.bounds) return;
    const choices = [STATIC, ...hidden.opaque.regions].filter((region) => typeof region === 'number');
    const universalIn = (reached: Reached): Region[] =>
      [...reached.keys()].filter((region) => region !== CALL && graph.isFreeAt(region, 0));
    for (const region of heldRegions(hidden.type)) {
      const uppers = universalIn(graph.search(region, 'longer'));
      const lowers = universalIn(graph.search(region, 'shorter'));
      const allOutlive = (longer: Region[], shorter: Region[]): boolean =>
        longer.every((a) => shorter.every((b) => assumptions.outlives(a, b)));
      const fits = (choice: Region): boolean =>
        choice < STATIC || (allOutlive(uppers, [choice]) && allOutlive([choice], lowers));
      // Where no region at all would fit, that has its own error.
      if (choices.some(fits) || !allOutlive(uppers, lowers)) continue;
      const uncaptured = uppers.find((upper) => !choices.includes(upper)) ?? uppers[0];
      const cause: Cause = { category: 'return', span: hidden.span, depth: 0 };
      return void this.violations.push({ kind: 'uncaptured', region: uncaptured, cause });
    }
  }
}

function heldRegions(type: RegionType): Region[] {
  const own = type.regions.filter((region) => typeof region === 'number').filter((region) => region > STATIC);
  return type.hasRegions ? [...own, ...heldTypes(type).flatMap(heldRegions)] : [];
}
