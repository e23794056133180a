/** Splits a list of names at white space, and counts through each `{first..last}`: `TIM{2..4}` is three names. */
export function names(list: string): string[] {
  return list.trim().split(/\s+/).flatMap(countThrough);
}

/** Numbers are as wide as `first` is written, so `{00..31}` keeps its leading zero. */
function countThrough(name: string): string[] {
  const match = /\{(\d+)\.\.(\d+)\}/.exec(name);
  if (!match) return [name];
  const [range, first, last] = match;
  const numbers = Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => Number(first) + step);
  return numbers.flatMap((number) =>
    countThrough(name.replace(range, String(number).padStart(first.length, '0'))),
  );
}
