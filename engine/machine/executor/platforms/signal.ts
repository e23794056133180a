import type { Machine } from '../../machine';
import type { Executor } from '../executor';
import type { MainLoopFrame } from './main-loop';

/** The pender of the platforms that keep a flag for "there is work". */
export function signal(_machine: Machine, executor: Executor): void {
  executor.signals = 1;
}

/** Tests and clears the flag, or on wasm takes one microtask. */
export function takeSignal(machine: Machine, frame: MainLoopFrame): boolean {
  const executor = machine.executors[frame.executor];
  const set = executor.signals > 0;
  if (set) executor.signals--;
  machine.onEvent?.({ kind: 'testWork', executor: executor.id, set });
  return set;
}
