import { COSTS } from '../../cpu/costs';
import { Op, type Slot } from '../vm/instructions';
import { STATICS_START } from '../vm/memory';
import type { Numeric } from '../vm/numbers';

/** The cycles that an instruction stands for. A slot in the frame stands for a register, and a static for a load or store. */
export function costOf(op: Op, a: Slot, b: Slot, c: Slot, isUser: boolean): number {
  const memory = isUser ? COSTS.userMemory : COSTS.libraryMemory;
  if (op === Op.Native) return COSTS.native;
  if (op < Op.Move || op === Op.Address || op === Op.Tag || op === Op.Jump || op === Op.Return) return 0;
  if (op === Op.Resume) return COSTS.resume;
  if (op === Op.Call) return isUser ? COSTS.userCall : COSTS.libraryCall;
  const statics =
    memory * (Number(a >= STATICS_START) + Number(b >= STATICS_START) + Number(c >= STATICS_START));
  if (op === Op.Move || op === Op.MoveMany) return statics;
  if (op === Op.Load || op === Op.Store || op === Op.Copy) return statics + memory;
  if (op === Op.DivideUnsigned || op === Op.RemainderUnsigned) return statics + COSTS.divide;
  if (op > Op.Jump) return statics + (isUser ? COSTS.userBranch : COSTS.libraryBranch);
  return statics + (isUser ? COSTS.userArithmetic : COSTS.libraryArithmetic);
}

/** The cycles of an operator that the interpreter has no operation for. */
export function costOfOperator(operator: string, type: Numeric): number {
  const divides = operator === '/' || operator === '%';
  if (type.kind === 'float') return COSTS.float;
  if (type.bits > 32) return divides ? COSTS.wideDivide : COSTS.wideArithmetic;
  return divides ? COSTS.divide : COSTS.computation;
}
