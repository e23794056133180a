import type { ResolvedSettings } from '../settings';

/** Embassy picks one of three homes for SPAWNED and RUN_QUEUED, by what the target can do atomically. */
export type StateBits = 'word' | 'bytes' | 'criticalSection';

export function isCortexM({ platform }: Pick<ResolvedSettings, 'platform'>): boolean {
  return platform === 'cortex-m' || platform === 'stm32-low-power';
}

export function stateBitsOf(settings: ResolvedSettings): StateBits {
  if (!settings.compareAndSwap) return 'criticalSection';
  return isCortexM(settings) ? 'bytes' : 'word';
}

/** The register through which an `InterruptExecutor`'s pender sets its interrupt pending. ARMv6-M has no STIR. */
export function pendRegisterOf(settings: ResolvedSettings): 'STIR' | 'ISPR' {
  return settings.compareAndSwap ? 'STIR' : 'ISPR';
}
