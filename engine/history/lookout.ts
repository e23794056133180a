import type { Machine } from '../machine/machine';
import { isSettled } from '../machine/run';
import { pollsOf, taskExists } from './anchor';
import type { Injector, Placed } from './injector';

/** An injection is given up once its task has gone unpolled for this many steps, and for half of the run. */
const PATIENCE_STEPS = 4_000_000;

/**
 * Runs on past a recording's horizon, keeping no history, to learn which injections come later and which never do.
 * So the recording grows only for those that come.
 */
export class Lookout {
  private polls = 0;
  private lastPollStep = 0;

  constructor(
    private readonly injector: Injector,
    private readonly mostSteps: number,
  ) {}

  get lastPlaced(): Placed | undefined {
    return this.injector.placed.at(-1);
  }

  /** Whether no more injections are to be expected. */
  get done(): boolean {
    const { machine } = this.injector;
    const patience = this.lastPollStep + Math.max(PATIENCE_STEPS, this.lastPollStep);
    if (machine.steps >= this.mostSteps) return true;
    return !mayPlaceMore(this.injector, machine.steps < patience);
  }

  /** Returns the steps taken. */
  advance(steps: number): number {
    const { machine, seekers } = this.injector;
    const from = machine.steps;
    this.injector.advance(from + steps, 2 * Math.max(machine.cpu.now, 1000));
    const polls = seekers.reduce((sum, { anchor }) => sum + pollsOf(machine, anchor), 0);
    if (polls !== this.polls) this.lastPollStep = machine.steps;
    this.polls = polls;
    return machine.steps - from;
  }
}

/** False if it is plain, without running on, that none of the waiting injections will be placed. */
export function mayPlaceMore({ machine, seekers }: Injector, patient = true): boolean {
  return (
    canRunOn(machine) &&
    seekers.some(
      ({ anchor, isDue }) => isDue || (patient && taskExists(machine, anchor) && !isSettled(machine)),
    )
  );
}

/** Past this count of cycles, the clock could no longer tell one from the next. */
export function canRunOn(machine: Machine): boolean {
  return !machine.halt && machine.cpu.now < Number.MAX_SAFE_INTEGER;
}
