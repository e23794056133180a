/**
 * `Executor::start` and `__pender` in embassy-executor's `platform/wasm.rs`. Embassy has no loop here: `main` returns,
 * and the pender queues a microtask. This is the browser's event loop, and each label is a step.
 *
 *            for ever:
 *   poll:        if a microtask is queued, take it and poll the executor
 *   sleep:       else wait for an event
 */
import { COSTS } from '../../cpu/costs';
import { fallAsleep } from '../../cpu/sleep';
import { poll } from './main-loop';
import type { Platform } from './platform';
import { takeSignal } from './signal';

export const wasm: Platform = {
  mainLoop(machine, frame) {
    machine.cpu.now += COSTS.mainLoop;
    if (takeSignal(machine, frame)) return poll(machine, frame);
    frame.at = 'sleep';
    fallAsleep(machine, 'eventLoop');
  },
  pender(_machine, executor) {
    executor.signals++;
  },
  listing: () => ({
    mainLoop: [
      ["// The browser's event loop:"],
      ['for _ in microtasks { executor.poll(); }', 'poll'],
      ['wait_for_an_event();', 'sleep'],
    ],
    pender: 'promise.then(poll);',
  }),
};
