/**
 * How the WebAssembly of a program is called. Each function takes where to go on, its frame's address, and how deep
 * the calls are that wait on the host's own stack. All of its state is in memory whenever it leaves, so leaving only
 * unwinds, and a copy of the memory is a copy of the program.
 */

/** The words at the bottom of memory, out of reach of any pointer, through which the host and the code talk. */
export const CONTROL = {
  /** The frame in which the code left, in bytes. */
  fp: 4,
  // The `Budget`.
  cycles: 5,
  steps: 6,
  awaitedAt: 7,
  stopsAtAwaits: 8,
  bytesMoved: 9,
  writableStart: 10,
  /** A frame that reaches past this byte needs the host's leave. */
  stackLimit: 11,
  /** A function pointer from here on is no function. */
  tableSize: 14,
  // What a trap was about.
  pointer: 12,
  index: 12,
  length: 13,
  /** The marks of a word that was used, if it has some. */
  uninit: 15,
} as const;

/**
 * What a function gives. A greater number is the `pc` behind an instruction that the host must carry out, and a
 * negative one is the negated `pc` behind one that trapped.
 */
export const RETURNED = 0;
/** A function that is not in the table was called. No instruction traps at address 0. */
export const UNDEFINED_CALLEE = -1;

/** The `pc` that a function is called with, as against resumed. */
export const FROM_THE_START = 0;

/** Calls deeper than this unwind, and go on from the host, whose stack is small. */
export const DEEPEST = 200;

/** The one import: carries out the instruction before `pc`, in the frame `fp`, and says whether it trapped. */
export const HOST_FUNCTION = 0;
export const GUEST_SIGNATURE = 0;

/** The parameters, then the locals. */
export const Local = {
  pc: 0,
  fp: 1,
  depth: 2,
  cycles: 3,
  steps: 4,
  pointer: 5,
  address: 6,
  value: 7,
  left: 8,
  right: 9,
  result: 10,
  float: 11,
  firstRegister: 12,
} as const;
