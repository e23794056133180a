import { COSTS } from '../../cpu/costs';
import { enterCriticalSection, leaveCriticalSection } from '../../cpu/cpu';
import type { Frame } from '../../cpu/frame';
import { callSleep } from '../../cpu/sleep';
import type { Machine } from '../../machine';
import type { Settings } from '../../settings';
import type { ListingLine, Platform } from './platform';
import { poll } from './poll';
import { signal, takeSignal } from './signal';

/**
 * With no event register, a flag stands in. It is tested with interrupts masked, and they stay masked into the
 * `WFI`, which a pending one ends all the same. So none can slip in between the test and the sleep.
 */
export function pollThenSleepMasked(machine: Machine, frame: Frame, sleep: () => void): void {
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
