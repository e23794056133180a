import { COSTS } from '../cpu/costs';
import { currentContext } from '../cpu/exceptions';
import { NONE } from '../cpu/frame';
import { obstacleTo } from '../cpu/nvic';
import { currentTask } from '../executor/executor';
import { Cursor } from '../history/cursor';
import type { Recording } from '../history/recording';
import type { Machine } from '../machine/machine';
import { nextHardwareEvent } from '../machine/run';
import { cursorAtPoll, type Poll } from './cause';

/** Where the cycles went between the moment that a wake was asked for and the poll. The parts add up to `total`. */
export interface Lateness {
  total: number;
  /** From the time asked for to the tick that stands for it. Negative if the tick came first. */
  rounding: number;
  /** An interrupt was pending, and a critical section or BASEPRI held it off. */
  masking: number;
  /** Code of another context had the CPU. */
  preemption: number;
  /** Other tasks of the same executor had it. */
  queueing: number;
  /** The wake's own work: the interrupt, the timer queue, the executor. */
  overhead: number;
}

type Part = 'masking' | 'preemption' | 'queueing' | 'overhead';

/** Null for a poll that no wake caused: a task's first, or `poll_exited`. */
export function latenessOf(recording: Recording, poll: Poll): Lateness | null {
  const dequeued = cursorAtPoll(recording, poll);
  if (!dequeued) return null;
  const end = dequeued.position;
  const task = dequeued.machine.tasks[poll.task];
  const { dueAt, rounding } = task.tally;
  if (task.ended || dueAt === NONE) return null;

  const { context } = dequeued.machine.executors[task.executor];
  const parts = { masking: 0, preemption: 0, queueing: 0, overhead: COSTS.callPoll };
  const cursor = new Cursor(
    recording,
    recording.lastCheckpoint(({ cpu }) => cpu.now <= dueAt),
  );
  const { machine } = cursor;
  // A step at a time from a little before, since the step that is under way when the wake falls due counts too.
  while (machine.steps < end.step) {
    const part = partOf(machine, context);
    const from = Math.max(machine.cpu.now, dueAt);
    // Stopping where the hardware acts keeps a wait apart from the step that ends it.
    const hardware = nextHardwareEvent(machine);
    cursor.runUntil(machine.steps + 1, hardware > machine.cpu.now ? hardware : Infinity);
    parts[part] += Math.max(0, machine.cpu.now - from);
  }
  return { total: rounding + end.cycle + COSTS.callPoll - dueAt, rounding, ...parts };
}

function partOf(machine: Machine, context: number): Part {
  const { cpu } = machine;
  const { routine } = cpu.frames.at(-1)!;
  const inProgram =
    routine === 'guest' || routine === 'block_for' || (routine !== 'poll' && currentTask(cpu) !== NONE);
  if (!inProgram) return 'overhead';
  const masked = cpu.nvic.interrupts.some((interrupt) => {
    const obstacle = interrupt.pending && obstacleTo(cpu.nvic, interrupt);
    return obstacle === 'primask' || obstacle === 'basepri';
  });
  if (masked) return 'masking';
  if (currentContext(cpu) !== context) return 'preemption';
  return currentTask(cpu) === NONE ? 'overhead' : 'queueing';
}
