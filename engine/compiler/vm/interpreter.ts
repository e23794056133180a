import type { Message } from '../../base/message';
import {
  COST_SHIFT,
  FRAME,
  FUNCTION_WIDTH,
  HEADER_WORDS,
  WIDTH,
  type Bytecode,
  type Ops,
} from './instructions';
import {
  ADDRESS_MASK,
  canReach,
  raiseHighWater,
  STACK_LIMIT,
  TAG_KEY,
  TAG_SHIFT,
  tagOf,
  type Memory,
} from './memory';
import { messages } from './messages';
import { PANICS } from './numbers';

export interface Registers {
  pc: number;
  fp: number;
  sp: number;
}

/** How far the interpreter may go. It counts both down, and leaves at the first step boundary where one is spent. */
export interface Budget {
  cycles: number;
  /** Step boundaries that it may pass. */
  steps: number;
  /** Raised to what was left of `cycles` at the end of the first await. */
  awaitedAt: number;
  stopsAtAwaits: boolean;
  /** Counts up the bytes of large copies, which take time but no cycles. */
  bytesMoved: number;
}

export type Trap =
  | { kind: 'panic'; message: string }
  | { kind: 'fault'; message: Message }
  /** Whoever runs the program can say what the pointer was to. */
  | { kind: 'badAccess'; pointer: number; size: number; writes: boolean };

/**
 * Runs until a trap or an instruction that its caller must carry out, and leaves `pc` behind that instruction.
 * Bytes below `writableStart` cannot be written through a pointer.
 *
 * This is one function, with literal cases, because only so does it compile to a jump table over registers.
 */
