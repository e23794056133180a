import { pendInterrupt } from '../../cpu/exceptions';
import { THREAD_MODE } from '../../cpu/nvic';
import { callSleep, sev } from '../../cpu/sleep';
import type { Platform } from './platform';
import { poll } from './poll';

/** Poll, then `WFE`, with no test for work: the event register remembers a `SEV` that came in between. */
export const cortexAr: Platform = {
  mainLoop(machine, frame) {
    if (frame.at !== 'poll') return poll(machine, frame);
    frame.at = 'sleep';
    callSleep(machine.cpu, 'wfe');
  },
  pender: ({ cpu }) => sev(cpu),
  listing: () => ({
    mainLoop: [['loop {'], ['    executor.poll();', 'poll'], ['    wfe();', 'sleep'], ['}']],
    pender: 'sev();',
  }),
};

/** The same, and an `InterruptExecutor`'s pender sets its interrupt pending. */
export const cortexM: Platform = {
  ...cortexAr,
  pender(machine, executor) {
    if (executor.context === THREAD_MODE) sev(machine.cpu);
    else pendInterrupt(machine, executor.context, 'pender');
  },
};
