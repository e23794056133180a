/**
 * The allocator. All that it knows lies in the heap itself, in bytes that no pointer has the tag of, so a copy of the
 * memory is a copy of the allocator. It works within one step, so no thread or interrupt can get in.
 */

import { roundUp } from '../compiler/layout/layout';
import { ADDRESS_MASK, nthTag, pointerTo, tagOf, type Memory } from '../compiler/vm/memory';

/** The heap starts with a count of allocations, and then for each power of two, the first free block of that room. */
const TABLE_BYTES = 128;

/** The words before each block. */
const HEADER = { room: 0, size: 1, tag: 2, allocatedAt: 3, freedAt: 4, nextFree: 5, align: 6 };
const HEADER_BYTES = 32;
const IN_USE = -1;

export interface HeapBlock {
  address: number;
  size: number;
  align: number;
  tag: number;
  /** Lines of the user's, or 0. */
  allocatedAt: number;
  /** Null while it is in use. */
  freedAt: number | null;
}

function headerOf(address: number): number {
  return (address - HEADER_BYTES) >> 2;
}

function freeListOf({ heapStart }: Memory, room: number): number {
  return (heapStart >> 2) + 31 - Math.clz32(room);
}

/** Takes the next bytes that have never been used. Gives 0 if there are too few. */
function extend(memory: Memory, room: number): number {
  const address = memory.heapTop + HEADER_BYTES;
  if (address + room > memory.bytes.length) return 0;
  memory.words[headerOf(address) + HEADER.room] = room;
  memory.heapTop = address + room;
  return address;
}

/** Gives a pointer, or 0 if the heap is full. */
export function allocate(memory: Memory, size: number, align: number, line: number): number {
  const { words, tags, heapStart } = memory;
  memory.heapTop = Math.max(memory.heapTop, heapStart + TABLE_BYTES);
  const room = 2 ** Math.ceil(Math.log2(Math.max(size, 16)));
  if (room > memory.bytes.length) return 0;
  const list = freeListOf(memory, room);
  let address = words[list];
  if (address !== 0 && address % align === 0) {
    words[list] = words[headerOf(address) + HEADER.nextFree];
  } else {
    const afterFiller = memory.heapTop + 2 * HEADER_BYTES;
    if ((memory.heapTop + HEADER_BYTES) % align !== 0)
      extend(memory, roundUp(afterFiller, align) - afterFiller);
    address = extend(memory, room);
    if (address === 0) return 0;
  }
  const header = headerOf(address);
  let tag = nthTag(words[heapStart >> 2]++);
  if (tag === words[header + HEADER.tag]) tag = nthTag(words[heapStart >> 2]++);
  words.set([size, tag, line, IN_USE], header + HEADER.size);
  words[header + HEADER.align] = align;
  tags.fill(tag, address, address + size);
  return pointerTo(address, tag);
}

/** Says whether the pointer was to a block in use, of that size and alignment. */
export function deallocate(
  memory: Memory,
  pointer: number,
  { size, align }: Pick<HeapBlock, 'size' | 'align'>,
  line: number,
): boolean {
  const { words, tags, heapStart, heapTop } = memory;
  const address = pointer & ADDRESS_MASK;
  const header = headerOf(address);
  const isBlock = address > heapStart && address < heapTop && address % 16 === 0 && tags[address - 1] === 0;
  const isLive = words[header + HEADER.tag] === tagOf(pointer) && words[header + HEADER.freedAt] === IN_USE;
  const isAlike = words[header + HEADER.size] === size && words[header + HEADER.align] === align;
  if (!isBlock || !isLive || !isAlike) return false;
  const list = freeListOf(memory, words[header + HEADER.room]);
  words.set([line, words[list]], header + HEADER.freedAt);
  words[list] = address;
  tags.fill(0, address, address + size);
  return true;
}

/** In the order of their addresses. */
export function* heapBlocks({ words, heapStart, heapTop }: Memory): Generator<HeapBlock> {
  for (let address = heapStart + TABLE_BYTES + HEADER_BYTES; address <= heapTop;) {
    const [room, size, tag, allocatedAt, freedAt, , align] = words.subarray(headerOf(address));
    if (tag !== 0)
      yield { address, size, align, tag, allocatedAt, freedAt: freedAt === IN_USE ? null : freedAt };
    address += room + HEADER_BYTES;
  }
}
