import type { Frame } from '../../cpu/frame';
import type { Machine } from '../../machine/machine';
import type { Settings } from '../../machine/settings';
import type { Executor } from '../executor';
import { cortexM } from './cortex-m';

/** The executor neither sleeps nor wakes by itself. A platform supplies these two things, and no more. */
export interface Platform {
  /** One step of the thread executor's loop. `frame.at` is `start` at first. */
  mainLoop(machine: Machine, frame: Frame): void;
  /** Sees to it that the executor is polled soon. */
  pender(machine: Machine, executor: Executor): void;
}

export const PLATFORM_CODE: Record<Settings['platform'], Platform> = {
  'cortex-m': cortexM,
};
