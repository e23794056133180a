import { COSTS } from '../../cpu/costs';
import { call, type Cpu } from '../../cpu/cpu';
import { NONE } from '../../cpu/frame';
import { fallAsleep } from '../../cpu/sleep';
import { block, notify } from '../../threads/scheduler';
import type { Platform } from './platform';
import { poll } from './poll';
import { signal, takeSignal } from './signal';

const ONE_PASS = 1;

/** For `run_until`, which goes back to the program after each pass. */
export function callOnePass(cpu: Cpu, executor: number, waitFirst: boolean): void {
  call(cpu, 'main_loop', waitFirst ? 'sleep' : 'start', NONE, executor, ONE_PASS);
}

/** A flag under a mutex, and a condition variable, whose wait gives up the mutex and blocks in one step. */
export const std: Platform = {
  mainLoop(machine, frame) {
    if (frame.at === 'start' || frame.at === 'clear') return poll(machine, frame);
    if (frame.at === 'poll' && frame.value === ONE_PASS) return void machine.cpu.frames.pop();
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
