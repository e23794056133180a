/** What decides how deeply the STM32 executor may sleep. */
export interface LowPower {
  /** Peripherals and wake guards that forbid every STOP mode, and those that forbid only STOP2. */
  stop1Blockers: number;
  stop2Blockers: number;
  /** `Config::min_stop_pause`, in ticks. */
  minStopPause: number;
}

export function createLowPower(tickHz: number): LowPower {
  return { stop1Blockers: 0, stop2Blockers: 0, minStopPause: Math.ceil(tickHz / 4) };
}
