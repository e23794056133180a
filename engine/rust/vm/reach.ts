/** What the code ahead of an instruction can touch, whichever way its branches go. */
import { FUNCTION_WIDTH, Op, WIDTH, type Slot } from './instructions';
import { ADDRESS_MASK, STATICS_START } from './memory';
import type { Program } from './program';

export interface Reach {
  visited: Set<number>;
  /** Addresses among the statics that it names. */
  addresses: Set<number>;
  /** The slots of the first frame that it names. */
  slots: Set<Slot>;
}

const ENDS = new Set<number>([Op.Exit, Op.Return, Op.Unreachable, Op.TextPanic, Op.Jump, Op.Resume]);

export function entryOf({ functions }: Program, callee: number): number {
  return functions[callee * FUNCTION_WIDTH];
}

export function everyEntry({ functions }: Program): number[] {
  return [...functions].filter((pc, index) => index % FUNCTION_WIDTH === 0 && pc > 0);
}

/** Follows jumps and calls by name. A call through a pointer is not followed. */
export function reachFrom(program: Program, starts: number[]): Reach {
  const { instructions, constants } = program;
  const reach: Reach = { visited: new Set(), addresses: new Set(), slots: new Set() };
  const ahead = starts.map((pc) => ({ pc, inFirstFrame: true }));
  for (const { pc, inFirstFrame } of ahead) {
    if (reach.visited.has(pc)) continue;
    reach.visited.add(pc);
    const [head, a, b, c, d] = instructions.subarray(pc, pc + WIDTH);
    const op = head & 0xff;
    const jumps = op >= Op.Jump && op <= Op.JumpIfNotLessUnsigned;
    for (const slot of jumps ? [b, c] : [a, b, c]) {
      const address = slot < STATICS_START ? (constants[slot] ?? 0) & ADDRESS_MASK : slot;
      if (address >= STATICS_START) reach.addresses.add(address);
      if (slot < 0 && inFirstFrame) reach.slots.add(slot);
    }
    if (jumps) ahead.push({ pc: a, inFirstFrame });
    if (!ENDS.has(op)) ahead.push({ pc: pc + WIDTH, inFirstFrame });
    if (op === Op.Call && constants[c])
      ahead.push({ pc: entryOf(program, constants[c]), inFirstFrame: false });
    for (let state = 1; op === Op.Resume && state <= d; state++)
      ahead.push({ pc: pc + state * WIDTH, inFirstFrame });
  }
  return reach;
}

/** The lines at which a step ends, leaving out the code that only made the constants and statics. */
export function stopLines(program: Program): Set<number> {
  const { instructions } = program;
  const from = (entries: number[]): Set<number> => reachFrom(program, entries).visited;
  const atBuild = from(program.initializers.map((callee) => entryOf(program, callee)));
  const reached = [...from(everyEntry(program).filter((pc) => !atBuild.has(pc)))];
  const steps = reached.filter((pc) => (instructions[pc] & 0xff) === Op.Step);
  return new Set(steps.map((pc) => instructions[pc + 4]).filter((line) => line !== 0));
}
