import { NONE } from '../../cpu/frame';
import { fallAsleep } from '../../cpu/sleep';
import type { Platform } from './platform';
import { poll } from './poll';

/** Nothing but polls. Only an interrupt can end a row of empty ones, so the clock jumps over them. */
export const spin: Platform = {
  mainLoop(machine, frame) {
    if (machine.executors[frame.executor].head !== NONE) return poll(machine, frame);
    frame.at = 'spin';
    fallAsleep(machine, 'spin');
  },
  pender: () => {},
  listing: () => ({
    mainLoop: [['loop {'], ['    executor.poll();', 'poll', 'spin'], ['}']],
    pender: '// nothing',
  }),
};
