import type { Native } from '../natives';

export const natives: Record<string, Native> = {
  mask_interrupts({ cpu: { nvic } }, call) {
    call.returnWord(nvic.primask);
    nvic.primask = true;
  },
  restore_interrupts({ cpu: { nvic } }, call) {
    if (!call.u32(0)) nvic.primask = false;
  },
};
