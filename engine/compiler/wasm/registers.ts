/** Keeps a temporary out of memory, if it is set and used up between two places where the code can be resumed. */
import { Op, REGISTER, type Instruction, type Word } from '../vm/instructions';

const MOST_REGISTERS = 32;
const OPERANDS = ['b', 'c', 'a'] as const;

/** How an instruction uses an operand. One that is `inMemory` is a place, or is read by the host. */
function roleOf({ op }: Instruction, operand: 'a' | 'b' | 'c'): 'read' | 'written' | 'inMemory' {
  if (op === Op.Address && operand === 'b') return 'inMemory';
  if (op >= Op.Load8) return operand === 'a' ? 'written' : 'read';
  if (op === Op.StoreMany || op === Op.LoadMany)
    return operand === (op === Op.StoreMany ? 'a' : 'b') ? 'read' : 'inMemory';
  return (op >= Op.Insert && op <= Op.Store32) || op === Op.TagAt || op === Op.CheckBounds
    ? 'read'
    : 'inMemory';
}

/** Rewrites the operands, and gives the number of registers. `scratch` are the words that nothing else can see. */
export function assignRegisters(
  instructions: readonly Instruction[],
  entries: Uint8Array,
  scratch: ReadonlySet<Word>,
): number {
  /** The stretch in which each is set, or -1 once it turns out to need memory. */
  const stretches = new Map<Word, number>();
  let stretch = 0;
  instructions.forEach((instruction, index) => {
    stretch += entries[index];
    for (const operand of OPERANDS) {
      const word = instruction[operand];
      if (word >= 0 || !scratch.has(word)) continue;
      const role = roleOf(instruction, operand);
      const known = stretches.get(word) ?? (role === 'written' ? stretch : -1);
      stretches.set(word, known === stretch && role !== 'inMemory' ? stretch : -1);
    }
  });

  const registers = new Map<Word, Word>();
  let most = 0;
  instructions.forEach((instruction, index) => {
    if (entries[index]) registers.clear();
    for (const operand of OPERANDS) {
      const word = instruction[operand];
      if (word >= 0 || (stretches.get(word) ?? -1) < 0) continue;
      if (!registers.has(word) && registers.size < MOST_REGISTERS)
        registers.set(word, REGISTER + registers.size);
      instruction[operand] = registers.get(word) ?? word;
    }
    most = Math.max(most, registers.size);
  });
  return most;
}
