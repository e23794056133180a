/**
 * `block_for` in embassy-time's `delay.rs`. The deadline is absolute, so time spent preempted counts toward it.
 *
 *   start:     read the clock
 *   spinning:  once the clock has reached the deadline, return
 */
import { COSTS } from '../cpu/costs';
import type { Cpu } from '../cpu/cpu';
import type { Machine } from '../machine';
import { cycleOfTick, ticksNow } from './clock';

export interface BlockForFrame {
  readonly routine: 'block_for';
  at: 'start' | 'spinning';
  /** A tick. */
  readonly deadline: number;
}

export function callBlockUntil(cpu: Cpu, deadline: number): void {
  cpu.frames.push({ routine: 'block_for', at: 'start', deadline });
}

/** The cycle up to which a `block_for` has nothing to do but spin. */
export function spinsUntil(machine: Machine, frame: BlockForFrame): number {
  if (frame.at === 'start' || ticksNow(machine) >= frame.deadline) return 0;
  return machine.settings.timeDriver === 'systick' ? Infinity : cycleOfTick(machine, frame.deadline);
}

export function stepBlockFor(machine: Machine, frame: BlockForFrame): void {
  if (frame.at === 'start') {
    machine.cpu.now += COSTS.readClock;
    frame.at = 'spinning';
    machine.onEvent?.({ kind: 'blockFor', until: frame.deadline });
  } else {
    machine.cpu.now += COSTS.blockForEnd;
    machine.cpu.frames.pop();
  }
}
