import { COSTS } from '../../cpu/costs';
import { fallAsleep } from '../../cpu/sleep';
import type { Platform } from './platform';
import { poll } from './poll';
import { takeSignal } from './signal';

/** Embassy has no loop here. `main` returns, and the browser's event loop runs one microtask for each pend. */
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
