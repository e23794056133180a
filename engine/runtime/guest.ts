import type { Machine } from '../machine/machine';
import {
  CONSTANT_TAG,
  CONSTANTS_START,
  createMemory,
  HEAP_LIMIT,
  STACK_LIMIT,
  STATICS_START,
  type Memory,
} from '../compiler/vm/memory';
import { roundUp } from '../compiler/layout/layout';
import type { Program } from '../compiler/vm/program';
import type { OpenText } from '../compiler/vm/text';

/** Only what a run can have written: the statics and the stack, and then the heap. It is never written itself. */
interface PackedMemory extends Pick<Memory, 'highWater' | 'stackEnd' | 'heapTop'> {
  bytes: Uint8Array;
  tags: Uint8Array;
}

/** The program's own state: `machine.guest`. */
interface StoredGuest {
  memory: Memory | PackedMemory;
  /** The bottom of the stack in use, which changes only in a program with threads. */
  stackStart: number;
  /** Innermost last. */
  texts: OpenText[];
  /** How much of `BULK_LIMIT` its messages have used. */
  bulkBytes: number;
}

export interface Guest extends StoredGuest {
  memory: Memory;
}

export function stackStartOf(program: Program): number {
  return roundUp(STATICS_START + program.statics.length, 16);
}

export function createGuest(program: Program): StoredGuest {
  const { statics: bytes, staticTags: tags } = program;
  const stackStart = stackStartOf(program);
  const stackEnd = stackStart + STACK_LIMIT;
  const memory = { bytes, tags, highWater: STATICS_START + bytes.length, stackEnd, heapTop: stackEnd };
  return { memory, stackStart, texts: [], bulkBytes: 0 };
}

/** The part of `bytes` or `tags` that a run can have written. */
export function writtenPart(array: Uint8Array, { highWater, heapStart, heapTop }: Memory): Uint8Array {
  const part = new Uint8Array(highWater - STATICS_START + heapTop - heapStart);
  part.set(array.subarray(STATICS_START, highWater));
  if (heapTop > heapStart) part.set(array.subarray(heapStart, heapTop), highWater - STATICS_START);
  return part;
}

function pack(memory: Memory): PackedMemory {
  const { bytes, tags, highWater, stackEnd, heapTop } = memory;
  return { bytes: writtenPart(bytes, memory), tags: writtenPart(tags, memory), highWater, stackEnd, heapTop };
}

export function copyGuest(guest: unknown): StoredGuest {
  const { memory, texts } = guest as StoredGuest;
  return {
    ...(guest as StoredGuest),
    memory: 'words' in memory ? pack(memory) : memory,
    texts: texts.map((text) => ({ ...text, bytes: text.bytes.slice() })),
  };
}

/** Allocating a memory takes longer than a short run in it. */
const spareMemories = new WeakMap<Program, Memory[]>();

export function discardGuest(program: Program, machine: Machine): void {
  const { memory } = machine.guest as StoredGuest;
  machine.guest = null;
  if (!('words' in memory)) return;
  for (const array of [memory.bytes, memory.tags])
    array.fill(0, STATICS_START, memory.highWater).fill(0, memory.heapStart, memory.heapTop);
  spareMemories.set(program, [...(spareMemories.get(program) ?? []), memory]);
}

function newMemory(program: Program): Memory {
  const memory = createMemory(stackStartOf(program), STACK_LIMIT, program.usesHeap ? HEAP_LIMIT : 0);
  memory.bytes.set(program.constants);
  memory.tags.fill(CONSTANT_TAG, CONSTANTS_START, program.constants.length);
  return memory;
}

/** The machine's guest, ready to run or to read. */
export function guestOf(program: Program, machine: Machine): Guest {
  const guest = machine.guest as StoredGuest;
  if ('words' in guest.memory) return guest as Guest;
  const { bytes, tags, ...marks } = guest.memory;
  const memory = Object.assign(spareMemories.get(program)?.pop() ?? newMemory(program), marks);
  const split = marks.highWater - STATICS_START;
  for (const [from, to] of [
    [bytes, memory.bytes],
    [tags, memory.tags],
  ]) {
    to.set(from.subarray(0, split), STATICS_START);
    to.set(from.subarray(split), memory.heapStart);
  }
  guest.memory = memory;
  return guest as Guest;
}
