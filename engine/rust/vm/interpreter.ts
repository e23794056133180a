import type { Message } from '../../text/message';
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
  CONSTANTS_START,
  STACK_LIMIT,
  STATICS_START,
  TAG_SHIFT,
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
}

export type Trap = { kind: 'panic'; message: string } | { kind: 'fault'; message: Message };

/**
 * Runs until a trap or an instruction that its caller must carry out, and leaves `pc` behind that instruction.
 * Words below `writableStart` cannot be written through a pointer.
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
  const { words } = memory;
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
    // Only a slot in the frame is negative.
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
      case 8 satisfies Ops['Spend']:
        continue;
      case 9 satisfies Ops['Move']:
        words[a] = words[b];
        continue;
      case 10 satisfies Ops['MoveMany']:
        moveWords(words, a, b, d);
        continue;
      case 11 satisfies Ops['Address']:
        words[a] = b + d;
        continue;
      case 12 satisfies Ops['Load']: {
        const pointer = (words[b] + c) | 0;
        if (canReach(memory, pointer, d, CONSTANTS_START)) {
          if (d === 1) words[a] = words[pointer & ADDRESS_MASK];
          else moveWords(words, a, pointer & ADDRESS_MASK, d);
          continue;
        }
        trap = badPointer(memory, pointer);
        break;
      }
      case 13 satisfies Ops['Store']: {
        const pointer = (words[a] + c) | 0;
        if (canReach(memory, pointer, d, writableStart)) {
          if (d === 1) words[pointer & ADDRESS_MASK] = words[b];
          else moveWords(words, pointer & ADDRESS_MASK, b, d);
          continue;
        }
        trap = badPointer(memory, pointer);
        break;
      }
      case 14 satisfies Ops['Copy']:
        trap = copy(memory, words[a], words[b], (words[c] >>> 0) * d, writableStart);
        if (trap) break;
        continue;
      case 15 satisfies Ops['Offset']:
        words[a] = words[b] + Math.imul(words[c], d);
        continue;
      case 16 satisfies Ops['CheckBounds']:
        if (words[b] >>> 0 < words[c] >>> 0) continue;
        trap = panic(`index out of bounds: the len is ${words[c] >>> 0} but the index is ${words[b] >>> 0}`);
        break;
      case 17 satisfies Ops['Tag']:
        if (c === 1) memory.tags[a] = d;
        else memory.tags.fill(d, a, a + c);
        continue;
      case 18 satisfies Ops['Compute']: {
        const message = bytecode.computations[d](words, a, b, c);
        if (!message) continue;
        trap = panic(message);
        break;
      }

      case 19 satisfies Ops['AddUnsigned']: {
        const result = (words[b] >>> 0) + (words[c] >>> 0);
        words[a] = result;
        if (result <= d >>> 0) continue;
        trap = panic(PANICS['+']);
        break;
      }
      case 20 satisfies Ops['AddSigned']: {
        const result = words[b] + words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['+']);
        break;
      }
      case 21 satisfies Ops['SubtractUnsigned']: {
        const result = (words[b] >>> 0) - (words[c] >>> 0);
        words[a] = result;
        if (result >= 0) continue;
        trap = panic(PANICS['-']);
        break;
      }
      case 22 satisfies Ops['SubtractSigned']: {
        const result = words[b] - words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['-']);
        break;
      }
      case 23 satisfies Ops['MultiplyUnsigned']: {
        const result = (words[b] >>> 0) * (words[c] >>> 0);
        words[a] = result;
        if (result <= d >>> 0) continue;
        trap = panic(PANICS['*']);
        break;
      }
      case 24 satisfies Ops['MultiplySigned']: {
        const result = words[b] * words[c];
        words[a] = result;
        if (result <= d && result >= ~d) continue;
        trap = panic(PANICS['*']);
        break;
      }
      case 25 satisfies Ops['DivideUnsigned']:
        if (words[c] !== 0) {
          words[a] = ((words[b] >>> 0) / (words[c] >>> 0)) >>> 0;
          continue;
        }
        trap = panic(PANICS.divideByZero);
        break;
      case 26 satisfies Ops['RemainderUnsigned']:
        if (words[c] !== 0) {
          words[a] = ((words[b] >>> 0) % (words[c] >>> 0)) >>> 0;
          continue;
        }
        trap = panic(PANICS.remainderByZero);
        break;
      case 27 satisfies Ops['ShiftLeft']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] << words[c];
          continue;
        }
        trap = panic(PANICS['<<']);
        break;
      case 28 satisfies Ops['ShiftRightUnsigned']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] >>> words[c];
          continue;
        }
        trap = panic(PANICS['>>']);
        break;
      case 29 satisfies Ops['ShiftRightSigned']:
        if (words[c] >>> 0 < d) {
          words[a] = words[b] >> words[c];
          continue;
        }
        trap = panic(PANICS['>>']);
        break;
      case 30 satisfies Ops['WrappingAdd']:
        words[a] = words[b] + words[c];
        continue;
      case 31 satisfies Ops['WrappingSubtract']:
        words[a] = words[b] - words[c];
        continue;
      case 32 satisfies Ops['WrappingMultiply']:
        words[a] = Math.imul(words[b], words[c]);
        continue;
      case 33 satisfies Ops['And']:
        words[a] = words[b] & words[c];
        continue;
      case 34 satisfies Ops['Or']:
        words[a] = words[b] | words[c];
        continue;
      case 35 satisfies Ops['Xor']:
        words[a] = words[b] ^ words[c];
        continue;
      case 36 satisfies Ops['SignExtend']:
        words[a] = (words[b] << d) >> d;
        continue;

      case 37 satisfies Ops['Jump']:
        pc = a;
        continue;
      case 38 satisfies Ops['JumpIfEqual']:
        if (words[b] === words[c]) pc = a;
        continue;
      case 39 satisfies Ops['JumpIfNotEqual']:
        if (words[b] !== words[c]) pc = a;
        continue;
      case 40 satisfies Ops['JumpIfLess']:
        if (words[b] < words[c]) pc = a;
        continue;
      case 41 satisfies Ops['JumpIfNotLess']:
        if (words[b] >= words[c]) pc = a;
        continue;
      case 42 satisfies Ops['JumpIfLessUnsigned']:
        if (words[b] >>> 0 < words[c] >>> 0) pc = a;
        continue;
      case 43 satisfies Ops['JumpIfNotLessUnsigned']:
        if (words[b] >>> 0 >= words[c] >>> 0) pc = a;
        continue;

      case 44 satisfies Ops['Call']: {
        const callee = words[c] * FUNCTION_WIDTH;
        if (!(functions[callee] > 0)) {
          trap = { kind: 'fault', message: messages.invalidPointer() };
          break;
        }
        const fp = sp + HEADER_WORDS;
        const top = fp + functions[callee + 2];
        if ((top > memory.highWater || top > memory.stackEnd) && (trap = growStack(memory, top))) break;
        words[sp] = pc;
        words[sp + 1] = base + FRAME;
        words[sp + 2] = a;
        moveWords(words, fp, b, functions[callee + 1]);
        pc = functions[callee];
        base = fp - FRAME;
        sp = top;
        continue;
      }
      case 45 satisfies Ops['Return']:
        sp -= d + HEADER_WORDS;
        pc = words[sp];
        base = words[sp + 1] - FRAME;
        moveWords(words, words[sp + 2], b, c);
        continue;
      case 47 satisfies Ops['Awaited']:
        if (cycles > budget.awaitedAt) budget.awaitedAt = cycles;
        if (budget.stopsAtAwaits) break;
        continue;
      case 46 satisfies Ops['Resume']: {
        if (!canReach(memory, words[a], 1, writableStart)) {
          trap = badPointer(memory, words[a]);
          break;
        }
        const future = words[a] & ADDRESS_MASK;
        if (words[future] >>> 0 >= d) {
          trap = { kind: 'fault', message: messages.undefinedBehaviour() };
          break;
        }
        words[future + 1] = words[b];
        base = future - FRAME;
        pc = instructions[pc + words[future] * WIDTH + 1];
        continue;
      }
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
  if (top > memory.words.length)
    return { kind: 'fault', message: messages.stackOverflow({ limit: STACK_LIMIT }) };
  if (top > memory.stackEnd) return { kind: 'fault', message: messages.threadStackOverflow() };
  memory.highWater = Math.max(memory.highWater, top);
  return null;
}

/** The two ranges are the same or apart. */
function moveWords(words: Int32Array, to: number, from: number, count: number): void {
  if (count > 16) words.copyWithin(to, from, from + count);
  else for (let index = 0; index < count; index++) words[to + index] = words[from + index];
}

function copy(memory: Memory, to: number, from: number, count: number, writableStart: number): Trap | null {
  if (count === 0) return null;
  if (!canReach(memory, from, count, CONSTANTS_START)) return badPointer(memory, from);
  if (!canReach(memory, to, count, writableStart)) return badPointer(memory, to);
  memory.words.copyWithin(to & ADDRESS_MASK, from & ADDRESS_MASK, (from & ADDRESS_MASK) + count);
  return null;
}

function panic(message: string): Trap {
  return { kind: 'panic', message };
}

function badPointer(memory: Memory, pointer: number): Trap {
  const wasLocal = pointer >> TAG_SHIFT > 0 && canReach(memory, pointer & ADDRESS_MASK, 1, STATICS_START);
  return { kind: 'fault', message: wasLocal ? messages.danglingReference() : messages.invalidPointer() };
}
