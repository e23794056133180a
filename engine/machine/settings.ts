import type { Chip } from '../board/chips';

export const PLATFORMS = ['cortex-m'] as const;
export const TIME_DRIVERS = ['alarm', 'systick'] as const;
export const TIMER_QUEUES = ['integrated', 'generic'] as const;
export const SCHEDULERS = ['default', 'priority', 'deadline', 'priority-deadline'] as const;

/** What Cargo features and the choice of chip would decide for real firmware. */
export interface Settings {
  platform: (typeof PLATFORMS)[number];
  cpuHz: number;
  /** Null takes the rate that the imported chip's examples mostly use. */
  tickHz: number | null;
  timeDriver: (typeof TIME_DRIVERS)[number];
  timerQueue: (typeof TIMER_QUEUES)[number];
  scheduler: (typeof SCHEDULERS)[number];
  /** The program's own Cargo features, for `cfg!` and `#[cfg]`. */
  features: string[];
}

export const DEFAULT_SETTINGS: Settings = {
  platform: 'cortex-m',
  cpuHz: 4_000_000,
  tickHz: null,
  timeDriver: 'alarm',
  timerQueue: 'integrated',
  scheduler: 'default',
  features: [],
};

export type ResolvedSettings = Settings & { tickHz: number };

/** SysTick interrupts at every tick, so the chips' usual rates would leave no time for the program. */
const SYSTICK_HZ = 1000;

export function resolveSettings(settings: Settings, chip: Chip): ResolvedSettings {
  const usualHz = settings.timeDriver === 'systick' ? SYSTICK_HZ : chip.tickHz;
  return { ...settings, tickHz: settings.tickHz ?? usualHz };
}
