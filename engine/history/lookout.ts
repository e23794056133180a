import type { Machine } from '../machine/machine';
import { isSettled } from '../machine/run';
import { taskExists } from './anchor';
import type { Injector, Placed } from './injector';

/**
 * Runs on past a recording's horizon, keeping no history, to learn which injections come later and which never do.
 * So the recording grows only for those that come.
 */
export class Lookout {
  constructor(
    private readonly injector: Injector,
    private readonly mostSteps: number,
  ) {}

  get lastPlaced(): Placed | undefined {
    return this.injector.placed.at(-1);
  }

  /** Whether no more injections are to be expected. */
  get done(): boolean {
    return this.injector.machine.steps >= this.mostSteps || !mayPlaceMore(this.injector);
  }

  /** Returns the steps taken. */
  advance(steps: number): number {
    const { machine } = this.injector;
    const from = machine.steps;
    this.injector.advance(from + steps, 2 * Math.max(machine.cpu.now, 1000));
    return machine.steps - from;
  }
}

/** False if it is plain, without running on, that none of the waiting injections will be placed. */
export function mayPlaceMore({ machine, seekers }: Injector): boolean {
  return (
    canRunOn(machine) &&
    seekers.some(({ anchor, isDue }) => isDue || (taskExists(machine, anchor) && !isSettled(machine)))
  );
}

/** Past this count of cycles, the clock could no longer tell one from the next. */
export function canRunOn(machine: Machine): boolean {
  return !machine.halt && machine.cpu.now < Number.MAX_SAFE_INTEGER;
}
