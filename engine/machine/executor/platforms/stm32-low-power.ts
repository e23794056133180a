/**
 * `Executor::run` and `__pender` in embassy-stm32's `executor.rs`, and `sleep` in its `low_power.rs`. It is RISC-V's
 * loop with a deeper sleep, and Cortex-M's `InterruptExecutor`. Each label is a step.
 *
 *                 for ever:
 *   poll:             poll the executor
 *   clear or test:    mask interrupts; if the flag is set, clear it (`clear`)
 *   sleep:            if it was not (`test`), choose a depth, pause time for a STOP mode, and WFI
 *   sleep:            after a STOP mode, bring back the clocks and time
 *   unmask:           unmask interrupts
 */
import { COSTS } from '../../cpu/costs';
import { THREAD_MODE } from '../../cpu/nvic';
import { callSleep, type SleepDepth } from '../../cpu/sleep';
import type { Machine } from '../../machine';
import { ticksNow } from '../../time/clock';
import { pauseTime, resumeTime } from '../../time/counter';
import { cortexM } from './cortex';
import type { Platform } from './platform';
import { maskedLoopListing, pollThenSleepMasked } from './riscv32';
import { signal } from './signal';

/** The time driver wakes this many ticks early, to have its clocks back before the alarm. */
const WAKE_MARGIN = 32;
const RTC_HZ = 32_768;

export type SleepLimit = 'stop1Blocker' | 'stop2Blocker' | 'minStopPause' | 'sysTick';

/** The ticks for which time could be paused. */
export function pauseAhead(machine: Machine): number {
  return Math.max(0, machine.time.alarm - ticksNow(machine) - WAKE_MARGIN);
}

/** How deeply the executor would sleep now, and what keeps it from going deeper. */
export function chooseDepth(machine: Machine): [SleepDepth, SleepLimit | null] {
  const { lowPower, settings } = machine;
  if (settings.timeDriver === 'systick') return ['sleep', 'sysTick'];
  if (lowPower.stop1Blockers > 0) return ['sleep', 'stop1Blocker'];
  if (pauseAhead(machine) < lowPower.minStopPause) return ['sleep', 'minStopPause'];
  return lowPower.stop2Blockers > 0 ? ['stop1', 'stop2Blocker'] : ['stop2', null];
}

/** The RTC's wake-up timer has 16 bits and a prescaler, so it rounds down and lasts 32 s at most. */
function rtcWakeUpSeconds(seconds: number): number {
  const ticks = Math.floor(seconds * RTC_HZ);
  const prescaler = [2, 4, 8].find((candidate) => candidate > Math.floor(ticks / 0xffff)) ?? 16;
  return (Math.max(1, Math.min(Math.floor(ticks / prescaler), 0xfffe)) * prescaler) / RTC_HZ;
}

function sleep(machine: Machine): void {
  const { cpu, settings } = machine;
  const pause = pauseAhead(machine);
  const [depth, limit] = chooseDepth(machine);
  cpu.now += COSTS.chooseSleep;
  cpu.depth = depth;
  if (depth !== 'sleep')
    pauseTime(machine, Math.ceil(rtcWakeUpSeconds(pause / settings.tickHz) * settings.cpuHz));
  callSleep(cpu, 'wfi');
  machine.onEvent?.({ kind: 'chooseSleep', depth, limit });
}

/** Interrupts are still masked, so every handler waits for the clocks. */
function resume(machine: Machine): void {
  const { cpu } = machine;
  const from = cpu.depth;
  cpu.now += COSTS.leaveStop;
  cpu.depth = 'sleep';
  resumeTime(machine);
  machine.onEvent?.({ kind: 'leaveStop', from });
}

export const stm32LowPower: Platform = {
  mainLoop(machine, frame) {
    if (machine.cpu.depth !== 'sleep') resume(machine);
    else pollThenSleepMasked(machine, frame, () => sleep(machine));
  },
  pender: (machine, executor) =>
    (executor.context === THREAD_MODE ? signal : cortexM.pender)(machine, executor),
  listing: (settings) => ({
    mainLoop: maskedLoopListing(settings, 'sleep_or_stop();'),
    pender: 'work = true;',
  }),
};
