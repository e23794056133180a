import { natives as semihosting } from '../cortex_m_semihosting/natives';
import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  exit_with_code: semihosting.exit_with_code,

  square_root(_machine, call) {
    call.returnF64(Math.sqrt(call.f64(0)));
  },

  whole_part(_machine, call) {
    call.returnF64(Math.trunc(call.f64(0)));
  },
};
