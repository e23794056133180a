import { NONE } from '../cpu/frame';
import type { Machine } from '../machine';

/** A slot's running totals. They live in the machine, so every checkpoint has them. */
export interface Tally {
  /** Calls of embassy's trace hooks `task_new`, `task_ready_begin`, `task_exec_begin` and `task_end`. */
  new: number;
  ready: number;
  exec: number;
  end: number;
  /** When the wake that queued the task was due: its timer's deadline, else the wake itself. */
  dueAt: number;
  /** The same for the latest poll, until that gets past an await. */
  pollDueAt: number;
  /** Cycles from due until the task's code went on past its await, over the polls in which a wake let it. */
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
    pollDueAt: NONE,
    lateCount: 0,
    lateSum: 0,
    lateLeast: 0,
    lateMost: 0,
  };
}

/** The firmware calls this when the guest code on top has got past an await, at cycle `now`. */
export function tallyLateness({ cpu: { frames }, tasks }: Machine, now: number): void {
  const caller = frames[frames.length - 2];
  if (caller?.routine !== 'poll') return;
  const { tally } = tasks[caller.task];
  if (tally.pollDueAt === NONE) return;
  const late = now - tally.pollDueAt;
  if (tally.lateCount === 0 || late < tally.lateLeast) tally.lateLeast = late;
  if (late > tally.lateMost) tally.lateMost = late;
  tally.lateSum += late;
  tally.lateCount++;
  tally.pollDueAt = NONE;
}
