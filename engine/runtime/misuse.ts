/** Says what was wrong with a pointer, and what it was a pointer to. */

import { sizeOf } from '../compiler/layout/layouts';
import {
  ADDRESS_MASK,
  canReach,
  CONSTANT_TAG,
  lineOfMark,
  NULL_PAGE,
  STACK_TAG,
  STATICS_START,
  tagOf,
  type Memory,
} from '../compiler/vm/memory';
import { messages as faults } from '../compiler/vm/messages';
import type { Program } from '../compiler/vm/program';
import { defineMessages, type Message } from '../base/message';
import { heapBlocks, type HeapBlock } from './heap';

export const messages = defineMessages({
  nullPointer: { en: 'This uses a null pointer.', zh: '这里用到了空指针。' },
  misaligned: {
    en: 'This reads or writes {{size}} bytes at an address that is not a multiple of {{size}}. Use `read_unaligned` or `write_unaligned`.',
    zh: '这里读写 {{size}} 个字节，但地址不是 {{size}} 的倍数。请使用 `read_unaligned` 或 `write_unaligned`。',
  },
  readOnly: {
    en: 'This writes to a constant, which on a chip lies in flash.',
    zh: '这里写入了一个常量，而在芯片上常量位于 flash 中。',
  },
  danglingLocal: {
    en: 'This uses a pointer to {{name}}, of line {{line}}, which no longer exists.',
    zh: '这里用到的指针指向第 {{line}} 行的 {{name}}，而它已经不存在了。',
  },
  outsideLocal: {
    en: 'This reaches outside {{name}}, of line {{line}}, through a pointer to it.',
    zh: '这里通过指针越界访问了第 {{line}} 行的 {{name}}。',
  },
  dangling: {
    en: 'This uses a pointer to a value that no longer exists, or reaches outside that value.',
    zh: '这里用到的指针指向一个已经不存在的值，或者越出了那个值的范围。',
  },
  outsideStatic: {
    en: 'This reaches outside the static `{{name}}`, through a pointer to it.',
    zh: '这里通过指针越界访问了静态变量 `{{name}}`。',
  },
  useAfterFree: {
    en: 'This uses heap memory that was allocated on line {{allocatedAt}} and freed on line {{freedAt}}.',
    zh: '这里用到的堆内存在第 {{allocatedAt}} 行分配，已在第 {{freedAt}} 行释放。',
  },
  outsideBlock: {
    en: 'This reaches outside the {{size}} bytes of heap memory that were allocated on line {{allocatedAt}}.',
    zh: '这里越界访问了在第 {{allocatedAt}} 行分配的 {{size}} 字节堆内存。',
  },
  doubleFree: {
    en: 'This frees heap memory again. It was allocated on line {{allocatedAt}} and freed on line {{freedAt}}.',
    zh: '这里重复释放了堆内存。它在第 {{allocatedAt}} 行分配，已在第 {{freedAt}} 行释放。',
  },
  invalidFree: {
    en: 'This frees memory that is not the start of a block of the heap.',
    zh: '这里释放的内存不是某个堆内存块的起始处。',
  },
  wrongLayout: {
    en: 'This frees heap memory with another layout than it was allocated with on line {{allocatedAt}}: {{size}} bytes, aligned to {{align}}.',
    zh: '这里释放堆内存时给出的布局，与第 {{allocatedAt}} 行分配时的布局（{{size}} 字节，按 {{align}} 对齐）不同。',
  },
  emptyAllocation: {
    en: 'This asks the allocator for 0 bytes, which it does not allow.',
    zh: '这里向分配器申请了 0 个字节，这是不允许的。',
  },
  uninitializedSince: {
    en: 'This uses memory that has never been written. It comes from line {{line}}.',
    zh: '这里用到了从未写入过的内存。它来自第 {{line}} 行。',
  },
});

/** A pointer further than this from what has its tag is not taken for one to that. */
const NEAR = 4096;

function distance(address: number, start: number, size: number): number {
  return Math.max(start - address, address - (start + size), 0);
}

function blockFor(memory: Memory, pointer: number): HeapBlock | undefined {
  const away = ({ address, size }: HeapBlock): number => distance(pointer & ADDRESS_MASK, address, size);
  const blocks = [...heapBlocks(memory)].filter(
    (block) => block.tag === tagOf(pointer) && away(block) < NEAR,
  );
  return blocks.sort((a, b) => away(a) - away(b))[0];
}

export function explainAccess(
  program: Program,
  memory: Memory,
  pointer: number,
  size: number,
  writes: boolean,
): Message {
  const address = pointer & ADDRESS_MASK;
  const tag = tagOf(pointer);
  if (pointer >>> 0 < NULL_PAGE) return messages.nullPointer();
  if (canReach(memory, pointer, size))
    return writes && address < STATICS_START ? messages.readOnly() : messages.misaligned({ size });

  const block = address >= memory.heapStart ? blockFor(memory, pointer) : undefined;
  if (block) {
    const { allocatedAt, freedAt } = block;
    return freedAt === null
      ? messages.outsideBlock({ size: block.size, allocatedAt })
      : messages.useAfterFree({ allocatedAt, freedAt });
  }
  const holder = program.staticValues.find(
    (value) =>
      value.isUser &&
      memory.tags[value.address] === tag &&
      distance(address, value.address, sizeOf(value.type)) < NEAR,
  );
  if (holder) return messages.outsideStatic({ name: holder.name });
  const locals = program.taggedLocals.get(tag) ?? [];
  if (new Set(locals.map(({ line }) => line)).size === 1 && address < memory.highWater) {
    const [{ name, line }] = locals;
    const isAlive = memory.tags.subarray(Math.max(address - NEAR, 0), address + NEAR).includes(tag);
    return messages[isAlive ? 'outsideLocal' : 'danglingLocal']({ name: `\`${name ?? '_'}\``, line });
  }
  const wasValid =
    tag === CONSTANT_TAG ||
    tag === STACK_TAG ||
    (tag >= 0x80 && address >= STATICS_START && address < memory.heapTop);
  return wasValid ? messages.dangling() : faults.invalidPointer();
}

export function explainFree(memory: Memory, pointer: number): Message {
  const block = blockFor(memory, pointer);
  if (block?.address !== (pointer & ADDRESS_MASK)) return messages.invalidFree();
  const { size, align, allocatedAt, freedAt } = block;
  return freedAt === null
    ? messages.wrongLayout({ size, align, allocatedAt })
    : messages.doubleFree({ allocatedAt, freedAt });
}

export function explainUninit(program: Program, mark: number): Message {
  const line = lineOfMark(program.uninit?.lines ?? [], mark);
  return line === undefined ? faults.uninitialized() : messages.uninitializedSince({ line });
}
