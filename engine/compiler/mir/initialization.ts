/** Which move paths may hold a value at each point, and which may not. */

import type { BitSet } from './bit-set';
import type { Body, Place, Statement, Terminator } from './body';
import { solve, type Results } from './dataflow';
import { forEachUnder, lastStep, type MovePath, type MovePaths } from './move-paths';
import { forEachUse } from './visit';

type OnChange = (path: MovePath, hasValue: boolean) => void;

export function changeUnder(paths: MovePaths, place: Place, hasValue: boolean, onChange: OnChange): void {
  for (const top of paths.exactly(place)) forEachUnder(top, (path) => onChange(path, hasValue));
}

/** The paths that a statement or terminator fills or empties, in order. */
export function forEachChange(
  body: Body,
  paths: MovePaths,
  node: Statement | Terminator,
  onChange: OnChange,
): void {
  forEachUse(body, node, (place, use) => {
    if (use === 'store' || use === 'move' || use === 'drop' || use === 'storageDead')
      changeUnder(paths, place, use === 'store', onChange);
  });
}

export function isArgument({ argumentCount }: Body, { place: { local } }: MovePath): boolean {
  return local >= 1 && local <= argumentCount;
}

function track(body: Body, paths: MovePaths, wanted: boolean, knowsVariants: boolean): Results {
  const setIn =
    (state: BitSet): OnChange =>
    (path, hasValue) =>
      state.set(path.index, hasValue === wanted);
  return solve(body, {
    direction: 'forward',
    size: paths.all.length,
    start: (state) => paths.all.forEach((path) => setIn(state)(path, isArgument(body, path))),
    transfer: (state, node) => forEachChange(body, paths, node, setIn(state)),
    edge(state, terminator, targetIndex) {
      if (terminator.kind === 'await' && targetIndex === 0)
        changeUnder(paths, terminator.destination, true, setIn(state));
      if (terminator.kind !== 'ifVariant' || !knowsVariants) return;
      for (const field of paths.exactly(terminator.place).flatMap(({ children }) => children)) {
        const step = lastStep(field);
        if (step.kind === 'field' && (step.variant === terminator.variant) !== (targetIndex === 0))
          forEachUnder(field, (path) => setIn(state)(path, false));
      }
    },
  });
}

/** Past the test of a variant, the fields of the variants that it rules out hold nothing. */
export function maybeInitialized(body: Body, paths: MovePaths): Results {
  return track(body, paths, true, true);
}

/** With `knowsVariants` that counts here too, as drop elaboration needs. To the borrow checker it is no move. */
export function maybeUninitialized(body: Body, paths: MovePaths, knowsVariants = false): Results {
  return track(body, paths, false, knowsVariants);
}
