import { COSTS } from '../cpu/costs';
import { call, type Cpu } from '../cpu/cpu';
import { NONE, type Frame } from '../cpu/frame';
import { interruptOf, THREAD_MODE } from '../cpu/nvic';
import type { Machine } from '../machine';
import { MAIN_THREAD } from '../threads/kernel';
import { listFrom, takeAll } from './run-queue';
import { despawn } from './task';

export interface Executor {
  id: number;
  /** What the pender is given: `THREAD_MODE`, or the interrupt of an `InterruptExecutor`. */
  context: number;
  /** The thread that made it, and so runs it, where a program has several. */
  thread: number;
  /** The top of the run queue, which is a stack linked through `task.next`. */
  head: number;
  /** The first task that `take_all` took and that is not yet dequeued. */
  batch: number;
  /** Calls of `poll`. */
  passes: number;
  /** What the pender has left for the main loop: its flag, or on wasm a count of microtasks. */
  signals: number;
}

export function addExecutor(machine: Machine, context: number): number {
  const id = machine.executors.length;
  const thread = machine.kernel?.current ?? MAIN_THREAD;
  machine.executors.push({ id, context, thread, head: NONE, batch: NONE, passes: 0, signals: 0 });
  return id;
}

export function newThreadExecutor(machine: Machine): number {
  return addExecutor(machine, THREAD_MODE);
}

export function startInterruptExecutor(machine: Machine, irq: number): number {
  interruptOf(machine.cpu.nvic, irq).enabled = true;
  return addExecutor(machine, irq);
}

/** Calls the platform's main loop, which never returns. */
export function callRun(cpu: Cpu, executor: number): void {
  call(cpu, 'main_loop', 'start', NONE, executor);
}

export function callPoll(cpu: Cpu, executor: number): void {
  call(cpu, 'poll', 'start', NONE, executor);
}

/** The task whose poll the innermost context is in, or `NONE`. */
export function currentTask(cpu: Cpu): number {
  const frame = cpu.frames.findLast(({ routine }) => routine === 'poll' || routine === 'exception');
  return frame?.task ?? NONE;
}

/** One pass of an executor: take the whole run queue, and poll each task that was in it once. */
export function stepPoll(machine: Machine, frame: Frame): void {
  switch (frame.at) {
    case 'start':
      machine.executors[frame.executor].passes++;
      return takeBatch(machine, frame);
    case 'takeAll':
      return takeBatch(machine, frame);
    case 'dequeue':
      return dequeue(machine, frame);
    case 'pollFn':
      return callPollFn(machine, frame);
    case 'polled':
      return frame.result ? finishReady(machine, frame) : finishPending(machine, frame);
    case 'despawn':
      despawn(machine, machine.tasks[frame.task]);
      return endPoll(machine, frame);
  }
}

function takeBatch(machine: Machine, frame: Frame): void {
  const executor = machine.executors[frame.executor];
  const moved = executor.head !== NONE;
  takeAll(machine, executor);
  if (executor.batch === NONE) machine.cpu.frames.pop();
  else frame.at = 'dequeue';
  machine.onEvent?.({
    kind: 'takeAll',
    executor: executor.id,
    moved,
    batch: listFrom(machine, executor.batch),
  });
}

/** RUN_QUEUED is cleared before the poll, so that a wake during the poll queues the task again. */
function dequeue(machine: Machine, frame: Frame): void {
  const executor = machine.executors[frame.executor];
  const task = machine.tasks[executor.batch];
  machine.cpu.now += COSTS.dequeue;
  executor.batch = task.next;
  task.next = NONE;
  task.runQueued = false;
  task.polling++;
  task.tally.exec++;
  task.tally.pollDueAt = task.tally.dueAt;
  frame.task = task.id;
  frame.at = 'pollFn';
  machine.onPoll?.(task.id);
  machine.onEvent?.({ kind: 'dequeue', executor: executor.id, task: task.id, ended: task.ended });
}

function callPollFn(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.callPoll;
  if (task.pollFn === 'poll_exited') {
    endPoll(machine, frame);
    machine.onEvent?.({ kind: 'pollExited', task: task.id });
    return;
  }
  frame.at = 'polled';
  machine.firmware.callPoll(machine, task.id);
}

function finishPending(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.pollEnd;
  endPoll(machine, frame);
  machine.onEvent?.({ kind: 'pending', task: task.id, queued: task.runQueued });
}

function finishReady(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.pollEnd;
  task.ended = true;
  task.tally.pollDueAt = NONE;
  frame.at = 'despawn';
  machine.firmware.callDrop(machine, task.id);
  machine.onEvent?.({ kind: 'ready', task: task.id, queued: task.runQueued });
}

function endPoll(machine: Machine, frame: Frame): void {
  machine.tasks[frame.task].polling--;
  frame.task = NONE;
  // The sorting schedulers have no batches: they look at the stack again before every poll.
  if (machine.settings.scheduler !== 'default') frame.at = 'takeAll';
  else if (machine.executors[frame.executor].batch !== NONE) frame.at = 'dequeue';
  else machine.cpu.frames.pop();
}
