import { servesExtiLine } from '../../machine/board/chips/stm32';
import { enableAll } from '../../machine/cpu/nvic';
import { messages, stop } from '../faults';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  serves_line: (_, call) => call.returnWord(servesExtiLine(call.u32(0), call.u32(1))),
  refuse_wrong_line: (machine, call) =>
    stop(machine, 'unsupported', messages.wrongExtiLine({ line: call.u32(0) })),
  set_up_chip({ cpu, firmware, lowPower }, call) {
    const named = (pattern: RegExp): number[] =>
      firmware.chip.interrupts.flatMap((name, irq) => (pattern.test(name) ? irq : []));
    lowPower.minStopPause = call.u64(0);
    enableAll(cpu.nvic, named(/^EXTI/));
    enableAll(cpu.nvic, named(/^DMA\d_STREAM/), call.u32(1));
    enableAll(cpu.nvic, named(/^DMA\d_CHANNEL/), call.u32(2));
    enableAll(cpu.nvic, named(/^GPDMA/), call.u32(3));
  },
  add_stop_blockers({ lowPower }, call) {
    lowPower[call.u32(0) ? 'stop1Blockers' : 'stop2Blockers'] += call.i32(1);
  },
};
