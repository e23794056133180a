import type { Machine } from '../../machine/machine';
import { createMemory, STACK_LIMIT, STATICS_START, type Memory } from './memory';
import type { Program } from './program';
import type { OpenText } from './text';

/** The program's own state: `machine.guest`. */
export interface Guest {
  /** While `packed`, it holds only the words from the first static to the high-water mark. */
  memory: Memory;
  packed: boolean;
  /** The bottom of the stack in use, which changes only in a program with threads. */
  stackStart: number;
  /** Innermost last. */
  texts: OpenText[];
  /** How much of `BULK_LIMIT` its messages have used. */
  bulkBytes: number;
}

function stackStart(program: Program): number {
  return STATICS_START + program.statics.length;
}

export function createGuest(program: Program): Guest {
  const start = stackStart(program);
  const memory = {
    words: program.statics,
    tags: new Uint8Array(0),
    highWater: start,
    stackEnd: start + STACK_LIMIT,
  };
  return { memory, packed: true, stackStart: start, texts: [], bulkBytes: 0 };
}

/** A packed memory is never written, so copies can share one. */
export function copyGuest(guest: Guest): Guest {
  const { memory, packed, texts } = guest;
  const { words, tags, highWater, stackEnd } = memory;
  return {
    ...guest,
    memory: packed
      ? memory
      : {
          words: words.slice(STATICS_START, highWater),
          tags: tags.slice(STATICS_START, highWater),
          highWater,
          stackEnd,
        },
    packed: true,
    texts: texts.map((text) => ({ ...text, bytes: text.bytes.slice() })),
  };
}

/** Allocating a memory takes longer than a short run in it. */
const spareMemories = new WeakMap<Program, Memory[]>();

export function discardGuest(program: Program, machine: Machine): void {
  const { memory, packed } = machine.guest as Guest;
  machine.guest = null;
  if (packed) return;
  memory.words.fill(0, STATICS_START, memory.highWater);
  memory.tags.fill(0, STATICS_START, memory.highWater);
  spareMemories.set(program, [...(spareMemories.get(program) ?? []), memory]);
}

/** The machine's guest, ready to run or to read. */
export function guestOf(program: Program, machine: Machine): Guest {
  const guest = machine.guest as Guest;
  if (guest.packed) {
    const memory = spareMemories.get(program)?.pop() ?? createMemory(stackStart(program));
    memory.words.set(program.constants);
    memory.words.set(guest.memory.words, STATICS_START);
    memory.tags.set(guest.memory.tags, STATICS_START);
    memory.highWater = guest.memory.highWater;
    memory.stackEnd = guest.memory.stackEnd;
    guest.memory = memory;
    guest.packed = false;
  }
  return guest;
}
