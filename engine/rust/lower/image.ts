import type { Slot } from '../vm/instructions';
import { CONSTANTS_START, createMemory, STATICS_LIMIT, STATICS_START } from '../vm/memory';
import { readInteger, wordsOf, writeFloat, writeInteger, type Integer, type Numeric } from '../vm/numbers';
import { messages } from './messages';
import { unsupported } from './refuse';

const encoder = new TextEncoder();

/** Memory as it will be at reset. Constants are evaluated in it, on a stack above the last possible static. */
export class Image {
  readonly stackStart = STATICS_START + STATICS_LIMIT;
  readonly memory = createMemory(this.stackStart);
  constantsEnd = CONSTANTS_START;
  staticsEnd = STATICS_START;
  private readonly interned = new Map<number | string, Slot>();

  allocateConstant(size: number): Slot {
    const address = this.constantsEnd;
    this.constantsEnd += size;
    if (this.constantsEnd >= STATICS_START) unsupported(messages.memoryFull({ limit: STATICS_START }));
    return address;
  }

  /** Each has an address of its own, even if it is empty. */
  allocateStatic(size: number): Slot {
    const address = this.staticsEnd;
    this.staticsEnd += Math.max(size, 1);
    if (this.staticsEnd > this.stackStart) unsupported(messages.memoryFull({ limit: STATICS_LIMIT }));
    return address;
  }

  isConstant(slot: Slot): boolean {
    return slot >= 0 && slot < STATICS_START;
  }

  /** The word in a slot, where that is known at compile time. */
  valueAt(slot: Slot): number | null {
    return this.isConstant(slot) ? this.memory.words[slot] : null;
  }

  integerAt(slot: Slot, type: Integer): bigint | null {
    return this.isConstant(slot) ? readInteger(this.memory.words, slot, type) : null;
  }

  word(value: number): Slot {
    return this.interned.get(value | 0) ?? this.intern(value | 0, [value]);
  }

  words(values: ArrayLike<number>): Slot {
    if (values.length === 1) return this.word(values[0]);
    const key = Array.prototype.join.call(values);
    return this.interned.get(key) ?? this.intern(key, values);
  }

  number(type: Numeric, value: bigint | number): Slot {
    if (type.kind === 'int' && type.bits === 32) return this.word(Number(BigInt.asIntN(32, BigInt(value))));
    const words = new Int32Array(wordsOf(type));
    if (type.kind === 'int') writeInteger(words, 0, type, BigInt(value));
    else writeFloat(words, 0, type.bits, Number(value));
    return this.words(words);
  }

  /** The slot of a `&str`. */
  string(text: string): Slot {
    const key = `"${text}`;
    const known = this.interned.get(key);
    if (known !== undefined) return known;
    const bytes = encoder.encode(text);
    return this.intern(key, [this.store(bytes), bytes.length]);
  }

  private intern(key: number | string, values: ArrayLike<number>): Slot {
    const slot = this.store(values);
    this.interned.set(key, slot);
    return slot;
  }

  private store(values: ArrayLike<number>): Slot {
    const slot = this.allocateConstant(values.length);
    this.memory.words.set(values, slot);
    return slot;
  }
}
