/**
 * The bytecode. An instruction is `WIDTH` words: the operation with its cost in cycles above it, then `a`, `b`,
 * `c` and `d`. Each of the first three is a slot or a plain number that is not negative; `d` is any number.
 * Below, `a` is the value in a slot, `&a` the slot's address, and `#a` a plain number.
 */
export const WIDTH = 5;
export const COST_SHIFT = 8;

/** A word of memory: an address, or `FRAME` plus an offset from the frame pointer. Constants have addresses. */
export type Slot = number;
export const FRAME = -(1 << 24);

export const Op = {
  // These leave the interpreter, for whoever runs it to carry out.
  /** The outermost call has returned. It is the instruction at address 0. */
  Exit: 0,
  /** A step boundary, before a statement on line `#d`, or 0. */
  Step: 1,
  /** Calls native `#d`, with its arguments from `&b` on and its result in `a`. */
  Native: 2,
  TextBegin: 3,
  /** Adds the `&str` in `b`. */
  TextWrite: 4,
  /** Logs at level `b`. */
  TextLog: 5,
  TextPanic: 6,
  Unreachable: 7,

  /** Only costs cycles. */
  Spend: 8,
  Move: 9,
  /** Moves `#d` words. */
  MoveMany: 10,
  /** `a = &b + #d`, where `#d` is a tag. */
  Address: 11,
  /** `a = memory[b + #c]`, for `#d` words. */
  Load: 12,
  /** `memory[a + #c] = b`, for `#d` words. */
  Store: 13,
  /** Copies `c * #d` words from pointer `b` to pointer `a`. */
  Copy: 14,
  /** `a = b + c * #d` */
  Offset: 15,
  /** Panics unless index `b` is less than length `c`. */
  CheckBounds: 16,
  /** Gives the `#c` words from `&a` on the tag `#d`. */
  Tag: 17,
  /** Runs computation `#d` on `&a`, `&b` and `&c`. */
  Compute: 18,

  // `a = b op c`. These panic outside the range of the type whose greatest value is `#d`.
  AddUnsigned: 19,
  AddSigned: 20,
  SubtractUnsigned: 21,
  SubtractSigned: 22,
  MultiplyUnsigned: 23,
  MultiplySigned: 24,
  DivideUnsigned: 25,
  RemainderUnsigned: 26,
  // These panic unless `c` is less than `#d`.
  ShiftLeft: 27,
  ShiftRightUnsigned: 28,
  ShiftRightSigned: 29,
  // These never panic.
  WrappingAdd: 30,
  WrappingSubtract: 31,
  WrappingMultiply: 32,
  And: 33,
  Or: 34,
  Xor: 35,
  /** Copies the highest bit of `b` but `#d` into those `#d`. */
  SignExtend: 36,

  // Each goes to `#a`, if `b` and `c` compare so.
  Jump: 37,
  JumpIfEqual: 38,
  JumpIfNotEqual: 39,
  JumpIfLess: 40,
  JumpIfNotLess: 41,
  JumpIfLessUnsigned: 42,
  JumpIfNotLessUnsigned: 43,

  /** Calls function `c`, with its arguments from `&b` on and its result from `&a` on. */
  Call: 44,
  /** Returns `#c` words from `&b` on, and frees a frame of `#d`. */
  Return: 45,
  /** Makes the future that `a` points at the frame, gives it the context `b`, and takes one of the `#d` jumps after this, by its state. */
  Resume: 46,
  /** An await of the user's has ended, or with `#d` set has been cancelled. It is free, and no step. */
  Awaited: 47,
} as const;

export type Ops = typeof Op;
export type Op = Ops[keyof Ops];

/** Below each frame: the caller's program counter and frame pointer, and where it wants the result. */
export const HEADER_WORDS = 3;

/** A future starts with its state and its `&mut Context`. Its captures follow, then its locals. */
export const FUTURE = { state: 0, context: 1, captures: 2 };
/** The states of a future. Each await has its own, from `firstAwait` up. */
export const STATE = { unresumed: 0, returned: 1, firstAwait: 2 };

/** Too rare to have an operation of its own. It reads before it writes, and may give a panic's message. */
export type Computation = (memory: Int32Array, a: number, b: number, c: number) => string | void;

/** Words for each function in `Bytecode.functions`: its entry, its arguments' size and its frame's size. */
export const FUNCTION_WIDTH = 3;

export interface Bytecode {
  instructions: Int32Array;
  /** A function pointer is a function's number here. No function has the number 0. */
  functions: Int32Array;
  computations: Computation[];
}

export function addressOf(slot: Slot, fp: number): number {
  return slot < 0 ? slot - FRAME + fp : slot;
}
