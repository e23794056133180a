import { COSTS } from '../../cpu/costs';
import { fallAsleep } from '../../cpu/sleep';
import type { Platform } from './platform';
import { poll } from './poll';
import { signal, takeSignal } from './signal';

/** A flag under a mutex, and a condition variable, whose wait gives up the mutex and blocks in one step. */
export const std: Platform = {
  mainLoop(machine, frame) {
    if (frame.at === 'start' || frame.at === 'clear') return poll(machine, frame);
    machine.cpu.now += COSTS.mainLoop;
    frame.at = takeSignal(machine, frame) ? 'clear' : 'sleep';
    if (frame.at === 'sleep') fallAsleep(machine, 'condvar');
  },
  pender: signal,
  listing: () => ({
    mainLoop: [
      ['loop {'],
      ['    executor.poll();', 'poll'],
      ['    while !work { condvar.wait(); }', 'sleep'],
      ['    work = false;', 'clear'],
      ['}'],
    ],
    pender: 'work = true; condvar.notify_one();',
  }),
};
