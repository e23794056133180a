/** The operations that give one word from others. */
import { Op, type Instruction } from '../vm/instructions';
import { ADDRESS_MASK } from '../vm/memory';
import { Local } from './abi';
import { offsetOf, type Emitter } from './emitter';
import { Wasm } from './writer';

const OPCODES: Partial<Record<Op, number>> = {
  [Op.AddUnsigned]: Wasm.i64_add,
  [Op.AddSigned]: Wasm.i64_add,
  [Op.SubtractUnsigned]: Wasm.i64_sub,
  [Op.SubtractSigned]: Wasm.i64_sub,
  [Op.MultiplyUnsigned]: Wasm.i64_mul,
  [Op.MultiplySigned]: Wasm.i64_mul,
  [Op.DivideUnsigned]: Wasm.i32_div_u,
  [Op.RemainderUnsigned]: Wasm.i32_rem_u,
  [Op.ShiftLeft]: Wasm.i32_shl,
  [Op.ShiftRightUnsigned]: Wasm.i32_shr_u,
  [Op.ShiftRightSigned]: Wasm.i32_shr_s,
  [Op.ExtractUnsigned]: Wasm.i32_shr_u,
  [Op.ExtractSigned]: Wasm.i32_shr_s,
  [Op.WrappingAdd]: Wasm.i32_add,
  [Op.WrappingSubtract]: Wasm.i32_sub,
  [Op.WrappingMultiply]: Wasm.i32_mul,
  [Op.And]: Wasm.i32_and,
  [Op.Or]: Wasm.i32_or,
  [Op.Xor]: Wasm.i32_xor,
  [Op.IsEqual]: Wasm.i32_eq,
  [Op.IsLess]: Wasm.i32_lt_s,
  [Op.IsLessUnsigned]: Wasm.i32_lt_u,
};

export function emitWordOperation(out: Emitter, instruction: Instruction): void {
  const { op, a, b, c, d } = instruction;
  if (op <= Op.MultiplySigned) return emitChecked(out, instruction);
  if (op <= Op.ShiftRightSigned) checkRightSide(out, instruction);
  out.beginWrite(a);
  switch (op) {
    case Op.Move:
      out.read(b);
      break;
    case Op.ExtractUnsigned:
    case Op.ExtractSigned:
      out.read(b).i32(c).op(Wasm.i32_shl).i32(d).op(OPCODES[op]!);
      break;
    case Op.Address:
      out.base(b).plus(offsetOf(b) + d);
      break;
    case Op.Retag:
      out.read(b).i32(ADDRESS_MASK).op(Wasm.i32_and).plus(d);
      break;
    case Op.Offset:
      out.read(b).read(c).i32(d).op(Wasm.i32_mul).op(Wasm.i32_add);
      break;
    default:
      out.read(b).read(c).op(OPCODES[op]!);
      if (op >= Op.IsEqual && d) out.op(Wasm.i32_eqz);
  }
  out.endWrite(a);
}

/** In 64 bits, where no result overflows. */
function emitChecked(out: Emitter, { op, a, b, c, d }: Instruction): void {
  const signed = op === Op.AddSigned || op === Op.SubtractSigned || op === Op.MultiplySigned;
  const extend = signed ? Wasm.i64_extend_i32_s : Wasm.i64_extend_i32_u;
  const greatest = BigInt(d >>> 0);
  out.read(b).op(extend).read(c).op(extend).op(OPCODES[op]!).tee(Local.result);
  // With the least value moved to 0, one comparison tests both ends.
  if (signed) out.i64(greatest + 1n).op(Wasm.i64_add);
  out.i64(signed ? 2n * greatest + 1n : greatest);
  out.op(Wasm.i64_gt_u).trapIf();
  out.beginWrite(a).get(Local.result).op(Wasm.i32_wrap_i64).endWrite(a);
}

/** Of a division or a shift. */
function checkRightSide(out: Emitter, { op, c, d }: Instruction): void {
  const known = out.valueAt(c);
  if (op <= Op.RemainderUnsigned) {
    if (!known) out.read(c).op(Wasm.i32_eqz).trapIf();
  } else if (known === null || known >>> 0 >= d) {
    out.read(c).i32(d).op(Wasm.i32_ge_u).trapIf();
  }
}
