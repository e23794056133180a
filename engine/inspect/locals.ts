/** Which locals of a body hold a value at a point of it. */

import { closureOf, SELF, type Body, type Local, type Location, type Place } from '../compiler/mir/body';
import { solve, type Results } from '../compiler/mir/dataflow';
import { forEachChange, maybeInitialized, maybeUninitialized } from '../compiler/mir/initialization';
import { forEachUnder, MovePaths, type MovePath } from '../compiler/mir/move-paths';
import { savedLocalsOf } from '../compiler/mir/transform/queries';
import { forEachUse } from '../compiler/mir/visit';
import { memoize } from '../compiler/resolve/memoize';

/** A value is there for sure, or is gone, or its drop flag tells. One that may be gone and has no flag counts as gone. */
export type Presence = boolean | { flag: Local };

export interface HeldLocal {
  local: Local;
  presence: Presence;
  /** The parts of it that may have been moved out. */
  parts: { place: Place; presence: Presence }[];
}

function isSamePlace(a: Place, b: Place): boolean {
  return (
    JSON.stringify([a.local, a.projection.map(stepKey)]) ===
    JSON.stringify([b.local, b.projection.map(stepKey)])
  );
}

function stepKey(step: Place['projection'][number]): object {
  return { ...step, type: null };
}

/** A future keeps across an await only what it needs later. The bytes of its other locals are then anyone's. */
function maybeLostAtAwait(body: Body): Results {
  const def = closureOf(body);
  const points = def?.kind === 'coroutine' ? savedLocalsOf(def).points : [];
  return solve(body, {
    direction: 'forward',
    size: body.locals.length,
    transfer(state, node, { block }) {
      forEachUse(body, node, ({ local, projection }, use) => {
        if (use === 'store' && projection.length === 0) state.set(local, false);
      });
      if (node.kind !== 'await') return;
      const saved = points.find((point) => point.block === block)?.saved ?? [];
      for (const local of body.locals.keys())
        if (local !== SELF && !saved.includes(local)) state.set(local, true);
      if (node.destination.projection.length === 0) state.set(node.destination.local, false);
    },
  });
}

const analysisOf = memoize((body: Body) => {
  const paths = new MovePaths(body, (local) => local === SELF || body.locals[local].kind !== 'dropFlag');
  const known = new Map<string, HeldLocal[]>();
  return {
    paths,
    known,
    full: maybeInitialized(body, paths),
    empty: maybeUninitialized(body, paths, true),
    lost: maybeLostAtAwait(body),
  };
});

/**
 * Just before a statement or terminator of a body whose drops have been elaborated. With `isInCallee`, a call that
 * stands there has begun, and has taken what is moved into it.
 */
export function heldLocals(body: Body, location: Location, isInCallee = false): HeldLocal[] {
  const { paths, known, full, empty, lost } = analysisOf(body);
  const key = `${location.block} ${location.index} ${isInCallee}`;
  if (known.has(key)) return known.get(key) as HeldLocal[];
  const [mayBeFull, mayBeEmpty] = [full.before(location), empty.before(location)];
  const mayBeLost = lost.before(location);
  const statement = body.blocks[location.block].statements.at(location.index);
  if (isInCallee && statement?.kind === 'call')
    forEachChange(body, paths, statement, (path, hasValue) => hasValue || mayBeFull.set(path.index, false));

  function presenceOf({ index, place }: MovePath): Presence {
    if (!mayBeFull.has(index) || !mayBeEmpty.has(index)) return mayBeFull.has(index);
    const flag = body.locals.findIndex(({ flagOf }) => flagOf && isSamePlace(flagOf, place));
    return flag >= 0 && { flag };
  }
  const held = body.locals.flatMap((_, local) => {
    const root = paths.root(local);
    if (!root || mayBeLost.has(local) || presenceOf(root) === false) return [];
    const parts: HeldLocal['parts'] = [];
    forEachUnder(root, (path) => {
      if (path !== root && presenceOf(path) !== true)
        parts.push({ place: path.place, presence: presenceOf(path) });
    });
    return [{ local, presence: presenceOf(root), parts }];
  });
  known.set(key, held);
  return held;
}
