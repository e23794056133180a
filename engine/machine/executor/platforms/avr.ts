import { COSTS } from '../../cpu/costs';
import { fallAsleep } from '../../cpu/sleep';
import type { Platform } from './platform';
import { poll } from './poll';
import { signal, takeSignal } from './signal';

/** The flag is tested first, so AVR never polls an empty queue. */
export const avr: Platform = {
  mainLoop(machine, frame) {
    const { cpu } = machine;
    switch (frame.at) {
      case 'work':
        cpu.nvic.primask = false;
        return poll(machine, frame);
      case 'noWork':
        // The instruction after `SEI` runs before any interrupt can, so the two are one step.
        cpu.nvic.primask = false;
        frame.at = 'sleep';
        return fallAsleep(machine, 'sleep');
      default:
        cpu.now += COSTS.mainLoop;
        cpu.nvic.primask = true;
        frame.at = takeSignal(machine, frame) ? 'work' : 'noWork';
    }
  },
  pender: signal,
  listing: () => ({
    mainLoop: [
      ['loop {'],
      ['    mask_interrupts();'],
      ['    if work.swap(false) {', 'work', 'noWork'],
      ['        unmask_interrupts(); executor.poll();', 'poll'],
      ['    } else { unmask_interrupts(); sleep(); }', 'sleep'],
      ['}'],
    ],
    pender: 'work = true;',
  }),
};