export function interpret(
  bytecode: Bytecode,
  memory: Memory,
  registers: Registers,
  budget: Budget,
  writableStart: number,
): Trap | null {
  const { instructions, functions } = bytecode;
  const { words, halves, bytes, tags } = memory;
  let { pc, sp } = registers;
  let { cycles, steps } = budget;
  let base = registers.fp - FRAME;
  let trap: Trap | null = null;

  // A case continues to go on, and breaks to leave.
  for (;;) {
    const head = instructions[pc];
    let a = instructions[pc + 1];
    let b = instructions[pc + 2];
    let c = instructions[pc + 3];
    const d = instructions[pc + 4];
    // Only a word in the frame is negative.
    a = (a + (base & (a >> 31))) | 0;
    b = (b + (base & (b >> 31))) | 0;
    c = (c + (base & (c >> 31))) | 0;
    pc = (pc + WIDTH) | 0;
    cycles = (cycles - (head >> COST_SHIFT)) | 0;

    switch (head & 0xff) {
      case 1 satisfies Ops['Step']:
        if (cycles <= 0 || steps <= 0) break;
        steps--;
        continue;
      case 10 satisfies Ops['Awaited']:
        if (cycles > budget.awaitedAt) budget.awaitedAt = cycles;
        if (budget.stopsAtAwaits) break;
        continue;
      case 11 satisfies Ops['Call']: {
        const callee = words[c] * FUNCTION_WIDTH;
        if (!(functions[callee] > 0)) {
          trap = { kind: 'fault', message: messages.invalidFunction() };
          break;
        }
        const fp = sp + HEADER_WORDS;
        const top = (fp + functions[callee + 2]) << 2;
        if ((top > memory.highWater || top > memory.stackEnd) && (trap = growStack(memory, top))) break;
        words[sp] = pc;
        words[sp + 1] = base + FRAME;
        words[sp + 2] = a;
        pc = functions[callee];
        base = fp - FRAME;
        sp = fp + functions[callee + 1];
        continue;
      }
      case 12 satisfies Ops['Return']:
        sp -= d + HEADER_WORDS;
        pc = words[sp];
        base = words[sp + 1] - FRAME;
        moveWords(words, words[sp + 2], b, c);
        continue;
      case 13 satisfies Ops['Spend']:
        continue;
      case 14 satisfies Ops['MoveMany']:
        if (d <= 16) moveWords(words, a, b, d);
        else moveBytes(memory, budget, a << 2, b << 2, d << 2);
        continue;
      case 15 satisfies Ops['MoveBytes']:
        moveBytes(memory, budget, (a << 2) + (d & 3), (b << 2) + (d >> 2), c);
        continue;
      case 16 satisfies Ops['Insert']:
        words[a] = (words[a] & ~d) | ((words[b] << c) & d);
        continue;
      case 17 satisfies Ops['Store8']: {
        const pointer = (words[a] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (c === 1 || (tags[address] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY) && address >= writableStart)) {
          bytes[address] = words[b];
          continue;
        }
        trap = badAccess(pointer, 1, true);
        break;
      }
      case 18 satisfies Ops['Store16']: {
        const pointer = (words[a] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (
          c === 1 ||
          (tags[address + 1] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY) &&
            (address & 1) === 0 &&
            address >= writableStart)
        ) {
          halves[address >> 1] = words[b];
          continue;
        }
        trap = badAccess(pointer, 2, true);
        break;
      }
      case 19 satisfies Ops['Store32']: {
        const pointer = (words[a] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (
          c === 1 ||
          (tags[address + 3] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY) &&
            (address & 3) === 0 &&
            address >= writableStart)
        ) {
          words[address >> 2] = words[b];
          continue;
        }
        trap = badAccess(pointer, 4, true);
        break;
      }
      case 20 satisfies Ops['StoreMany']: {
        const pointer = (words[a] + d) | 0;
        if (c & 1 || canWrite(memory, pointer, c >> 1, writableStart)) {
          moveBytes(memory, budget, pointer & ADDRESS_MASK, b << 2, c >> 1);
          continue;
        }
        trap = badAccess(pointer, c >> 1, true);
        break;
      }
      case 21 satisfies Ops['LoadMany']: {
        const pointer = (words[b] + d) | 0;
        if (c & 1 || canReach(memory, pointer, c >> 1)) {
          moveBytes(memory, budget, a << 2, pointer & ADDRESS_MASK, c >> 1);
          continue;
        }
        trap = badAccess(pointer, c >> 1, false);
        break;
      }
      case 22 satisfies Ops['Copy']: {
        const size = (words[c] >>> 0) * d;
        if (!canReach(memory, words[b], size)) trap = badAccess(words[b], size, false);
        else if (!canWrite(memory, words[a], size, writableStart)) trap = badAccess(words[a], size, true);
        if (trap) break;
        bytes.copyWithin(words[a] & ADDRESS_MASK, words[b] & ADDRESS_MASK, (words[b] & ADDRESS_MASK) + size);
        budget.bytesMoved += size;
        continue;
      }
      case 23 satisfies Ops['Fill']: {
        const size = words[c] >>> 0;
        if (canWrite(memory, words[a], size, writableStart)) {
          bytes.fill(words[b], words[a] & ADDRESS_MASK, (words[a] & ADDRESS_MASK) + size);
          budget.bytesMoved += size;
          continue;
        }
        trap = badAccess(words[a], size, true);
        break;
      }
      case 24 satisfies Ops['Tag']:
        setTags(tags, a << 2, c, d);
        continue;
      case 25 satisfies Ops['TagAt']:
        setTags(tags, (words[a] & ADDRESS_MASK) + d, c, b === 0 ? tagOf(words[a]) : b);
        continue;
      case 26 satisfies Ops['CheckBounds']:
        if (words[b] >>> 0 < words[c] >>> 0) continue;
        trap = panic(`index out of bounds: the len is ${words[c] >>> 0} but the index is ${words[b] >>> 0}`);
        break;
      case 27 satisfies Ops['Compute']: {
        const message = bytecode.computations[d](words, a, b, c, memory);
        if (!message) continue;
        trap = panic(message);
        break;
      }

      case 28 satisfies Ops['Load8']: {
        const pointer = (words[b] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (c === 1 || tags[address] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY)) {
          words[a] = bytes[address];
          continue;
        }
        trap = badAccess(pointer, 1, false);
        break;
      }
      case 29 satisfies Ops['Load16']: {
        const pointer = (words[b] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (c === 1 || (tags[address + 1] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY) && (address & 1) === 0)) {
          words[a] = halves[address >> 1];
          continue;
        }
        trap = badAccess(pointer, 2, false);
        break;
      }
      case 30 satisfies Ops['Load32']: {
        const pointer = (words[b] + d) | 0;
        const address = pointer & ADDRESS_MASK;
        if (c === 1 || (tags[address + 3] === ((pointer >>> TAG_SHIFT) ^ TAG_KEY) && (address & 3) === 0)) {
          words[a] = words[address >> 2];
          continue;
        }
        trap = badAccess(pointer, 4, false);
        break;
      }
      case 31 satisfies Ops['AddUnsigned']: {
        const result = (words[b] >>> 0) + (words[c] >>> 0);
        words[a] = result;
        if (result <= d >>> 0) continue;
        trap = panic(PANICS['+']);
        break;
      }
      case 32 satisfies Ops['AddSigned']: {
        const result = words[b] + words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['+']);
        break;
      }
      case 33 satisfies Ops['SubtractUnsigned']: {
        const result = (words[b] >>> 0) - (words[c] >>> 0);
        words[a] = result;
        if (result >= 0) continue;
        trap = panic(PANICS['-']);
        break;
      }
      case 34 satisfies Ops['SubtractSigned']: {
        const result = words[b] - words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['-']);
        break;
      }
      case 35 satisfies Ops['MultiplyUnsigned']: {
        const result = (words[b] >>> 0) * (words[c] >>> 0);
        words[a] = result;
        if (result <= d >>> 0) continue;
        trap = panic(PANICS['*']);
        break;
      }
      case 36 satisfies Ops['MultiplySigned']: {
        const result = words[b] * words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['*']);
        break;
      }
      case 37 satisfies Ops['DivideUnsigned']:
        if (words[c] !== 0) {
          words[a] = ((words[b] >>> 0) / (words[c] >>> 0)) >>> 0;
          continue;
        }
        trap = panic(PANICS.divideByZero);
        break;
      case 38 satisfies Ops['RemainderUnsigned']:
        if (words[c] !== 0) {
          words[a] = ((words[b] >>> 0) % (words[c] >>> 0)) >>> 0;
          continue;
        }
        trap = panic(PANICS.remainderByZero);
        break;
      case 39 satisfies Ops['ShiftLeft']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] << words[c];
          continue;
        }
        trap = panic(PANICS['<<']);
        break;
      case 40 satisfies Ops['ShiftRightUnsigned']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] >>> words[c];
          continue;
        }
        trap = panic(PANICS['>>']);
        break;
      case 41 satisfies Ops['ShiftRightSigned']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] >> words[c];
          continue;
        }
        trap = panic(PANICS['>>']);
        break;
      case 42 satisfies Ops['Move']:
        words[a] = words[b];
        continue;
      case 43 satisfies Ops['ExtractUnsigned']:
        words[a] = (words[b] << c) >>> d;
        continue;
      case 44 satisfies Ops['ExtractSigned']:
        words[a] = (words[b] << c) >> d;
        continue;
      case 45 satisfies Ops['Address']:
        words[a] = (b << 2) + d;
        continue;
      case 46 satisfies Ops['Retag']:
        words[a] = (words[b] & ADDRESS_MASK) + d;
        continue;
      case 47 satisfies Ops['Offset']:
        words[a] = words[b] + Math.imul(words[c], d);
        continue;
      case 48 satisfies Ops['WrappingAdd']:
        words[a] = words[b] + words[c];
        continue;
      case 49 satisfies Ops['WrappingSubtract']:
        words[a] = words[b] - words[c];
        continue;
      case 50 satisfies Ops['WrappingMultiply']:
        words[a] = Math.imul(words[b], words[c]);
        continue;
      case 51 satisfies Ops['And']:
        words[a] = words[b] & words[c];
        continue;
      case 52 satisfies Ops['Or']:
        words[a] = words[b] | words[c];
        continue;
      case 53 satisfies Ops['Xor']:
        words[a] = words[b] ^ words[c];
        continue;
      case 54 satisfies Ops['IsEqual']:
        words[a] = (words[b] === words[c] ? 1 : 0) ^ d;
        continue;
      case 55 satisfies Ops['IsLess']:
        words[a] = (words[b] < words[c] ? 1 : 0) ^ d;
        continue;
      case 56 satisfies Ops['IsLessUnsigned']:
        words[a] = (words[b] >>> 0 < words[c] >>> 0 ? 1 : 0) ^ d;
        continue;
      case 57 satisfies Ops['Jump']:
        pc = a;
        continue;
      case 58 satisfies Ops['JumpIfEqual']:
        if (words[b] === words[c]) pc = a;
        continue;
      case 59 satisfies Ops['JumpIfNotEqual']:
        if (words[b] !== words[c]) pc = a;
        continue;
      case 60 satisfies Ops['JumpIfLess']:
        if (words[b] < words[c]) pc = a;
        continue;
      case 61 satisfies Ops['JumpIfNotLess']:
        if (words[b] >= words[c]) pc = a;
        continue;
      case 62 satisfies Ops['JumpIfLessUnsigned']:
        if (words[b] >>> 0 < words[c] >>> 0) pc = a;
        continue;
      case 63 satisfies Ops['JumpIfNotLessUnsigned']:
        if (words[b] >>> 0 >= words[c] >>> 0) pc = a;
        continue;

      case 64 satisfies Ops['Switch']:
        pc = instructions[pc + Math.min(words[b] >>> 0, d) * WIDTH + 1];
        continue;
    }
    break;
  }

  registers.pc = pc;
  registers.fp = base + FRAME;
  registers.sp = sp;
  budget.cycles = cycles;
  budget.steps = steps;
  return trap;
}

