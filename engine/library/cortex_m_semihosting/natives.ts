import { halt } from '../../machine/cpu/halt';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  exit_with_code(machine, call) {
    halt(machine, { kind: 'exit', code: call.u32(0) });
  },
};
