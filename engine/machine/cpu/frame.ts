import type { BusyWaitFrame } from '../board/busy-wait';
import type { ByHandFrame } from '../by-hand';
import type { MainLoopFrame } from '../executor/platforms/main-loop';
import type { PollFrame } from '../executor/poll';
import type { SpawnFrame } from '../executor/spawn';
import type { WakeFrame } from '../executor/wake';
import type { IdleThreadFrame, ThreadFrame } from '../threads/lifecycle';
import type { ContextSwitchFrame } from '../threads/switch';
import type { ScheduleWakeFrame, TimeInterruptFrame } from '../time-driver/driver';
import type { NextExpirationFrame } from '../time-driver/timer-queue';
import type { BlockForFrame } from '../time/block-for';
import type { ExceptionFrame } from './exceptions';
import type { SleepFrame } from './sleep';

/** Stands for no task, no executor, or the end of a linked list. */
export const NONE = -1;

/** A call from the machine into the program's own code, with its registers. */
export interface GuestFrame {
  readonly routine: 'guest';
  pc: number;
  fp: number;
  sp: number;
}

/** Replays a board's trace, in place of a program. */
export interface TraceFrame {
  readonly routine: 'trace';
  /** The cycle of the trace's next line. */
  nextAt: number;
}

/**
 * One call on the CPU's stack: a routine's locals, as plain data. To call a routine is to push its frame. The step
 * loop then gives the top frame one step at a time, so an interrupt can land between any two. A routine of several
 * steps notes in `at` where it goes on.
 */
export type Frame =
  | GuestFrame
  | TraceFrame
  | ExceptionFrame
  | SleepFrame
  | MainLoopFrame
  | PollFrame
  | WakeFrame
  | SpawnFrame
  | ScheduleWakeFrame
  | TimeInterruptFrame
  | NextExpirationFrame
  | BlockForFrame
  | BusyWaitFrame
  | ThreadFrame
  | IdleThreadFrame
  | ContextSwitchFrame
  | ByHandFrame;

export type Routine = Frame['routine'];
