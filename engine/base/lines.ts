/** Lines and columns count from 1. */
export interface LineColumn {
  line: number;
  column: number;
}

/** Returns a function that finds the line and column of an offset in `text`. */
export function lineFinder(text: string): (offset: number) => LineColumn {
  const starts = [0];
  for (const match of text.matchAll(/\n|\r(?!\n)/g)) starts.push(match.index + 1);
  return (offset) => {
    const index = lastAtOrBefore(starts, offset);
    return { line: index + 1, column: offset - starts[index] + 1 };
  };
}

/** The index of the last of the first `length` ascending numbers that is at most `value`, or -1. */
export function lastAtOrBefore(
  ascending: ArrayLike<number>,
  value: number,
  length = ascending.length,
): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ascending[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}
