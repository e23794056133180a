/** Memory as it will be at reset. Constants are evaluated in it, on a stack above the last possible static. */

import { roundUp } from '../layout/layout';
import { unsupported } from '../layout/refuse';
import type { Word } from '../vm/instructions';
import {
  ADDRESS_MASK,
  CONSTANT_STACK_LIMIT,
  CONSTANT_TAG,
  CONSTANTS_START,
  createMemory,
  nthTag,
  pointerTo,
  STATICS_LIMIT,
  STATICS_START,
  type Memory,
} from '../vm/memory';
import { messages } from './messages';

const encoder = new TextEncoder();

export class Image {
  readonly stackStart = STATICS_START + STATICS_LIMIT;
  readonly memory: Memory;
  constantsEnd = CONSTANTS_START;
  staticsEnd = STATICS_START;
  private tagsGiven = 0;
  private readonly words = new Map<number, Word>();
  private readonly interned = new Map<string, number>();

  constructor(marksUninit: boolean) {
    this.memory = createMemory(this.stackStart, CONSTANT_STACK_LIMIT, 0, marksUninit);
  }

  nextTag(): number {
    return nthTag(this.tagsGiven++);
  }

  /** These two give a pointer. Each allocation starts at a word and has whole words to itself. */
  allocateConstant(size: number, align: number): number {
    const address = roundUp(this.constantsEnd, Math.max(align, 4));
    this.constantsEnd = roundUp(address + size, 4);
    if (this.constantsEnd > STATICS_START) unsupported(messages.constantsFull({ limit: STATICS_START }));
    this.memory.tags.fill(CONSTANT_TAG, address, address + size);
    return pointerTo(address, CONSTANT_TAG);
  }

  /** Each has an address of its own, even if it is empty. */
  allocateStatic(size: number, align: number): number {
    const address = roundUp(this.staticsEnd, Math.max(align, 4));
    this.staticsEnd = roundUp(address + Math.max(size, 1), 4);
    if (this.staticsEnd > this.stackStart) unsupported(messages.memoryFull({ limit: STATICS_LIMIT }));
    const tag = this.nextTag();
    this.memory.tags.fill(tag, address, address + size);
    return pointerTo(address, tag);
  }

  /** What is in a word, where that is known at compile time. */
  valueAt(word: Word): number | null {
    return word >= 0 && word < STATICS_START / 4 ? this.memory.words[word] : null;
  }

  word(value: number): Word {
    let word = this.words.get(value | 0);
    if (word === undefined) {
      word = (this.allocateConstant(4, 4) & ADDRESS_MASK) >> 2;
      this.memory.words[word] = value;
      this.words.set(value | 0, word);
    }
    return word;
  }

  /** A pointer to constant bytes. */
  bytes(values: ArrayLike<number>, key = Array.prototype.join.call(values)): number {
    let pointer = this.interned.get(key);
    if (pointer === undefined) {
      pointer = this.allocateConstant(values.length, 4);
      this.memory.bytes.set(values, pointer & ADDRESS_MASK);
      this.interned.set(key, pointer);
    }
    return pointer;
  }

  string(text: string): { pointer: number; length: number } {
    const bytes = encoder.encode(text);
    return { pointer: this.bytes(bytes, `"${text}`), length: bytes.length };
  }
}
