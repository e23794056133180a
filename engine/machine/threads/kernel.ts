import type { Frame } from '../cpu/frame';
import type { Stack } from '../firmware';

export const MAIN_THREAD = 0;
/** The kernel's own thread, which puts the CPU to sleep when no other is ready. */
export const IDLE_THREAD = 1;

/** What a blocked thread waits for. `key` is a tick, a semaphore's address, an executor or a thread. */
export interface Wait {
  readonly on: 'time' | 'semaphore' | 'condvar' | 'join';
  readonly key: number;
  /** The name of the static that the semaphore is in. */
  readonly name?: string;
}

export interface Thread {
  id: number;
  name: string;
  /** A higher number is more urgent, as in most kernels and unlike in the NVIC. */
  priority: number;
  /** The thread that has the CPU is `ready` too. */
  state: 'new' | 'ready' | 'blocked' | 'ended';
  wait: Wait | null;
  /** Of ready threads with one priority, the one with the lowest turn runs. */
  turn: number;
  /** Its calls, while another thread has the CPU. They are never changed here, so copies share them. */
  frames: readonly Readonly<Frame>[];
  stack: Stack;
  /** When the wake that made it ready was due, until it has had the CPU. */
  dueAt: number | null;
}

/**
 * A fixed-priority, preemptive kernel with a stack for each thread. It is a model, of no kernel in particular.
 * A machine has none until its program asks for one.
 */
export interface Kernel {
  /** What it stands for: the crate `rtos`, or the operating system under `std::thread`. */
  model: 'rtos' | 'os';
  threads: Thread[];
  current: number;
  turns: number;
  /** The tick at which the current thread must let an equal one run, or Infinity. */
  sliceEndsAt: number;
}

export type ThreadEvent =
  | { kind: 'threadSpawn' | 'threadEnd' | 'threadYield' | 'sliceEnd'; thread: number }
  | { kind: 'threadBlock' | 'threadWake'; thread: number; wait: Wait }
  /** `from` and `to` are the same if the reason for the switch has gone meanwhile. `late` counts from `dueAt`. */
  | { kind: 'threadSwitch'; from: number; to: number; late: number | null };

export function copyKernel(kernel: Kernel): Kernel {
  return { ...kernel, threads: kernel.threads.map((thread) => ({ ...thread })) };
}

/** The next tick at which the kernel needs the timer interrupt, or Infinity. */
export function kernelDeadline(kernel: Kernel | null): number {
  if (!kernel) return Infinity;
  const ticks = kernel.threads.map(({ wait }) => (wait?.on === 'time' ? wait.key : Infinity));
  return Math.min(kernel.sliceEndsAt, ...ticks);
}
