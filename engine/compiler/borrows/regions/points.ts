/** Sets of points. Points are numbered along each block, so a set is mostly a few long runs. */

/** Sorted runs that do not touch, each packed into one number: its first point, and the one after its last. */
export type PointSet = readonly number[];

const BASE = 2 ** 26;

export function run(start: number, end: number): number {
  return start * BASE + end;
}

/** From runs in any order. */
export function pointSet(runs: readonly number[]): PointSet {
  const merged: number[] = [];
  let [start, end] = [0, -1];
  for (const packed of Float64Array.from(runs).sort()) {
    const first = Math.floor(packed / BASE);
    if (first > end) {
      start = first;
      merged.push(0);
    }
    end = Math.max(end, packed % BASE);
    merged[merged.length - 1] = run(start, end);
  }
  return merged;
}

export function union(sets: Set<PointSet>): PointSet {
  const filled = [...sets].filter((set) => set.length > 0);
  return filled.length > 1 ? pointSet(filled.flat()) : (filled[0] ?? []);
}

/** The index of the last of the ascending numbers that is below `limit`, or -1. */
export function lastBelow(numbers: readonly number[], limit: number): number {
  let [low, high] = [0, numbers.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (numbers[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export function includes(set: PointSet, point: number): boolean {
  const index = lastBelow(set, run(point + 1, 0));
  return index >= 0 && point < set[index] % BASE;
}
