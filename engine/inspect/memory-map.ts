import { Layouts } from '../compiler/layout/layouts';
import { poolNames } from '../machine/executor/names';
import type { Firmware } from '../machine/firmware';
import type { Settings } from '../machine/settings';
import type { Program } from '../compiler/vm/program';
import { footprintOf, type FutureFootprint } from './footprints';
import { headerOf, packStruct, dataLayoutOf, type Header } from './header';

export interface PoolFootprint {
  name: string;
  slots: number;
  future: FutureFootprint;
  /** A header, a future, and the padding after them. */
  slotSize: number;
}

/** What the `#[task]` functions take in `.bss`, in bytes. */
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
  const target = dataLayoutOf(settings.platform);
  const header = headerOf(settings, firmware.namesTasks ?? false);
  const layouts = new Layouts(target);
  const pools = poolNames(firmware.pools).map((name, index) => {
    const { size } = firmware.pools[index];
    const future = footprintOf(layouts, poolFutures[index]);
    return { name, slots: size, future, slotSize: packStruct([header, future]).size };
  });
  return { header, pools, executorSize: 2 * target.pointerSize };
}
