/**
 * `Executor::run` in embassy-executor's `platform/spin.rs`, whose pender does nothing. Each label is a step.
 *
 *           for ever:
 *   poll:       poll the executor
 *   spin:       (a row of polls that find the run queue empty)
 *
 * Only an interrupt can end such a row, so the clock jumps over it.
 */
import { NONE } from '../../cpu/frame';
import { fallAsleep } from '../../cpu/sleep';
import { poll } from './main-loop';
import type { Platform } from './platform';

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
