import { COSTS } from '../../cpu/costs';
import { pendInterrupt } from '../../cpu/exceptions';
import { THREAD_MODE } from '../../cpu/nvic';
import { callSleep, sev } from '../../cpu/sleep';
import { callPoll } from '../executor';
import type { Platform } from './platform';

/** Poll, then `WFE`, with no test for work: the event register remembers a `SEV` that came in between. */
export const cortexM: Platform = {
  mainLoop({ cpu }, frame) {
    if (frame.at === 'polling') {
      frame.at = 'sleeping';
      callSleep(cpu, 'wfe');
    } else {
      cpu.now += COSTS.mainLoop;
      frame.at = 'polling';
      callPoll(cpu, frame.executor);
    }
  },

  pender(machine, executor) {
    if (executor.context === THREAD_MODE) sev(machine.cpu);
    else pendInterrupt(machine, executor.context, 'pender');
  },
};
