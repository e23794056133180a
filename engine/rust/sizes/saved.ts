/** Which values rustc saves in a future. It decides on the control-flow graph; this follows the text. */
import { needsDrop } from '../lower/layout';
import type { TypeOf } from '../types/type';
import { UsageWalk, type Moment, type Usage } from './usage';

export interface Saved extends Pick<Usage, 'role' | 'name' | 'type'> {
  /** The one await that it is saved for, or null if it needs a place of its own at all of them. */
  onlyAt: number | null;
  /** Whether a flag has to say if it is still there to be dropped. */
  hasDropFlag: boolean;
}

/** Whether the code can get from one moment to the other while the value stays in scope. */
function mayFollow(later: Moment, earlier: Moment, { declared }: Usage): boolean {
  if (earlier.loops.slice(declared.loops.length).some((loop) => later.loops.includes(loop))) return true;
  const areRivals = [...earlier.arms].some(([branch, arm]) => (later.arms.get(branch) ?? arm) !== arm);
  return later.time > earlier.time && !areRivals;
}

function alwaysPrecedes(earlier: Moment, later: Moment): boolean {
  return (
    earlier.time < later.time && [...earlier.arms].every(([branch, arm]) => later.arms.get(branch) === arm)
  );
}

/** A value that was ever borrowed is kept to the end of its scope, even once it is moved: a pointer may remain. */
function isSavedAt(usage: Usage, pause: Moment): boolean {
  const { declared, scopeEnd, writes, reads, borrows, moves, type } = usage;
  const before = (moment: Moment): boolean => mayFollow(pause, moment, usage);
  const after = (moment: Moment): boolean => mayFollow(moment, pause, usage);
  if (pause.time < declared.time || pause.time > scopeEnd || !writes.some(before)) return false;
  if (borrows.some(before)) return true;
  const isRefilled = (move: Moment): boolean =>
    writes.some(({ time }) => time > move.time && time < pause.time);
  if (moves.some((move) => alwaysPrecedes(move, pause) && !isRefilled(move))) return false;
  return needsDrop(type) || [...reads, ...borrows, ...moves].some(after);
}

function existTogether(first: Usage, second: Usage): boolean {
  const endOf = ({ moves, borrows, scopeEnd }: Usage): number =>
    borrows.length === 0 ? (moves.at(-1)?.time ?? scopeEnd) : scopeEnd;
  return first.declared.time < endOf(second) && second.declared.time < endOf(first);
}

export function savedIn(future: TypeOf<'coroutine'>): Saved[] {
  const { usages, awaits } = new UsageWalk(future);
  const saved = usages.flatMap((usage) => {
    const at = awaits.flatMap((pause, index) => (isSavedAt(usage, pause) ? [index] : []));
    return at.length === 0 ? [] : [{ usage, onlyAt: at.length === 1 ? at[0] : null }];
  });
  // Values of different awaits share their bytes, unless both exist at some moment in between.
  for (const one of saved) {
    const clashes = saved.some(
      ({ usage, onlyAt }) => onlyAt !== null && onlyAt !== one.onlyAt && existTogether(usage, one.usage),
    );
    if (clashes) one.onlyAt = null;
  }
  const sharesAny = new Set(saved.flatMap(({ onlyAt }) => onlyAt ?? [])).size > 1;
  return saved.map(({ usage: { role, name, type, moves }, onlyAt }) => ({
    role,
    name,
    type,
    onlyAt: sharesAny ? onlyAt : null,
    hasDropFlag: moves.length > 0 && needsDrop(type),
  }));
}
