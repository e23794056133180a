/**
 * `RunQueue` in embassy-executor's `raw/run_queue.rs`. It is a stack, linked through the tasks' own headers, so it
 * needs no memory and is never full. Anyone may push onto it; only its executor takes from it, and takes all.
 */
import { COSTS } from '../cpu/costs';
import { NONE } from '../cpu/frame';
import type { Machine } from '../machine';
import type { Settings } from '../settings';
import type { Executor } from './executor';
import type { Task } from './task';

/** The tasks that are linked from `first`, in order. */
export function listFrom(machine: Machine, first: number): number[] {
  const ids: number[] = [];
  for (let id = first; id !== NONE; id = machine.tasks[id].next) ids.push(id);
  return ids;
}

/** The first half of a push: read the top of the stack, and point the task at it. */
export function link(executor: Executor, task: Task): void {
  task.next = executor.head;
}

/** The second half. It fails if an interrupt changed the top in between. */
export function compareAndSwap(executor: Executor, task: Task): boolean {
  if (executor.head !== task.next) return false;
  executor.head = task.id;
  return true;
}

/** Empties the stack in one swap. Its top, the task pushed last, becomes the front of the batch. */
export function takeAll(machine: Machine, executor: Executor): void {
  const taken = executor.head;
  machine.cpu.now += COSTS.takeAll;
  executor.head = NONE;
  if (machine.settings.scheduler === 'default') executor.batch = taken;
  else for (const id of listFrom(machine, taken)) insertSorted(machine, executor, machine.tasks[id]);
}

/** A tie goes behind its equals. */
function insertSorted(machine: Machine, executor: Executor, task: Task): void {
  let before = NONE;
  let after = executor.batch;
  machine.cpu.now += COSTS.sortedInsert;
  while (after !== NONE && !outranks(machine.settings, task, machine.tasks[after])) {
    machine.cpu.now += COSTS.sortedInsert;
    before = after;
    after = machine.tasks[after].next;
  }
  task.next = after;
  if (before === NONE) executor.batch = task.id;
  else machine.tasks[before].next = task.id;
}

type Rank = Pick<Task, 'priority' | 'deadline'>;

/** Unlike an interrupt's, a task's priority is more urgent the higher it is. */
export function outranks({ scheduler }: Settings, task: Rank, other: Rank): boolean {
  if (scheduler !== 'deadline' && task.priority !== other.priority) return task.priority > other.priority;
  return scheduler !== 'priority' && task.deadline < other.deadline;
}
