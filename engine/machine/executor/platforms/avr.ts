/**
 * `Executor::run` and `__pender` in embassy-executor's `platform/avr.rs`. Each label is a step.
 *
 *                  for ever:
 *   work or noWork:    mask interrupts; test the flag, and clear it
 *   poll:              if it was set, unmask and poll the executor
 *   sleep:             if it was not, unmask and sleep
 *
 * The pender sets the flag. It is tested first, so the loop polls only after a pend.
 */
import { COSTS } from '../../cpu/costs';
import { fallAsleep } from '../../cpu/sleep';
import { poll } from './main-loop';
import type { Platform } from './platform';
import { signal, takeSignal } from './signal';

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
