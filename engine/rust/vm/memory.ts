/** Memory holds constants, then statics and task pools, then the stack. Sizes and addresses count words. */
export const CONSTANTS_START = 16;
export const STATICS_START = 1 << 17;
export const STATICS_LIMIT = 1 << 19;
export const STACK_LIMIT = 1 << 18;

/**
 * A pointer to a local of the user's carries a tag above its address. While the local is in scope, its words
 * have the same tag in `Memory.tags`, so a dangling reference shows when it is used.
 */
export const TAG_SHIFT = 24;
export const ADDRESS_MASK = (1 << TAG_SHIFT) - 1;
export const TAG_COUNT = 127;

export interface Memory {
  words: Int32Array;
  tags: Uint8Array;
  /** No word from here on has been written. */
  highWater: number;
  /** No call may reach past this. */
  stackEnd: number;
}

export function createMemory(stackStart: number): Memory {
  const size = stackStart + STACK_LIMIT;
  return { words: new Int32Array(size), tags: new Uint8Array(size), highWater: stackStart, stackEnd: size };
}

/** Whether `count` words can be reached through a pointer. Those below `start` cannot. */
export function canReach(memory: Memory, pointer: number, count: number, start: number): boolean {
  const address = pointer & ADDRESS_MASK;
  const tag = pointer >>> TAG_SHIFT;
  return (
    address >= start && address + count <= memory.highWater && (tag === 0 || memory.tags[address] === tag)
  );
}

/** The bytes of the `&str` or `&[u8]` that is stored at `address`. */
export function readBytes(words: Int32Array, address: number): Int32Array {
  const start = words[address] & ADDRESS_MASK;
  return words.subarray(start, start + (words[address + 1] >>> 0));
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function decodeText(bytes: ArrayLike<number>): string {
  return decoder.decode(new Uint8Array(bytes));
}
