/** DWT's CYCCNT. It counts through sleep, but not through a STOP mode, which has no clock. */
export interface CycleCounter {
  /** It counts while both TRCENA and CYCCNTENA are set. */
  readonly traceEnabled: boolean;
  readonly enabled: boolean;
  /** What it read after `since` clocked cycles. */
  readonly count: number;
  readonly since: number;
}

interface Core {
  now: number;
  cyclesStopped: number;
  cycleCounter: CycleCounter;
}

export const STOPPED_COUNTER: CycleCounter = { traceEnabled: false, enabled: false, count: 0, since: 0 };

export function cycleCount({ now, cyclesStopped, cycleCounter }: Core): number {
  const { traceEnabled, enabled, count, since } = cycleCounter;
  return traceEnabled && enabled ? (count + now - cyclesStopped - since) % 2 ** 32 : count;
}

export function writeCycleCounter(cpu: Core, change: Partial<CycleCounter>): void {
  const since = cpu.now - cpu.cyclesStopped;
  cpu.cycleCounter = { ...cpu.cycleCounter, count: cycleCount(cpu), since, ...change };
}
