import { currentContext } from '../../cpu/exceptions';
import { THREAD_MODE } from '../../cpu/nvic';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  in_thread_mode: ({ cpu }, call) => call.returnWord(currentContext(cpu) === THREAD_MODE),
};
