import type { MachineEvent } from '../machine/events';
import type { Machine } from '../machine/machine';
import { isIdle } from './stops';

/** An event, and the step count once the step that sent it was done. */
export interface PastEvent {
  step: number;
  cycle: number;
  event: MachineEvent;
}

const KEPT = 32;

/** The last few events that are part of the story. */
export class RecentEvents {
  private events: PastEvent[];

  constructor(earlier: PastEvent[] = []) {
    this.events = earlier.slice();
  }

  /** Returns the event as kept, or null for one of an idle tick. */
  add(machine: Machine, event: MachineEvent): PastEvent | null {
    if (isIdle(machine, event)) return null;
    if (this.events.length === 16 * KEPT) this.events = this.list();
    const past = { step: machine.steps + 1, cycle: machine.cpu.now, event };
    this.events.push(past);
    return past;
  }

  list(): PastEvent[] {
    return this.events.slice(-KEPT);
  }
}
