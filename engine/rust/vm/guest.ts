import type { Machine } from '../../machine/machine';
import { createMemory, STATICS_START, type Memory } from './memory';
import type { Program } from './program';
import type { OpenText } from './text';

/** The program's own state: `machine.guest`. */
export interface Guest {
  /** While `packed`, it holds only the words from the first static to the high-water mark. */
  memory: Memory;
  packed: boolean;
  /** Innermost last. */
  texts: OpenText[];
}

export function stackStart(program: Program): number {
  return STATICS_START + program.statics.length;
}

export function createGuest(program: Program): Guest {
  const memory = { words: program.statics, tags: new Uint8Array(0), highWater: stackStart(program) };
  return { memory, packed: true, texts: [] };
}

/** A packed memory is never written, so copies can share one. */
export function copyGuest({ memory, packed, texts }: Guest): Guest {
  const { words, tags, highWater } = memory;
  return {
    memory: packed
      ? memory
      : {
          words: words.slice(STATICS_START, highWater),
          tags: tags.slice(STATICS_START, highWater),
          highWater,
        },
    packed: true,
    texts: texts.map((text) => ({ ...text, bytes: text.bytes.slice() })),
  };
}

/** The machine's guest, ready to run or to read. */
export function guestOf(program: Program, machine: Machine): Guest {
  const guest = machine.guest as Guest;
  if (guest.packed) {
    const memory = createMemory(stackStart(program));
    memory.words.set(program.constants);
    memory.words.set(guest.memory.words, STATICS_START);
    memory.tags.set(guest.memory.tags, STATICS_START);
    memory.highWater = guest.memory.highWater;
    guest.memory = memory;
    guest.packed = false;
  }
  return guest;
}
