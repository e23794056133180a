import { currentContext } from '../../machine/cpu/exceptions';
import { THREAD_MODE } from '../../machine/cpu/nvic';
import { MAIN_THREAD } from '../../machine/threads/kernel';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  in_thread_mode({ cpu, kernel }, call) {
    // With std, only the main thread counts as thread mode.
    const otherThread = kernel?.model === 'os' && kernel.current !== MAIN_THREAD;
    call.returnWord(currentContext(cpu) === THREAD_MODE && !otherThread);
  },
};
