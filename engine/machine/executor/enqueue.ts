/**
 * The push onto a run queue, with which a wake and a spawn both end. In embassy-executor it is `SyncExecutor::enqueue`
 * in `raw/mod.rs`, and `RunQueue::enqueue` in `raw/run_queue.rs`. Each label begins a step.
 *
 *   link:            read the top of the queue, and point the task at it
 *   compareAndSwap:  if the top is still the same, make the task the top; else go back to `link`
 *   pend:            if the queue was empty, call the pender
 *
 * An interrupt that pushes between the first two steps costs one retry, and no task is lost. A target without
 * compare-and-swap masks interrupts through all three (`locked` in `raw/state_critical_section.rs`).
 */
import { COSTS } from '../cpu/costs';
import { enterCriticalSection, leaveCriticalSection, type CriticalSection } from '../cpu/cpu';
import { NONE } from '../cpu/frame';
import type { Machine } from '../machine';
import type { Pender } from './executor';
import { compareAndSwap, link } from './run-queue';
import type { SpawnFrame } from './spawn';
import type { WakeFrame } from './wake';

export type EnqueueStep = 'link' | 'compareAndSwap' | 'pend';

export interface EnqueueLocals extends CriticalSection {
  readonly task: number;
  executor: number;
}

type EnqueueFrame = WakeFrame | SpawnFrame;

/** Ends the first step of a wake or a spawn. */
export function beginEnqueue({ cpu, settings }: Machine, frame: EnqueueFrame): void {
  if (!settings.compareAndSwap) enterCriticalSection(cpu, frame);
  frame.at = 'link';
}

export function stepEnqueue(machine: Machine, frame: EnqueueFrame, pender: Pender): void {
  switch (frame.at) {
    case 'link':
      return beginPush(machine, frame);
    case 'compareAndSwap':
      return finishPush(machine, frame);
    case 'pend':
      return pend(machine, frame, pender);
  }
}

function beginPush(machine: Machine, frame: EnqueueFrame): void {
  machine.cpu.now += COSTS.link;
  link(machine.executors[frame.executor], machine.tasks[frame.task]);
  frame.at = 'compareAndSwap';
  machine.onEvent?.({ kind: 'link', task: frame.task, executor: frame.executor });
}

function finishPush(machine: Machine, frame: EnqueueFrame): void {
  const { routine, executor } = frame;
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.compareAndSwap;
  if (!compareAndSwap(machine.executors[executor], task)) {
    frame.at = 'link';
    machine.onEvent?.({ kind: 'pushRetry', task: task.id, executor });
    return;
  }
  // A queue that is not empty has been announced already, by whoever pushed first.
  const wasEmpty = task.next === NONE;
  if (wasEmpty && routine !== 'wake_task_no_pend') frame.at = 'pend';
  else endEnqueue(machine, frame);
  machine.onEvent?.({
    kind: 'push',
    task: task.id,
    executor,
    wasEmpty,
    by: routine === 'enqueue' ? 'spawn' : routine,
  });
}

function pend(machine: Machine, frame: EnqueueFrame, pender: Pender): void {
  machine.cpu.now += COSTS.pend;
  endEnqueue(machine, frame);
  pender(machine, machine.executors[frame.executor]);
  machine.onEvent?.({ kind: 'pend', task: frame.task, executor: frame.executor });
}

function endEnqueue({ cpu, settings }: Machine, frame: EnqueueFrame): void {
  if (!settings.compareAndSwap) leaveCriticalSection(cpu, frame);
  cpu.frames.pop();
}
