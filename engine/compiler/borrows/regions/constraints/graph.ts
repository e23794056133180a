/** The regions of a function and of the closures in it, and which must outlive which. */

import type { Span } from '../../../../base/diagnostic';
import { STATIC, type AnyRegion, type Lifetime } from '../declared/types';
import type { Category, Region } from '../result';

/** The whole of the call, which every lifetime parameter outlives. */
export const CALL: Region = 1;

export interface Cause {
  category: Category;
  span: Span;
  /** Of the body that it is in. */
  depth: number;
}

export interface Constraint {
  longer: Region;
  shorter: Region;
  cause: Cause;
}

export interface RegionVariable {
  /** The caller chooses a `universal` one. A `placeholder` stands for any lifetime at all, to prove a `for<'a>`. */
  kind: 'inferred' | 'universal' | 'placeholder';
  /** How many closures deep its body is. To a closure, every region from further out is as good as universal. */
  depth: number;
  lifetime: Lifetime | null;
  /** Where it is the longer one, and where it is the shorter. */
  outgoing: Constraint[];
  incoming: Constraint[];
}

/** The regions that a search came to, nearest first, each with the constraint that led there. */
export type Reached = Map<Region, Constraint | null>;

export class RegionGraph {
  readonly variables: RegionVariable[] = [];

  constructor() {
    this.add('universal', 0);
    this.add('universal', 0);
  }

  add(kind: RegionVariable['kind'], depth: number, lifetime: Lifetime | null = null): Region {
    return this.variables.push({ kind, depth, lifetime, outgoing: [], incoming: [] }) - 1;
  }

  /** A lifetime that is still bound, or that is in error, takes no part. */
  constrain(longer: AnyRegion, shorter: AnyRegion, cause: Cause): void {
    if (typeof longer !== 'number' || typeof shorter !== 'number') return;
    if (longer === shorter || longer <= STATIC || shorter < STATIC) return;
    const constraint = { longer, shorter, cause };
    this.variables[longer].outgoing.push(constraint);
    this.variables[shorter].incoming.push(constraint);
  }

  /** Whether a body at that depth can take it to last beyond its own end. */
  isFreeAt(region: Region, depth: number): boolean {
    const variable = this.variables[region];
    return variable.depth < depth || (variable.kind === 'universal' && variable.depth === depth);
  }

  /** Goes from `start` to all that are `towards` it, through inferred regions for which `isPassable` holds. */
  search(start: Region, towards: 'shorter' | 'longer', isPassable?: (region: Region) => boolean): Reached {
    const reached: Reached = new Map([[start, null]]);
    for (const region of reached.keys()) {
      const { kind, outgoing, incoming } = this.variables[region];
      if (region !== start && (kind !== 'inferred' || isPassable?.(region) === false)) continue;
      for (const constraint of towards === 'shorter' ? outgoing : incoming)
        if (!reached.has(constraint[towards])) reached.set(constraint[towards], constraint);
    }
    return reached;
  }
}

/** As rustc ranks them: the lower, the more it tells a reader. */
const DULLNESS: Record<Category, number> = {
  return: 0,
  callArgument: 2,
  assignment: 2,
  annotation: 2,
  cast: 2,
  static: 2,
  genericArgument: 3,
  bound: 4,
  other: 5,
  internal: 6,
};

/** Of the constraints between the start of a search and `end`, the most telling one that is nearest the shorter. */
export function blame(reached: Reached, end: Region): Cause {
  const path: Constraint[] = [];
  let region = end;
  for (let step = reached.get(region); step; step = reached.get(region)) {
    path.push(step);
    region = step.shorter === region ? step.longer : step.shorter;
  }
  if (path[0].longer === end) path.reverse();
  const isForGood = path[0].shorter === STATIC;
  // A `Box<dyn Trait>` is `'static` without saying so, which is worth pointing out.
  const dullness = ({ cause: { category } }: Constraint): number =>
    category === 'cast' && isForGood ? 1 : DULLNESS[category];
  return path.reduce((best, step) => (dullness(step) < dullness(best) ? step : best)).cause;
}
