/** The host's side of an instruction: those that are too rare to emit, and what it means when one traps. */
import { indexOf, Op, type Instruction, type Trap } from '../vm/instructions';
import { ADDRESS_MASK, canReach, type Memory } from '../vm/memory';
import { calculate, PANICS } from '../vm/numbers';
import { CONTROL } from './abi';
import { accessOf } from './memory';

const PANIC_OF: Partial<Record<Op, string>> = {
  [Op.AddUnsigned]: PANICS['+'],
  [Op.AddSigned]: PANICS['+'],
  [Op.SubtractUnsigned]: PANICS['-'],
  [Op.SubtractSigned]: PANICS['-'],
  [Op.MultiplyUnsigned]: PANICS['*'],
  [Op.MultiplySigned]: PANICS['*'],
  [Op.DivideUnsigned]: PANICS.divideByZero,
  [Op.RemainderUnsigned]: PANICS.remainderByZero,
  [Op.ShiftLeft]: PANICS['<<'],
  [Op.ShiftRightUnsigned]: PANICS['>>'],
  [Op.ShiftRightSigned]: PANICS['>>'],
};

export function explainTrap(instruction: Instruction, { words }: Memory): Trap {
  const { op } = instruction;
  const marks = words[CONTROL.uninit];
  words[CONTROL.uninit] = 0;
  if (marks !== 0) return { kind: 'uninit', origin: (marks >>> ((31 - Math.clz32(marks)) & ~7)) & 0xff };
  if (op === Op.CheckBounds) {
    const [length, index] = [words[CONTROL.length] >>> 0, words[CONTROL.index] >>> 0];
    return { kind: 'panic', message: `index out of bounds: the len is ${length} but the index is ${index}` };
  }
  if (op > Op.Load32) return { kind: 'panic', message: PANIC_OF[op]! };
  const { size, writes } = accessOf(instruction);
  return { kind: 'badAccess', pointer: words[CONTROL.pointer], size, writes };
}

export function carryOut(instruction: Instruction, memory: Memory, fp: number): Trap | null {
  const { op, computation, d } = instruction;
  const { words, bytes } = memory;
  const a = indexOf(instruction.a, fp);
  const b = indexOf(instruction.b, fp);
  const c = indexOf(instruction.c, fp);
  if (computation) {
    const outcome =
      typeof computation === 'function'
        ? computation(words, a, b, c, memory)
        : calculate(computation, words, a, b, c);
    return typeof outcome === 'string' ? { kind: 'panic', message: outcome } : (outcome ?? null);
  }
  const size = (words[c] >>> 0) * (op === Op.Copy ? d : 1);
  const [to, from] = [words[a] & ADDRESS_MASK, words[b] & ADDRESS_MASK];
  if (op === Op.Copy && !canReach(memory, words[b], size))
    return { kind: 'badAccess', pointer: words[b], size, writes: false };
  if (size > 0 && !(canReach(memory, words[a], size) && to >= words[CONTROL.writableStart]))
    return { kind: 'badAccess', pointer: words[a], size, writes: true };
  if (op === Op.Copy) bytes.copyWithin(to, from, from + size);
  else bytes.fill(words[b], to, to + size);
  if (op === Op.Copy) memory.uninit?.copyWithin(to, from, from + size);
  else memory.uninit?.fill(0, to, to + size);
  words[CONTROL.bytesMoved] += size;
  return null;
}
