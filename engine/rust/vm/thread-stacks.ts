/** Once a program has threads, the room for the one stack is cut into a stack for each. */
import type { Stack } from '../../machine/firmware';
import type { Guest } from './guest';

/** In words. Handlers run on the stack of the thread that they interrupt. */
const THREAD_STACK = 4096;

export function addStack({ memory }: Guest): Stack {
  const start = memory.highWater;
  memory.highWater = Math.min(start + THREAD_STACK, memory.words.length);
  return { start, end: memory.highWater };
}

/** Leaves the stack in use a thread's room above the deepest that it has been. */
export function boundStack(guest: Guest): Stack {
  const stack = { start: guest.stackStart, end: addStack(guest).end };
  switchStack(guest, stack);
  return stack;
}

export function switchStack(guest: Guest, { start, end }: Stack): void {
  guest.stackStart = start;
  guest.memory.stackEnd = end;
}
