/** Which locals of a body hold a value at a point of it. */

import { SELF, type Body, type Local, type Location, type Place } from '../compiler/mir/body';
import { maybeInitialized, maybeUninitialized } from '../compiler/mir/initialization';
import { forEachUnder, MovePaths, type MovePath } from '../compiler/mir/move-paths';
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

const analysisOf = memoize((body: Body) => {
  const paths = new MovePaths(body, (local) => local === SELF || body.locals[local].kind !== 'dropFlag');
  const known = new Map<string, HeldLocal[]>();
  return { paths, known, full: maybeInitialized(body, paths), empty: maybeUninitialized(body, paths, true) };
});

/** Just before a statement or terminator of a body whose drops have been elaborated. */
export function heldLocals(body: Body, location: Location): HeldLocal[] {
  const { paths, known, full, empty } = analysisOf(body);
  const key = `${location.block} ${location.index}`;
  if (known.has(key)) return known.get(key) as HeldLocal[];
  const [mayBeFull, mayBeEmpty] = [full.before(location), empty.before(location)];

  function presenceOf({ index, place }: MovePath): Presence {
    if (!mayBeFull.has(index) || !mayBeEmpty.has(index)) return mayBeFull.has(index);
    const flag = body.locals.findIndex(({ flagOf }) => flagOf && isSamePlace(flagOf, place));
    return flag >= 0 && { flag };
  }
  const held = body.locals.flatMap((_, local) => {
    const root = paths.root(local);
    if (!root || presenceOf(root) === false) return [];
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
