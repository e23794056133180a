/** How the kernel and its threads come and go. */
import { PENDSV, setPriority } from '../cpu/nvic';
import { callSleep } from '../cpu/sleep';
import type { Stack } from '../firmware';
import type { Machine } from '../machine';
import { KERNEL_COSTS } from './costs';
import { IDLE_THREAD, MAIN_THREAD, type Kernel, type Thread } from './kernel';
import { makeReady, notify, reschedule } from './scheduler';

/** The bottom frame of a spawned thread. */
export interface ThreadFrame {
  readonly routine: 'thread';
  at: 'start' | 'returned';
  /** The function that it calls, and the pointer that it gives to it. */
  readonly entry: number;
  readonly closure: number;
}

export interface IdleThreadFrame {
  readonly routine: 'idle_thread';
}

/** How many threads a program may spawn in one run. A stack is never used again. */
export const MAX_THREADS = 30;
/** Under an operating system, all threads are equal. */
export const OS_PRIORITY = 1;
/** An RTOS's `main` is above any `u8`, so that no thread runs before it has called `start`. */
const STARTUP_PRIORITY = 256;

/** Makes the code that is running the first thread. */
export function startKernel(machine: Machine, model: Kernel['model']): Kernel {
  const kernel: Kernel = { model, threads: [], current: MAIN_THREAD, turns: 1, sliceEndsAt: Infinity };
  machine.kernel = kernel;
  setPriority(machine.cpu.nvic, PENDSV, 0xff);
  const stack = machine.firmware.boundStack(machine);
  addThread(kernel, 'main', model === 'os' ? OS_PRIORITY : STARTUP_PRIORITY, stack).state = 'ready';
  const idle = addThread(kernel, 'idle', -1, machine.firmware.addStack(machine));
  idle.state = 'ready';
  idle.frames = [{ routine: 'idle_thread' }];
  return kernel;
}

export function addThread({ threads }: Kernel, name: string, priority: number, stack: Stack): Thread {
  const id = threads.length;
  threads.push({ id, name, priority, state: 'new', wait: null, turn: 0, frames: [], stack, dueAt: null });
  return threads[id];
}

export function spawnedCount({ threads }: Kernel): number {
  return threads.length - 1 - IDLE_THREAD;
}

/** The thread will call `entry` with the bottom of its stack, where its closure lies, up to `closureEnd`. */
export function launch(
  machine: Machine,
  kernel: Kernel,
  thread: Thread,
  { entry, closureEnd }: { entry: number; closureEnd: number },
): void {
  thread.frames = [{ routine: 'thread', at: 'start', entry, closure: thread.stack.start }];
  thread.stack = { ...thread.stack, start: closureEnd };
  makeReady(machine, kernel, thread);
  machine.onEvent?.({ kind: 'threadSpawn', thread: thread.id });
}

export function endThread(machine: Machine, kernel: Kernel): void {
  const thread = kernel.threads[kernel.current];
  machine.cpu.now += KERNEL_COSTS.block;
  thread.state = 'ended';
  reschedule(machine, kernel);
  machine.onEvent?.({ kind: 'threadEnd', thread: thread.id });
  notify(machine, { on: 'join', key: thread.id });
}

export function stepThread(machine: Machine, kernel: Kernel, frame: ThreadFrame): void {
  if (frame.at === 'start') {
    machine.cpu.now += KERNEL_COSTS.threadEntry;
    frame.at = 'returned';
    return machine.firmware.callFunction(machine, frame.entry, frame.closure);
  }
  // Masks belong to the thread that set them, and must not keep the switch away for ever.
  machine.cpu.nvic.primask = false;
  machine.cpu.nvic.basepri = 0;
  endThread(machine, kernel);
}

export function stepIdleThread({ cpu }: Machine): void {
  callSleep(cpu, 'wfi');
}
