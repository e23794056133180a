/**
 * `Executor::run` and `__pender` in embassy-executor's `platform/riscv32.rs`. Each label is a step.
 *
 *                 for ever:
 *   poll:             poll the executor
 *   clear or test:    mask interrupts; if the flag is set, clear it (`clear`)
 *   sleep:            if it was not (`test`), WFI
 *   unmask:           unmask interrupts
 *
 * With no event register, the pender sets a flag. Interrupts stay masked from its test into the `WFI`, which a pending
 * one ends all the same. So none can slip in between the test and the sleep.
 */
import { COSTS } from '../../cpu/costs';
import { enterCriticalSection, leaveCriticalSection } from '../../cpu/cpu';
import { callSleep } from '../../cpu/sleep';
import type { Machine } from '../../machine';
import type { Settings } from '../../settings';
import { poll, type MainLoopFrame } from './main-loop';
import type { ListingLine, Platform } from './platform';
import { signal, takeSignal } from './signal';

export function pollThenSleepMasked(machine: Machine, frame: MainLoopFrame, sleep: () => void): void {
  const { cpu, settings } = machine;
  switch (frame.at) {
    case 'poll':
      cpu.now += COSTS.mainLoop;
      if (settings.sleepGuard) enterCriticalSection(cpu, frame);
      frame.at = takeSignal(machine, frame) ? 'clear' : 'test';
      return;
    case 'test':
      frame.at = 'sleep';
      return sleep();
    case 'clear':
    case 'sleep':
      if (settings.sleepGuard) leaveCriticalSection(cpu, frame);
      frame.at = 'unmask';
      return;
    default:
      return poll(machine, frame);
  }
}

export function maskedLoopListing({ sleepGuard }: Settings, sleep: string): ListingLine[] {
  const masking = (line: ListingLine): ListingLine[] => (sleepGuard ? [line] : []);
  return [
    ['loop {'],
    ['    executor.poll();', 'poll'],
    ...masking(['    mask_interrupts();']),
    ['    if work { work = false; }', 'test', 'clear'],
    [`    else { ${sleep} }`, 'sleep'],
    ...masking(['    unmask_interrupts();', 'unmask']),
    ['}'],
  ];
}

export const riscv32: Platform = {
  mainLoop: (machine, frame) => pollThenSleepMasked(machine, frame, () => callSleep(machine.cpu, 'wfi')),
  pender: signal,
  listing: (settings) => ({ mainLoop: maskedLoopListing(settings, 'wfi();'), pender: 'work = true;' }),
};
