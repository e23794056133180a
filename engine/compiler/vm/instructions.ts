/**
 * The bytecode. An instruction is `WIDTH` words: the operation with its cost in cycles above it, then `a`, `b`,
 * `c` and `d`. Each of the first three is a word of memory or a plain number that is not negative; `d` is any number.
 * Below, `a` is the value in a word, `&a` the word's place, and `#a` a plain number.
 *
 * A number narrower than a word is worked on extended to one. Sizes and offsets count bytes.
 */

import type { Memory } from './memory';

export const WIDTH = 5;
export const COST_SHIFT = 8;

/** A word of memory: its index, or `FRAME` plus its distance from the frame pointer. Constants are words too. */
export type Word = number;
export const FRAME = -(1 << 24);

export const Op = {
  // These leave the interpreter, for whoever runs it to carry out.
  /** The outermost call has returned. It is the instruction at address 0. */
  Exit: 0,
  /** A step boundary, before a statement on line `#d`, or 0. */
  Step: 1,
  /** Calls native `#d`, with its arguments from `&b` on and its result from `&a` on. */
  Native: 2,
  /** With `#d` set, the text will be logged at level `b`. */
  TextBegin: 3,
  /** Adds the `&str` in `b`. */
  TextWrite: 4,
  /** Logs at level `b`. */
  TextLog: 5,
  TextPanic: 6,
  /** Undefined behaviour, of the kind that `UNDEFINED[#d]` names. */
  Unreachable: 7,
  /** `a` points at `b` new bytes of the heap, aligned to `c`. */
  Allocate: 8,
  /** Gives back the `c` bytes at `b`. */
  Deallocate: 9,
  /** An await of the user's has ended, or with `#d` set has been cancelled. It is free, and no step. */
  Awaited: 10,

  /** Calls function `c`, whose arguments lie where its frame will be. Its result goes from `&a` on. */
  Call: 11,
  /** Returns `#c` words from `&b` on, and frees a frame of `#d`. */
  Return: 12,
  /** Only costs cycles. */
  Spend: 13,

  /** Moves `#d` words. */
  MoveMany: 14,
  /** Moves `#c` bytes. The lowest two bits of `#d` are their offset from `&a`, and the next two that from `&b`. */
  MoveBytes: 15,
  /** Puts `b << #c` in the bits of `a` that the mask `#d` has. */
  Insert: 16,
  // `memory[a + #d] = b`. With `#c` set, the pointer is known to be valid, and its tag is not checked.
  Store8: 17,
  Store16: 18,
  Store32: 19,
  /** Like the others, for `#c >> 1` bytes. */
  StoreMany: 20,
  LoadMany: 21,
  /** Copies `c * #d` bytes from pointer `b` to pointer `a`. */
  Copy: 22,
  /** Sets `c` bytes from pointer `a` on to `b`. */
  Fill: 23,
  /** Gives the `#c` bytes from `&a` on the tag `#d`. */
  Tag: 24,
  /** Gives the `#c` bytes at `a + #d` the tag `#b`, or if that is 0, the tag of pointer `a`. */
  TagAt: 25,
  /** Panics unless index `b` is less than length `c`. */
  CheckBounds: 26,
  /** Runs computation `#d` on `&a`, `&b` and `&c`. */
  Compute: 27,

  // Each of the rest gives the one word `a` a value. These may trap.
  // `a = memory[b + #d]`, with `#c` as for a store.
  Load8: 28,
  Load16: 29,
  Load32: 30,
  // `a = b op c`. These panic outside the range of the type whose greatest value is `#d`.
  AddUnsigned: 31,
  AddSigned: 32,
  SubtractUnsigned: 33,
  SubtractSigned: 34,
  MultiplyUnsigned: 35,
  MultiplySigned: 36,
  DivideUnsigned: 37,
  RemainderUnsigned: 38,
  // These panic unless `c` is less than `#d`.
  ShiftLeft: 39,
  ShiftRightUnsigned: 40,
  ShiftRightSigned: 41,

  // These never trap.
  Move: 42,
  /** `a = (b << #c) >> #d` */
  ExtractUnsigned: 43,
  ExtractSigned: 44,
  /** `a` is the address of `&b`, plus `#d`, which has a tag in it. */
  Address: 45,
  /** The same, for the address in pointer `b`. */
  Retag: 46,
  /** `a = b + c * #d` */
  Offset: 47,
  WrappingAdd: 48,
  WrappingSubtract: 49,
  WrappingMultiply: 50,
  And: 51,
  Or: 52,
  Xor: 53,
  // `a` is 1 if `b` and `c` compare so and else 0, or with `#d` set the other way round.
  IsEqual: 54,
  IsLess: 55,
  IsLessUnsigned: 56,

  // Each goes to `#a`, if `b` and `c` compare so.
  Jump: 57,
  JumpIfEqual: 58,
  JumpIfNotEqual: 59,
  JumpIfLess: 60,
  JumpIfNotLess: 61,
  JumpIfLessUnsigned: 62,
  JumpIfNotLessUnsigned: 63,
  /** Takes one of the `#d` jumps after this, by `b`, or else the one after those. */
  Switch: 64,
} as const;

export type Ops = typeof Op;
export type Op = Ops[keyof Ops];

export const UNDEFINED = ['undefinedBehaviour', 'invalidValue'] as const;

/** Below each frame: the caller's program counter and frame pointer, where it wants the result, and padding. */
export const HEADER_WORDS = 4;

/** Too rare to have an operation of its own. It reads before it writes, and may give a panic's message. */
export type Computation = (
  words: Int32Array,
  a: number,
  b: number,
  c: number,
  memory: Memory,
) => string | void;

/** For each function in `Bytecode.functions`: its entry, its frame's words, and those with its callees' arguments. */
export const FUNCTION_WIDTH = 3;

export interface Bytecode {
  instructions: Int32Array;
  /** A function pointer is a function's number here. No function has the number 0. */
  functions: Int32Array;
  computations: Computation[];
}

export function indexOf(word: Word, fp: number): number {
  return word < 0 ? word - FRAME + fp : word;
}
