import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  change_case(_machine, call) {
    const text = call.str(0);
    call.returnWord(call.writeText(2, call.u32(1) ? text.toUpperCase() : text.toLowerCase()));
  },
};