export function growStack(memory: Memory, top: number): Trap | null {
  if (top > memory.heapStart)
    return { kind: 'fault', message: messages.stackOverflow({ limit: STACK_LIMIT }) };
  if (top > memory.stackEnd) return { kind: 'fault', message: messages.threadStackOverflow() };
  raiseHighWater(memory, top);
  return null;
}

/** The two ranges are the same or apart, here and in `moveBytes`. */
function moveWords(words: Int32Array, to: number, from: number, count: number): void {
  if (count > 16) words.copyWithin(to, from, from + count);
  else for (let index = 0; index < count; index++) words[to + index] = words[from + index];
}

function moveBytes({ words, bytes }: Memory, budget: Budget, to: number, from: number, size: number): void {
  if (size > 64) {
    bytes.copyWithin(to, from, from + size);
    budget.bytesMoved += size;
  } else if (((to | from | size) & 3) === 0) {
    moveWords(words, to >> 2, from >> 2, size >> 2);
  } else {
    for (let index = 0; index < size; index++) bytes[to + index] = bytes[from + index];
  }
}

/** A local that is borrowed again has its tag already. */
function setTags(tags: Uint8Array, start: number, size: number, tag: number): void {
  if (size <= 16) for (let index = 0; index < size; index++) tags[start + index] = tag;
  else if (tags[start] !== tag || tags[start + size - 1] !== tag) tags.fill(tag, start, start + size);
}

function canWrite(memory: Memory, pointer: number, size: number, writableStart: number): boolean {
  return size === 0 || (canReach(memory, pointer, size) && (pointer & ADDRESS_MASK) >= writableStart);
}

function panic(message: string): Trap {
  return { kind: 'panic', message };
}

function badAccess(pointer: number, size: number, writes: boolean): Trap {
  return { kind: 'badAccess', pointer, size, writes };
}
