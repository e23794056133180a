import type { Message } from '../../base/message';
import type { Machine } from '../machine';
import { output } from './output';

/** Why a run has ended. `line` is the innermost line of the user's. */
export type Halt =
  | { kind: 'panic'; message: string; line: number | null }
  /** The program did what a chip would not survive (`fault`), or what the playground cannot follow. */
  | { kind: 'fault' | 'unsupported'; message: Message; line: number | null }
  | { kind: 'exit'; code: number };

/** A `stopStep` that every run has reached. */
export const PAUSED = -1;

/** Ends the run with the current step. Frames stay as they are, so the page can show where it stopped. */
export function halt(machine: Machine, reason: Halt): void {
  machine.halt = reason;
  pause(machine);
  output(machine, { kind: 'halt', halt: reason });
}

/** Makes `run` return after the current step. */
export function pause(machine: Machine): void {
  machine.stopStep = PAUSED;
}

/** Whether the last `run` was cut short by `pause` or a halt. */
export function wasPaused(machine: Machine): boolean {
  return machine.stopStep === PAUSED;
}
