/** What lowering makes of a program: its code, its initial memory, and what is needed to look inside it. */
import type { Native, Watched } from '../../crates/natives';
import type { Handler, Pool } from '../../machine/firmware';
import type { Layouts } from '../lower/layout';
import type { Type } from '../types/type';
import type { Bytecode, Slot } from './instructions';

export interface NativeBinding {
  run: Native;
  watches: Watched | undefined;
  /** Where each argument starts, from the first. */
  offsets: number[];
}

/** Where an instruction comes from. */
export interface Site {
  /** Null in a library function that is not inlined into one of the user's. */
  line: number | null;
  /** The outermost library function that it is inside, below that line. */
  call: string | null;
  /** The frame that the instruction runs in. */
  frame: { size: number };
  /** The locals, as of the start of the line, that may lead to one of embassy-sync's values. */
  locals?: () => HeldValue[];
}

/** A value that a suspended future may hold. */
export interface HeldValue {
  /** Null for a temporary. */
  name: string | null;
  type: Type;
  slot: Slot;
  /** Its drop flag, where the await alone does not tell whether it is there. See `lower/scopes.ts`. */
  flag: Slot | null;
  /** The bit of the flag that is set once the part at an offset has been moved out. */
  parts: { offset: number; type: Type; bit: number }[];
}

/** One state of a future. */
export interface ResumePoint {
  /** Where a poll goes on. */
  pc: number;
  /** Null in a library's future. */
  line: number | null;
  /** What it awaits, as people know it: `Timer::after`. */
  call: string | null;
  awaited: { type: Type; slot: Slot } | null;
  values: HeldValue[];
}

export interface CoroutineLayout {
  size: number;
  /** By state. */
  resumePoints: ResumePoint[];
}

export interface StaticValue {
  name: string;
  type: Type;
  address: number;
  isUser: boolean;
}

export interface Program extends Bytecode {
  natives: NativeBinding[];
  /** One for each instruction. */
  sites: Site[];
  /** Memory at reset, up to the end of the constants, and from the start of the statics to their end. */
  constants: Int32Array;
  statics: Int32Array;
  /** The functions that made those, and that never run again. */
  initializers: number[];
  entry: number;
  handlers: (Handler & { function: number })[];
  pools: Pool[];
  /** The type of each pool's futures. */
  poolFutures: Type[];

  layouts: Layouts;
  staticValues: StaticValue[];
  /** By the number that `type_id` gives, which is also the second word of a pointer to a `dyn`. */
  types: Type[];
}
