export function percentile(samples: number[], percent: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * percent) / 100) - 1] ?? NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 50);
}

export interface Timed<Result> {
  ms: number;
  result: Result;
}

export function timed<Result>(work: () => Result): Timed<Result> {
  const start = performance.now();
  const result = work();
  return { ms: performance.now() - start, result };
}

const MOST_RUNS = 7;
const PATIENCE_MS = 2500;

/** The median of as many runs as there is patience for, which may be one. */
export function typical<Result>(work: () => Result): Timed<Result> {
  const deadline = performance.now() + PATIENCE_MS;
  const runs = [timed(work)];
  while (runs.length < MOST_RUNS && performance.now() < deadline) runs.push(timed(work));
  return { ms: median(runs.map(({ ms }) => ms)), result: runs[0].result };
}
