import { servesExtiLine } from '../../board/chips/stm32';
import { messages, stop } from '../faults';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  serves_line: (_, call) => call.returnWord(servesExtiLine(call.u32(0), call.u32(1))),
  refuse_wrong_line: (machine, call) =>
    stop(machine, 'unsupported', messages.wrongExtiLine({ line: call.u32(0) })),
  set_min_stop_pause({ lowPower }, call) {
    lowPower.minStopPause = call.u64(0);
  },
  add_stop_blockers({ lowPower }, call) {
    lowPower[call.u32(0) ? 'stop1Blockers' : 'stop2Blockers'] += call.i32(1);
  },
};
