/** Where a local holds a value that may yet be used, or dropped. It is traced back from the uses, one local at a time. */

import type { Span } from '../../../base/diagnostic';
import type { BitSet } from '../../mir/bit-set';
import type { BlockId, Body, Local, Location } from '../../mir/body';
import { maybeInitialized } from '../../mir/initialization';
import { forEachUnder, MovePaths } from '../../mir/move-paths';
import { forEachUse, predecessorsOf, type UseVisitor } from '../../mir/visit';
import type { TypedBody } from './constraints/statements';
import { lastBelow, pointSet, run, type PointSet } from './points';

interface Appearance extends Location {
  span: Span;
}

/** All in the order of their points. */
interface Appearances {
  /** The points where it gets a new value, or its storage starts or ends. */
  definitions: number[];
  uses: Appearance[];
  drops: Appearance[];
}

/** Which locals may hold a value at the end of each block, and where a drop may find one. */
interface Initialization {
  atEnd(local: Local, block: BlockId): boolean;
  drops: Set<number>;
}

export class Liveness {
  /** The first point past this body's. */
  readonly end: number;
  private readonly body: Body;
  private readonly starts: number[] = [];
  private readonly known = new Map<number, PointSet>();
  private appearances?: (Appearances | undefined)[];
  private predecessors?: BlockId[][];
  private initialization?: Initialization;

  /** The points of all bodies of a function are numbered together. This one's begin at `start`. */
  constructor(
    private readonly typed: TypedBody,
    start: number,
  ) {
    this.body = typed.body;
    this.end = start;
    for (const { statements } of this.body.blocks) {
      this.starts.push(this.end);
      this.end += statements.length + 1;
    }
  }

  pointOf({ block, index }: Location): number {
    return this.starts[block] + index;
  }

  /** The points just before which it is live. For a drop, it must also be possible that it has a value. */
  pointsOf(local: Local, isDrop: boolean): PointSet {
    const key = local * 2 + Number(isDrop);
    const points = this.known.get(key) ?? this.trace(local, isDrop);
    this.known.set(key, points);
    return points;
  }

  /** The use or drop that control comes to first. */
  nextUse(local: Local, isDrop: boolean, from: Location): Appearance | null {
    const { definitions } = this.appearancesOf(local);
    const sought = this.reasonsOf(local, isDrop);
    const entered = new Set<BlockId>();
    const pending = [from];
    for (const { block, index } of pending) {
      const start = this.pointOf({ block, index });
      const redefined = definitions.at(lastBelow(definitions, start) + 1) ?? Infinity;
      const use = sought.find((each) => each.block === block && each.index >= index);
      if (use && this.pointOf(use) <= redefined) return use;
      if (redefined < this.endOf(block)) continue;
      for (const target of this.body.blocks[block].terminator.targets) {
        if (!entered.has(target)) pending.push({ block: target, index: 0 });
        entered.add(target);
      }
    }
    return null;
  }

  private endOf(block: BlockId): number {
    return this.starts.at(block + 1) ?? this.end;
  }

  private reasonsOf(local: Local, isDrop: boolean): Appearance[] {
    const { uses, drops } = this.appearancesOf(local);
    return isDrop ? drops.filter((drop) => this.initialized().drops.has(this.pointOf(drop))) : uses;
  }

  private trace(local: Local, isDrop: boolean): PointSet {
    const { definitions } = this.appearancesOf(local);
    const runs: number[] = [];
    const liveAtEnd = new Set<BlockId>();
    /** `needed` is the point that needs the value, which may be past the end of the block. */
    const walkBack = (block: BlockId, needed: number): void => {
      const start = this.starts[block];
      const defined = definitions[lastBelow(definitions, needed)] ?? -1;
      const [first, end] = [Math.max(start, defined + 1), Math.min(needed + 1, this.endOf(block))];
      if (first < end) runs.push(run(first, end));
      if (defined >= start) return;
      for (const from of (this.predecessors ??= predecessorsOf(this.body))[block])
        if (!isDrop || this.initialized().atEnd(local, from)) liveAtEnd.add(from);
    };
    for (const reason of this.reasonsOf(local, isDrop)) walkBack(reason.block, this.pointOf(reason));
    for (const block of liveAtEnd) walkBack(block, this.endOf(block));
    return pointSet(runs);
  }

  private appearancesOf(local: Local): Appearances {
    return (this.appearances ??= this.findAppearances())[local] ?? { definitions: [], uses: [], drops: [] };
  }

  private findAppearances(): (Appearances | undefined)[] {
    const { body } = this;
    const all = this.typed.locals.map(({ hasRegions }): Appearances | undefined =>
      hasRegions ? { definitions: [], uses: [], drops: [] } : undefined,
    );
    let [block, index] = [0, 0];
    const visit: UseVisitor = ({ local, projection }, use, span) => {
      const own = all[local];
      const isWhole = projection.length === 0;
      if (use === 'storageLive' || use === 'storageDead' || (use === 'store' && isWhole))
        own?.definitions.push(this.starts[block] + index);
      else own?.[use === 'drop' && isWhole ? 'drops' : 'uses'].push({ block, index, span });
    };
    for (; block < body.blocks.length; block++) {
      const { statements, terminator } = body.blocks[block];
      for (index = 0; index < statements.length; index++) forEachUse(body, statements[index], visit);
      forEachUse(body, terminator, visit);
      if (terminator.kind === 'await') visit(terminator.destination, 'store', terminator.span);
    }
    return all;
  }

  private initialized(): Initialization {
    return (this.initialization ??= this.findInitialization());
  }

  private findInitialization(): Initialization {
    const { body } = this;
    const paths = new MovePaths(body, (local) => !!this.typed.drops.get(local)?.length);
    function hasValue(state: BitSet, local: Local): boolean {
      const root = paths.root(local);
      let found = false;
      if (root) forEachUnder(root, ({ index }) => (found ||= state.has(index)));
      return found;
    }
    const results = maybeInitialized(body, paths);
    const drops = new Set<number>();
    const ends = body.blocks.map((_, block) =>
      results.walk(block, (state, node, location) => {
        if (node.kind === 'drop' && hasValue(state, node.place.local)) drops.add(this.pointOf(location));
      }),
    );
    function atEnd(local: Local, block: BlockId): boolean {
      const { terminator } = body.blocks[block];
      return (
        hasValue(ends[block], local) ||
        (terminator.kind === 'await' && terminator.destination.local === local)
      );
    }
    return { atEnd, drops };
  }
}
