import type { LogEntry } from './hooks';

/** A trace's cycle is a nanosecond, which leaves room to keep lines with one timestamp apart. */
export const TRACE_HZ = 1_000_000_000;

const WRAP = 2 ** 32;
const SECOND = 1_000_000;

export interface Times {
  /** For each entry, the cycles since the first. They never fall. */
  cycles: Float64Array;
  /** The board's clock at the first, in microseconds. Null if no line has a time, so that only their order is known. */
  origin: number | null;
  /** How often the board's clock started again, by wrapping or by a reset. */
  restarts: number;
}

export function timesOf(entries: LogEntry[]): Times {
  const cycles = new Float64Array(entries.length);
  const origin = entries.find(({ micros }) => micros >= 0)?.micros ?? null;
  let latest = origin ?? 0;
  let elapsed = 0;
  let restarts = 0;
  entries.forEach(({ micros }, index) => {
    if (micros > latest) {
      elapsed += micros - latest;
      latest = micros;
    } else if (isFarBehind(micros, latest) && staysBehind(entries, index, latest)) {
      // Only a 32-bit count of microseconds says how long the gap was.
      if (latest < WRAP && latest - micros > WRAP / 2) elapsed += WRAP - latest + micros;
      latest = micros;
      restarts++;
    }
    cycles[index] = elapsed * (TRACE_HZ / 1e6);
  });
  return { cycles, origin, restarts };
}

function isFarBehind(micros: number, latest: number): boolean {
  return micros < Math.max(latest - SECOND, latest / 2);
}

/** One reading alone may be late: a hook can be interrupted between reading the clock and printing. */
function staysBehind(entries: LogEntry[], index: number, latest: number): boolean {
  let next = index + 1;
  while (next < entries.length && Number.isNaN(entries[next].micros)) next++;
  return next === entries.length || entries[next].micros < latest;
}
