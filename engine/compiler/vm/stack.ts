import {
  HEADER,
  HEADER_WORDS,
  type Assembly,
  type FunctionEntry,
  type Instruction,
  type Registers,
  type Trap,
} from './instructions';
import { raiseHighWater, STACK_LIMIT, type Memory } from './memory';
import { messages } from './messages';
import type { Site } from './program';

/** Sets up a call from outside, on the stack from `sp` on. When it returns, the code meets `Exit`. */
export function enter(
  { functions }: Assembly,
  memory: Memory,
  registers: Registers,
  { callee, args, result }: { callee: number; args: readonly number[]; result: number },
): Trap | null {
  const { words } = memory;
  const header = registers.sp;
  const entry = functions[callee];
  const trap = entry
    ? beginFunction(entry, memory, registers)
    : { kind: 'fault' as const, message: messages.invalidFunction() };
  if (trap) return trap;
  words[header + HEADER.pc] = 0;
  words[header + HEADER.fp] = 0;
  words[header + HEADER.result] = result << 2;
  for (let index = 0; index < args.length; index++) words[registers.fp + index] = args[index];
  memory.uninit?.fill(0, 4 * registers.fp, 4 * (registers.fp + args.length));
  return null;
}

/** Gives a function its frame, above the header at `sp`. */
export function beginFunction(entry: FunctionEntry, memory: Memory, registers: Registers): Trap | null {
  const fp = registers.sp + HEADER_WORDS;
  const top = (fp + entry.reach) << 2;
  if (top > memory.heapStart)
    return { kind: 'fault', message: messages.stackOverflow({ limit: STACK_LIMIT }) };
  if (top > memory.stackEnd) return { kind: 'fault', message: messages.threadStackOverflow() };
  raiseHighWater(memory, top);
  registers.pc = entry.pc;
  registers.fp = fp;
  registers.sp = fp + entry.frameSize;
  return null;
}

/** Makes the registers those of whoever wrote the header. */
export function returnToCaller(words: Int32Array, registers: Registers, header: number): void {
  registers.pc = words[header + HEADER.pc];
  registers.fp = words[header + HEADER.fp] >> 2;
  registers.sp = header;
}

/** The functions that a call from outside is in, innermost first. */
export function* callsIn(
  instructions: readonly Instruction[],
  words: Int32Array,
  { pc, fp, sp }: Registers,
): Generator<{ site: Site; fp: number }> {
  const registers = { pc, fp, sp };
  while (registers.pc > 1) {
    yield { site: instructions[registers.pc - 1].site, fp: registers.fp };
    returnToCaller(words, registers, registers.fp - HEADER_WORDS);
  }
}

/** The innermost line of the user's in a call from outside, and the library function that it has called. */
export function innermostLine(
  instructions: readonly Instruction[],
  words: Int32Array,
  registers: Registers,
): { line: number; call: string | null } | null {
  let callee: string | null = null;
  for (const { site } of callsIn(instructions, words, registers)) {
    callee = site.call ?? callee;
    if (site.line !== null) return { line: site.line, call: callee };
  }
  return null;
}
