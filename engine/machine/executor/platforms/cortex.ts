import { COSTS } from '../../cpu/costs';
import { pendInterrupt } from '../../cpu/exceptions';
import { NONE, type Frame } from '../../cpu/frame';
import { THREAD_MODE } from '../../cpu/nvic';
import { callSleep, sev } from '../../cpu/sleep';
import type { Machine } from '../../machine';
import type { ListingLine, Platform } from './platform';
import { poll } from './poll';

const WFE: ListingLine[] = [['    wfe();', 'sleep']];
const UNGUARDED_WFE: ListingLine[] = [
  ['    if run_queue.is_empty() {', 'work', 'noWork'],
  ['        wfe();', 'sleep'],
  ['    }'],
];

/** Poll, then `WFE`, with no test for work: the event register remembers a `SEV` that came in between. */
export const cortexAr: Platform = {
  mainLoop(machine, frame) {
    if (frame.at === 'poll' && !machine.settings.sleepGuard) return testQueue(machine, frame);
    if (frame.at !== 'poll' && frame.at !== 'noWork') return poll(machine, frame);
    frame.at = 'sleep';
    callSleep(machine.cpu, 'wfe');
  },
  pender: ({ cpu }) => sev(cpu),
  listing: ({ sleepGuard }) => ({
    mainLoop: [['loop {'], ['    executor.poll();', 'poll'], ...(sleepGuard ? WFE : UNGUARDED_WFE), ['}']],
    pender: 'sev();',
  }),
};

/** Without an event register the loop has to look for work itself, and a wake can come just after it has looked. */
function testQueue(machine: Machine, frame: Frame): void {
  const set = machine.executors[frame.executor].head !== NONE;
  machine.cpu.now += COSTS.mainLoop;
  frame.at = set ? 'work' : 'noWork';
  machine.onEvent?.({ kind: 'testWork', executor: frame.executor, set });
}

/** The same, and an `InterruptExecutor`'s pender sets its interrupt pending. */
export const cortexM: Platform = {
  ...cortexAr,
  pender(machine, executor) {
    if (executor.context === THREAD_MODE) sev(machine.cpu);
    else pendInterrupt(machine, executor.context, 'pender');
  },
};
