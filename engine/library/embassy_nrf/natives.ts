import { setPriority } from '../../machine/cpu/nvic';
import { timeIrq } from '../../machine/time/counter';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  set_time_driver_priority: (machine, call) => setPriority(machine.cpu.nvic, timeIrq(machine), call.u32(0)),
};
