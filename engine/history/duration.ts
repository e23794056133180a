const UNITS_PER_SECOND: Record<string, number> = { min: 1 / 60, s: 1, ms: 1e3, us: 1e6, µs: 1e6 };

/** A span of virtual time, such as `1s`, `2.5ms`, `100us` or `10min`. */
export const DURATION = /^(\d{1,9}(?:\.\d+)?) ?(min|s|ms|us|µs)$/;

export function durationInCycles(duration: string, cpuHz: number): number {
  const [, amount, unit] = DURATION.exec(duration)!;
  return Math.round((Number(amount) * cpuHz) / UNITS_PER_SECOND[unit]);
}
