import { pendInterrupt } from '../cpu/exceptions';
import { SYSTICK } from '../cpu/nvic';
import type { Machine } from '../machine';
import { sysTickPeriod } from '../time/clock';

/** The core's 24-bit counter, which counts cycles down to zero and then takes its reload value. */
export interface SysTick {
  reload: number;
  coreClock: boolean;
  enabled: boolean;
  interrupts: boolean;
  /** COUNTFLAG: it has reached zero since the program last looked. */
  wrapped: boolean;
  /** What it read at cycle `since`. */
  current: number;
  since: number;
}

export function createSysTick(): SysTick {
  return {
    reload: 0,
    coreClock: false,
    enabled: false,
    interrupts: false,
    wrapped: false,
    current: 0,
    since: 0,
  };
}

export function nextZero({ enabled, current, reload, since }: SysTick): number {
  if (!enabled || current + reload === 0) return Infinity;
  return since + (current > 0 ? current : reload + 1);
}

export function nextSysTickEvent(sysTick: SysTick): number {
  return sysTick.interrupts ? nextZero(sysTick) : Infinity;
}

function valueAt(sysTick: SysTick, cycle: number): number {
  const zeroAt = nextZero(sysTick);
  if (zeroAt === Infinity || cycle === sysTick.since) return sysTick.current;
  const period = sysTick.reload + 1;
  return cycle < zeroAt ? zeroAt - cycle : (period - ((cycle - zeroAt) % period)) % period;
}

/** Brings the counter up to the present cycle. Do this before changing it. */
export function advanceSysTick(machine: Machine): void {
  const { sysTick } = machine.board;
  const { now } = machine.cpu;
  const wraps = nextZero(sysTick) <= now;
  sysTick.current = valueAt(sysTick, now);
  sysTick.since = now;
  sysTick.wrapped ||= wraps;
  if (wraps && sysTick.interrupts) pendInterrupt(machine, SYSTICK, 'hardware');
}

/** The registers, whether the program or the time driver runs the counter. */
export function readSysTick(machine: Machine): Omit<SysTick, 'wrapped' | 'since'> {
  if (machine.settings.timeDriver !== 'systick') {
    const { sysTick } = machine.board;
    return { ...sysTick, current: valueAt(sysTick, machine.cpu.now) };
  }
  const period = sysTickPeriod(machine);
  const current = (period - (machine.cpu.now % period)) % period;
  return { reload: period - 1, current, coreClock: true, enabled: true, interrupts: true };
}
