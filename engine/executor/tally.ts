import { NONE } from '../cpu/frame';

/** A slot's running totals. They live in the machine, so every checkpoint has them. */
export interface Tally {
  /** Calls of embassy's trace hooks `task_new`, `task_ready_begin`, `task_exec_begin` and `task_end`. */
  new: number;
  ready: number;
  exec: number;
  end: number;
  /** When the wake that queued the task was due: its timer's deadline, else the wake itself. */
  dueAt: number;
  /** Cycles from the time that the program asked for to that deadline, which is a whole tick. */
  rounding: number;
  /** Cycles from due to polled, over the polls that a wake caused. */
  lateCount: number;
  lateSum: number;
  lateLeast: number;
  lateMost: number;
}

export function createTally(): Tally {
  return {
    new: 0,
    ready: 0,
    exec: 0,
    end: 0,
    dueAt: NONE,
    rounding: 0,
    lateCount: 0,
    lateSum: 0,
    lateLeast: 0,
    lateMost: 0,
  };
}

export function tallyLateness(tally: Tally, now: number): void {
  if (tally.dueAt === NONE) return;
  const late = now - tally.dueAt;
  if (tally.lateCount === 0 || late < tally.lateLeast) tally.lateLeast = late;
  if (late > tally.lateMost) tally.lateMost = late;
  tally.lateSum += late;
  tally.lateCount++;
  tally.dueAt = NONE;
}
