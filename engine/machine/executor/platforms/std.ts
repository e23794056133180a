/**
 * `Executor::run_until`, `Signaler` and `__pender` in embassy-executor's `platform/std.rs`. Each label is a step.
 *
 *            for ever:
 *   poll:        poll the executor
 *   sleep:       while the flag is not set, wait on a condition variable
 *   clear:       clear the flag
 *
 * The pender sets the flag and notifies. The flag is under a mutex, which the wait gives up in the step that blocks.
 */
import { COSTS } from '../../cpu/costs';
import type { Cpu } from '../../cpu/cpu';
import { fallAsleep } from '../../cpu/sleep';
import { block, notify } from '../../threads/scheduler';
import { poll } from './main-loop';
import type { Platform } from './platform';
import { signal, takeSignal } from './signal';

/** For `run_until`, which goes back to the program after each pass. */
export function callOnePass(cpu: Cpu, executor: number, waitFirst: boolean): void {
  const at = waitFirst ? 'sleep' : 'start';
  cpu.frames.push({ routine: 'main_loop', at, executor, isOnePass: true, wasMasked: false });
}

export const std: Platform = {
  mainLoop(machine, frame) {
    if (frame.at === 'start' || frame.at === 'clear') return poll(machine, frame);
    if (frame.at === 'poll' && frame.isOnePass) return void machine.cpu.frames.pop();
    machine.cpu.now += COSTS.mainLoop;
    frame.at = takeSignal(machine, frame) ? 'clear' : 'sleep';
    if (frame.at === 'clear') return;
    // The wait blocks only its own thread. Where that is the only one, the CPU has nothing left to do.
    if (machine.kernel) block(machine, machine.kernel, { on: 'condvar', key: frame.executor });
    else fallAsleep(machine, 'condvar');
  },
  pender(machine, executor) {
    signal(machine, executor);
    notify(machine, { on: 'condvar', key: executor.id });
  },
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
