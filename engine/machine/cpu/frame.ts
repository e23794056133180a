/** Stands for no task, no executor, or the end of a linked list. */
export const NONE = -1;

export type Routine =
  | 'guest'
  | 'exception'
  | 'sleep'
  | 'main_loop'
  | 'poll'
  | 'wake_task'
  | 'wake_task_no_pend'
  | 'enqueue'
  | 'schedule_wake'
  | 'time_interrupt'
  | 'next_expiration'
  | 'block_for'
  | 'busy_wait'
  | 'thread'
  | 'idle_thread'
  | 'context_switch'
  | 'trace'
  | 'by_hand';

/**
 * One call on the CPU's stack. A routine does one step each time that it is on top and notes in `at` where to
 * go on, so an interrupt can land between any two steps. All frames have one shape, which keeps stepping fast.
 */
export interface Frame {
  routine: Routine;
  at: string;
  task: number;
  executor: number;
  /** The routine's one local: an interrupt number, a deadline, a place in a list. */
  value: number;
  /** What the guest code that it last called gave back. It is kept here, where no interrupt can overwrite it. */
  result: number;
  /** PRIMASK as it was before the routine's critical section. */
  wasMasked: boolean;
  /** A `guest` frame's registers. */
  pc: number;
  fp: number;
  sp: number;
}
