import { FUNCTION_WIDTH, HEADER_WORDS, WIDTH, type Bytecode } from './instructions';
import { growStack, type Registers, type Trap } from './interpreter';
import type { Memory } from './memory';
import type { Site } from './program';

/** Sets up a call from outside, on the stack from `sp` on. When it returns, the interpreter meets `Exit`. */
export function enter(
  { functions }: Bytecode,
  memory: Memory,
  registers: Registers,
  callee: number,
  args: readonly number[],
  result: number,
): Trap | null {
  const { words } = memory;
  const header = registers.sp;
  const fp = header + HEADER_WORDS;
  const trap = growStack(memory, (fp + functions[callee * FUNCTION_WIDTH + 2]) << 2);
  if (trap) return trap;
  words[header] = 0;
  words[header + 1] = 0;
  words[header + 2] = result;
  for (let index = 0; index < args.length; index++) words[fp + index] = args[index];
  registers.pc = functions[callee * FUNCTION_WIDTH];
  registers.fp = fp;
  registers.sp = fp + functions[callee * FUNCTION_WIDTH + 1];
  return null;
}

/** The functions that a call from outside is in, innermost first. */
export function* callsIn(
  sites: Site[],
  words: Int32Array,
  { pc, fp, sp }: Registers,
): Generator<{ site: Site; fp: number }> {
  while (pc > WIDTH) {
    // Each function starts with an instruction that never runs, so this stays inside it.
    const site = sites[pc / WIDTH - 1];
    yield { site, fp };
    sp -= site.frame.size + HEADER_WORDS;
    pc = words[sp];
    fp = words[sp + 1];
  }
}

/** The innermost line of the user's in a call from outside, and the library function that it has called. */
export function innermostLine(
  sites: Site[],
  words: Int32Array,
  registers: Registers,
): { line: number; call: string | null } | null {
  let callee: string | null = null;
  for (const { site } of callsIn(sites, words, registers)) {
    callee = site.call ?? callee;
    if (site.line !== null) return { line: site.line, call: callee };
  }
  return null;
}
