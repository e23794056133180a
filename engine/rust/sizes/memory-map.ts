import { poolNames } from '../../executor/names';
import type { Firmware } from '../../machine/firmware';
import type { Settings } from '../../machine/settings';
import type { Program } from '../vm/program';
import { Footprints, type FutureFootprint } from './footprints';
import { headerOf, targetOf, type Header } from './header';
import { packStruct } from './packing';

export interface PoolFootprint {
  name: string;
  slots: number;
  future: FutureFootprint;
  /** A header, a future, and the padding after them. */
  slotSize: number;
}

/** What the `#[task]` functions take in `.bss`, in bytes. The header is exact, and the futures are estimates. */
export interface MemoryMap {
  header: Header;
  /** In the order of the machine's tasks. */
  pools: PoolFootprint[];
  /** The top of the run queue and the pender's context. */
  executorSize: number;
}

export function memoryMapOf(
  firmware: Firmware,
  settings: Pick<Settings, 'platform' | 'scheduler'>,
): MemoryMap {
  const { poolFutures } = firmware.program as Program;
  const target = targetOf(settings.platform);
  const header = headerOf(settings, firmware.namesTasks ?? false);
  const footprints = new Footprints(target);
  const pools = poolNames(firmware.pools).map((name, index) => {
    const { size } = firmware.pools[index];
    const future = footprints.ofFuture(poolFutures[index]);
    return { name, slots: size, future, slotSize: packStruct([header, future]).size };
  });
  return { header, pools, executorSize: 2 * target.pointerSize };
}
