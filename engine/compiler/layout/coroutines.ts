/**
 * A future holds its captures, its state, and the locals that it saves. A local that is saved at one await only may
 * share its bytes with those of other awaits. All the others have a place of their own.
 */

import type { Local } from '../mir/body';
import type { SavedLocals } from '../mir/transform/saved-locals';
import { nicheOf, plain, roundUp, RUST_REPR, type Layout } from './layout';
import { structLayout } from './structs';

/** A future's states, as rustc numbers them. Each await has its own, from `firstAwait` up. */
export const STATE = { unresumed: 0, returned: 1, firstAwait: 3 };

/** `offsets` are those of the captures. */
export interface CoroutineLayout extends Layout {
  state: { offset: number; size: number };
  savedAt: Map<Local, number>;
  /** The saved locals that have a place of their own. */
  promoted: Set<Local>;
}

function findPromoted({ points, locals, conflicts }: SavedLocals): Set<Local> {
  const promoted = new Set<Local>();
  const pointOf = new Map<Local, number>();
  points.forEach(({ saved }, point) => {
    for (const local of saved) if (pointOf.has(local)) promoted.add(local);
    for (const local of saved) pointOf.set(local, point);
  });
  const rivals = new Map(locals.map((a) => [a, locals.filter((b) => a !== b && conflicts.get(a)?.has(b))]));
  for (const [a, others] of rivals) {
    if (promoted.has(a)) continue;
    for (const b of others) {
      if (promoted.has(b) || (!promoted.has(a) && pointOf.get(a) === pointOf.get(b))) continue;
      promoted.add(others.length > (rivals.get(b)?.length ?? 0) ? a : b);
    }
  }
  const sharing = new Set(locals.filter((local) => !promoted.has(local)).map((local) => pointOf.get(local)));
  return sharing.size < 2 ? new Set(locals) : promoted;
}

export function coroutineLayout(
  captures: Layout[],
  saved: SavedLocals,
  layoutOf: (local: Local) => Layout,
): CoroutineLayout {
  // A saved local has no value in most states, so it offers no niche.
  const opaque = (local: Local): Layout => plain(layoutOf(local).size, layoutOf(local).align);
  const lastState = STATE.firstAwait + saved.points.length - 1;
  const stateSize = lastState < 256 ? 1 : 2;
  const state = plain(stateSize, stateSize, nicheOf(0, stateSize, 0n, BigInt(lastState)));
  const promoted = findPromoted(saved);
  const always = saved.locals.filter((local) => promoted.has(local));

  const prefix = structLayout([...captures, state, ...always.map(opaque)], RUST_REPR, 'sized');
  const [offsets] = prefix.offsets;
  const savedAt = new Map(always.map((local, index) => [local, offsets[captures.length + 1 + index]]));
  let { size, align } = prefix;
  for (const point of saved.points) {
    const own = point.saved.filter((local) => !promoted.has(local));
    const variant = structLayout(own.map(opaque), RUST_REPR, prefix);
    own.forEach((local, index) => savedAt.set(local, variant.offsets[0][index]));
    size = Math.max(size, variant.size);
    align = Math.max(align, variant.align);
  }
  for (const local of saved.unread) savedAt.delete(local);
  return {
    ...plain(roundUp(size, align), align),
    offsets: [offsets.slice(0, captures.length)],
    state: { offset: offsets[captures.length], size: stateSize },
    savedAt,
    promoted,
  };
}
