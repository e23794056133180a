/** Once a program has threads, the room for the one stack is cut into a stack for each. A `Stack` is two pointers. */
import type { Stack } from '../machine/firmware';
import { roundUp } from '../compiler/layout/layout';
import { ADDRESS_MASK, pointerTo, raiseHighWater, STACK_TAG } from '../compiler/vm/memory';
import type { Guest } from './guest';

/** In bytes. Handlers run on the stack of the thread that they interrupt. */
export const THREAD_STACK = 1 << 15;

function onStack(address: number): number {
  return pointerTo(address, STACK_TAG);
}

export function addStack({ memory }: Guest): Stack {
  const start = roundUp(memory.highWater, 8);
  raiseHighWater(memory, Math.min(start + THREAD_STACK, memory.heapStart));
  return { start: onStack(start), end: onStack(memory.highWater) };
}

/** Leaves the stack in use a thread's room above the deepest that it has been. */
export function boundStack(guest: Guest): Stack {
  const stack = { start: onStack(guest.stackStart), end: addStack(guest).end };
  switchStack(guest, stack);
  return stack;
}

export function switchStack(guest: Guest, { start, end }: Stack): void {
  guest.stackStart = roundUp(start & ADDRESS_MASK, 8);
  guest.memory.stackEnd = end & ADDRESS_MASK;
}
