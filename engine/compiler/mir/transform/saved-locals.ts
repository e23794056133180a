/** Which locals a coroutine keeps across each await, by rustc's rules, and which of those may share their bytes. */

import { BitSet } from '../bit-set';
import {
  isIndirect,
  SELF,
  type BlockId,
  type Body,
  type Local,
  type Statement,
  type Terminator,
} from '../body';
import { solve, type Results } from '../dataflow';
import { liveLocals } from '../liveness';
import { forEachUse, isBorrow, operandsOf } from '../visit';

export interface SuspensionPoint {
  /** The block that ends in the await. */
  block: BlockId;
  saved: Local[];
}

export interface SavedLocals {
  /** In the order of the text. */
  points: SuspensionPoint[];
  /** All that are saved at some point, in ascending order. */
  locals: Local[];
  /** For each of those, the others that need their storage at the same moment. */
  conflicts: Map<Local, BitSet>;
  /** Those that have room only because rustc gives them some. Nothing reads them after an await. */
  unread: Set<Local>;
}

/** A pointer to a local may be anywhere, from the first borrow to the end of its storage. */
function borrowedLocals(body: Body): Results {
  return solve(body, {
    direction: 'forward',
    size: body.locals.length,
    transfer: (state, node) =>
      forEachUse(body, node, (place, use) => {
        if ((isBorrow(use) || use === 'drop') && !isIndirect(place)) state.add(place.local);
        else if (use === 'storageDead') state.delete(place.local);
      }),
  });
}

/** A local needs its storage from when it is written until it is moved out whole, or to its end if it was borrowed. */
function localsRequiringStorage(body: Body, borrowed: Results): Results {
  const movesWhileBorrowed = new Set<object>();
  body.blocks.forEach((_, block) =>
    borrowed.walk(block, (state, node) =>
      forEachUse(
        body,
        node,
        (place, use) => use === 'move' && state.has(place.local) && movesWhileBorrowed.add(place),
      ),
    ),
  );
  return solve(body, {
    direction: 'forward',
    size: body.locals.length,
    transfer: (state, node) =>
      forEachUse(body, node, (place, use) => {
        const isGone = use === 'move' && place.projection.length === 0 && !movesWhileBorrowed.has(place);
        if (isGone || use === 'storageDead') state.delete(place.local);
        else if (use === 'store' || ((isBorrow(use) || use === 'drop') && !isIndirect(place)))
          state.add(place.local);
      }),
    edge(state, terminator, targetIndex) {
      if (terminator.kind === 'await' && targetIndex === 0) state.add(terminator.destination.local);
    },
  });
}

/**
 * Whether rustc moves the operands into temporaries before it writes the result. A future may then keep the result in
 * the very bytes of an operand.
 */
export function takesOperandsFirst({ locals }: Body, node: Statement | Terminator): boolean {
  if (node.kind !== 'call' && node.kind !== 'assign') return false;
  const operands = node.kind === 'call' ? node.args : operandsOf(node.value);
  const moved = operands.flatMap((each) => (each.kind === 'move' ? [locals[each.place.local].kind] : []));
  if (moved.length === 0) return false;
  if (locals[node.kind === 'call' ? node.destination.local : node.place.local].kind === 'awaitee')
    return true;
  return (node.kind === 'call' || node.value.kind === 'aggregate') && moved.includes('variable');
}

function storageConflicts(body: Body, locals: Local[], requiring: Results): Map<Local, BitSet> {
  const size = body.locals.length;
  const conflicts = new Map(locals.map((local) => [local, BitSet.empty(size)]));
  /** A conflict starts where a local comes to need its storage. */
  function note(local: Local, state: BitSet): void {
    if (!conflicts.get(local)?.union(state)) return;
    for (const other of locals) if (state.has(other)) conflicts.get(other)?.add(local);
  }
  body.blocks.forEach(({ terminator }, block) => {
    let written: Local | null = null;
    const last = requiring.walk(block, (state, node) => {
      if (written !== null) note(written, state);
      written = null;
      forEachUse(body, node, (place, use) => {
        if (use === 'store' && takesOperandsFirst(body, node)) written = place.local;
        else if (use === 'store' || use === 'drop') note(place.local, state);
      });
    });
    if (terminator.kind === 'await') note(terminator.destination.local, last);
  });
  return conflicts;
}

/** Of a coroutine's body. Its captures are always kept, and are not among these. */
export function findSavedLocals(body: Body): SavedLocals {
  const awaits = body.blocks.flatMap(({ terminator }, block) => (terminator.kind === 'await' ? [block] : []));
  if (awaits.length === 0) return { points: [], locals: [], conflicts: new Map(), unread: new Set() };
  const borrowed = borrowedLocals(body);
  const requiring = localsRequiringStorage(body, borrowed);
  const pointsFor = (live: Results): SuspensionPoint[] =>
    awaits.map((block) => {
      const location = { block, index: body.blocks[block].statements.length };
      const saved = live.before(location);
      saved.union(borrowed.before(location));
      saved.intersect(requiring.before(location));
      saved.delete(SELF);
      return { block, saved: saved.toArray() };
    });
  const localsOf = (points: SuspensionPoint[]): Set<Local> => new Set(points.flatMap(({ saved }) => saved));

  const startOf = ({ block }: SuspensionPoint): number => body.blocks[block].terminator.span.end;
  const points = pointsFor(liveLocals(body)).sort((a, b) => startOf(a) - startOf(b));
  const locals = [...localsOf(points)].sort((a, b) => a - b);
  const hasMentions = body.blocks.some(({ statements }) => statements.some(({ kind }) => kind === 'fakeUse'));
  const read = localsOf(hasMentions ? pointsFor(liveLocals(body, (use) => use !== 'mention')) : points);
  const unread = new Set(
    locals.filter((local) => !read.has(local) && body.locals[local].kind !== 'dropFlag'),
  );
  return { points, locals, conflicts: storageConflicts(body, locals, requiring), unread };
}
