/**
 * The second half of a spawn; the first is `claim` in `task.ts`, which the call of a task's function does. In
 * embassy-executor it is `Spawner::spawn` in `spawner.rs`, and `SyncExecutor::spawn` in `raw/mod.rs`. Each label
 * begins a step.
 *
 *   spawn:           note in the slot which executor it belongs to
 *   link:            point the task at the top of that executor's run queue    ┐
 *   compareAndSwap:  make it the top, or go back to `link`                     │ enqueue.ts
 *   pend:            if the queue was empty, call the pender                   ┘
 *
 * The claim has set RUN_QUEUED, so there is nothing to test. None of the task's code runs until it is polled.
 */
import { COSTS } from '../cpu/costs';
import type { Cpu } from '../cpu/cpu';
import { NONE } from '../cpu/frame';
import type { Machine } from '../machine';
import { beginEnqueue, stepEnqueue, type EnqueueLocals, type EnqueueStep } from './enqueue';
import type { Pender } from './executor';

export interface SpawnFrame extends EnqueueLocals {
  readonly routine: 'enqueue';
  at: 'spawn' | EnqueueStep;
}

export function callSpawn(cpu: Cpu, task: number, executor: number): void {
  cpu.frames.push({ routine: 'enqueue', at: 'spawn', task, executor, wasMasked: false });
}

export function stepSpawn(machine: Machine, frame: SpawnFrame, pender: Pender): void {
  if (frame.at === 'spawn') spawn(machine, frame);
  else stepEnqueue(machine, frame, pender);
}

function spawn(machine: Machine, frame: SpawnFrame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.spawn;
  task.executor = frame.executor;
  task.tally.new++;
  task.tally.ready++;
  task.tally.dueAt = NONE;
  beginEnqueue(machine, frame);
  machine.onEvent?.({ kind: 'spawn', task: task.id, executor: frame.executor });
}
