import { COSTS } from '../cpu/costs';
import { call, enterCriticalSection, leaveCriticalSection, type Cpu } from '../cpu/cpu';
import { currentContext } from '../cpu/exceptions';
import { NONE, type Frame } from '../cpu/frame';
import type { WakeCause } from '../events';
import type { Machine } from '../machine';
import { currentTask } from './executor';
import { PLATFORM_CODE } from './platforms/platform';
import { compareAndSwap, link } from './run-queue';
import { stateOf } from './task';

/** `dueAt` is the cycle at which the wake should have come, where that is earlier than now. */
export function callWakeTask(cpu: Cpu, task: number, dueAt = cpu.now): void {
  call(cpu, 'wake_task', 'runEnqueue', task, NONE, dueAt);
}

export function callWakeTaskNoPend(cpu: Cpu, task: number): void {
  call(cpu, 'wake_task_no_pend', 'runEnqueue', task, NONE, cpu.now);
}

/** `Spawner::spawn`. The claim has set RUN_QUEUED, so this joins a wake's path at the push. */
export function callSpawn(cpu: Cpu, task: number, executor: number): void {
  call(cpu, 'enqueue', 'spawn', task, executor);
}

/** The path of a wake: set RUN_QUEUED; if it was clear, push; if the stack was empty, call the pender. */
export function stepWake(machine: Machine, frame: Frame): void {
  switch (frame.at) {
    case 'runEnqueue':
      return runEnqueue(machine, frame);
    case 'link':
      return beginPush(machine, frame);
    case 'compareAndSwap':
      return finishPush(machine, frame);
    case 'pend':
      return pend(machine, frame);
    case 'spawn':
      return spawn(machine, frame);
  }
}

/** Only RUN_QUEUED is tested, so a task that has ended is queued like any other. */
function runEnqueue(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  const was = stateOf(task);
  const already = task.runQueued;
  machine.cpu.now += COSTS.setRunQueued;
  task.runQueued = true;
  machine.onEvent?.({ kind: 'wake', task: task.id, was, already, cause: causeOfWake(machine.cpu) });
  if (already) {
    machine.cpu.frames.pop();
    return;
  }
  task.tally.dueAt = frame.value;
  if (frame.routine === 'wake_task') task.tally.ready++;
  frame.executor = task.executor;
  lock(machine, frame);
}

function spawn(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.spawn;
  task.executor = frame.executor;
  task.tally.new++;
  task.tally.ready++;
  task.tally.dueAt = NONE;
  lock(machine, frame);
  machine.onEvent?.({ kind: 'spawn', task: task.id, executor: frame.executor });
}

/** A target without compare-and-swap masks interrupts from here until the pender has been called. */
function lock({ cpu, settings }: Machine, frame: Frame): void {
  if (!settings.compareAndSwap) enterCriticalSection(cpu, frame);
  frame.at = 'link';
}

function unlockAndReturn({ cpu, settings }: Machine, frame: Frame): void {
  if (!settings.compareAndSwap) leaveCriticalSection(cpu, frame);
  cpu.frames.pop();
}

function beginPush(machine: Machine, frame: Frame): void {
  machine.cpu.now += COSTS.link;
  link(machine.executors[frame.executor], machine.tasks[frame.task]);
  frame.at = 'compareAndSwap';
  machine.onEvent?.({ kind: 'link', task: frame.task, executor: frame.executor });
}

function finishPush(machine: Machine, frame: Frame): void {
  const task = machine.tasks[frame.task];
  machine.cpu.now += COSTS.compareAndSwap;
  if (!compareAndSwap(machine.executors[frame.executor], task)) {
    frame.at = 'link';
    machine.onEvent?.({ kind: 'pushRetry', task: task.id, executor: frame.executor });
    return;
  }
  // A stack that is not empty has been announced already, by whoever pushed first.
  const wasEmpty = task.next === NONE;
  if (wasEmpty && frame.routine !== 'wake_task_no_pend') frame.at = 'pend';
  else unlockAndReturn(machine, frame);
  machine.onEvent?.({ kind: 'push', task: task.id, executor: frame.executor, wasEmpty, by: pusher(frame) });
}

function pusher({ routine }: Frame): 'spawn' | 'wake_task' | 'wake_task_no_pend' {
  return routine === 'wake_task' || routine === 'wake_task_no_pend' ? routine : 'spawn';
}

function pend(machine: Machine, frame: Frame): void {
  machine.cpu.now += COSTS.pend;
  unlockAndReturn(machine, frame);
  PLATFORM_CODE[machine.settings.platform].pender(machine, machine.executors[frame.executor]);
  machine.onEvent?.({ kind: 'pend', task: frame.task, executor: frame.executor });
}

/** Read off the stack, whose top is the wake itself. */
function causeOfWake(cpu: Cpu): WakeCause {
  switch (cpu.frames.at(-2)?.routine) {
    case 'next_expiration':
      return { by: 'timer' };
    case 'schedule_wake':
      return { by: 'fullTimerQueue' };
    case 'by_hand':
      return { by: 'hand' };
  }
  const task = currentTask(cpu);
  return task === NONE ? { by: 'code', context: currentContext(cpu) } : { by: 'task', task };
}
