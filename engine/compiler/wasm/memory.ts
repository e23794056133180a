/** The operations that go through pointers, copy bytes or set their tags. */
import { Op, type Instruction, type Word } from '../vm/instructions';
import { ADDRESS_MASK, TAG_KEY, TAG_SHIFT, TAGS_START } from '../vm/memory';
import { CONTROL, Local } from './abi';
import { offsetOf, type Emitter } from './emitter';
import { Prefixed, Wasm } from './writer';

/** An address: that in a local, or 0, and a distance from it. */
interface Bytes {
  local: number | null;
  offset: number;
}

/** More than this is left to the host's own `memcpy`, which takes longer to start. */
const MOST_UNROLLED = 48;

export const LOADS: Record<number, number> = { 1: Wasm.i32_load8_u, 2: Wasm.i32_load16_u, 4: Wasm.i32_load };
export const STORES: Record<number, number> = { 1: Wasm.i32_store8, 2: Wasm.i32_store16, 4: Wasm.i32_store };

export function inWords(word: Word, offset = 0): Bytes {
  return { local: word < 0 ? Local.fp : null, offset: offsetOf(word) + offset };
}

export function inLocal(local: number, offset = 0): Bytes {
  return { local, offset };
}

export function emitMemory(out: Emitter, instruction: Instruction): void {
  const { op, a, b, c, d } = instruction;
  switch (op) {
    case Op.MoveMany:
      return copyBytes(out, inWords(a), inWords(b), 4 * d);
    case Op.MoveBytes:
      return copyBytes(out, inWords(a, d & 3), inWords(b, d >> 2), c);
    case Op.Insert:
      out.beginWrite(a).read(a).i32(~d).op(Wasm.i32_and);
      return void out.read(b).i32(c).op(Wasm.i32_shl).i32(d).op(Wasm.i32_and).op(Wasm.i32_or).endWrite(a);
    case Op.Store8:
    case Op.Store16:
    case Op.Store32:
      reach(out, instruction);
      return void out.get(Local.address).read(b).access(STORES[accessOf(instruction).size], 0);
    case Op.Load8:
    case Op.Load16:
    case Op.Load32:
      reach(out, instruction);
      return void out
        .beginWrite(a)
        .get(Local.address)
        .access(LOADS[accessOf(instruction).size], 0)
        .endWrite(a);
    case Op.StoreMany:
      reach(out, instruction);
      return copyBytes(out, inLocal(Local.address), inWords(b), c >> 1);
    case Op.LoadMany:
      reach(out, instruction);
      return copyBytes(out, inWords(a), inLocal(Local.address), c >> 1);
    case Op.Tag:
      out.i32(d).set(Local.value);
      return setTags(out, inWords(a, TAGS_START), c);
    case Op.TagAt:
      out.read(a).i32(ADDRESS_MASK).op(Wasm.i32_and).plus(d).set(Local.address);
      if (b === 0) pushTag(out.read(a));
      else out.i32(b);
      out.set(Local.value);
      return setTags(out, inLocal(Local.address, TAGS_START), c);
    case Op.CheckBounds:
      out.read(b).read(c).op(Wasm.i32_ge_u).beginIf();
      out.beginWrite(CONTROL.index).read(b).endWrite(CONTROL.index);
      return void out.beginWrite(CONTROL.length).read(c).endWrite(CONTROL.length).trap().endIf();
    default:
      out.callHost();
  }
}

/** What a load or a store does through its pointer. */
export function accessOf({ op, c }: Instruction): { size: number; writes: boolean; isMany: boolean } {
  const isMany = op === Op.StoreMany || op === Op.LoadMany;
  const writes = op <= Op.StoreMany;
  return { size: isMany ? c >> 1 : 1 << (op - (writes ? Op.Store8 : Op.Load8)), writes, isMany };
}

/** Takes a pointer, and pushes its tag. */
function pushTag(out: Emitter): Emitter {
  return out.i32(TAG_SHIFT).op(Wasm.i32_shr_u).i32(TAG_KEY).op(Wasm.i32_xor);
}

/** Puts the address of a load or store in its local, or traps if the pointer may not be used so. */
function reach(out: Emitter, instruction: Instruction): void {
  const { a, b, c, d } = instruction;
  const { size, writes, isMany } = accessOf(instruction);
  out.read(writes ? a : b).plus(d);
  if (c & 1 || size === 0) return void out.i32(ADDRESS_MASK).op(Wasm.i32_and).set(Local.address);

  out.tee(Local.pointer).i32(ADDRESS_MASK).op(Wasm.i32_and).tee(Local.address);
  out.access(Wasm.i32_load8_u, TAGS_START + size - 1);
  pushTag(out.get(Local.pointer)).op(Wasm.i32_xor);
  if (isMany) {
    out.get(Local.address).access(Wasm.i32_load8_u, TAGS_START);
    pushTag(out.get(Local.pointer)).op(Wasm.i32_xor).op(Wasm.i32_or);
  } else if (size > 1) {
    out
      .get(Local.address)
      .i32(size - 1)
      .op(Wasm.i32_and)
      .op(Wasm.i32_or);
  }
  if (writes) out.get(Local.address).readControl(CONTROL.writableStart).op(Wasm.i32_lt_u).op(Wasm.i32_or);
  out.beginIf().writeControl(CONTROL.pointer, Local.pointer).trap().endIf();
}

function pushBase(out: Emitter, { local }: Bytes): Emitter {
  return local === null ? out.i32(0) : out.get(local);
}

/** The two ranges are the same or apart. */
export function copyBytes(out: Emitter, to: Bytes, from: Bytes, size: number): void {
  if (size > MOST_UNROLLED) {
    pushBase(out, to).plus(to.offset);
    pushBase(out, from).plus(from.offset).i32(size).append(Prefixed.memory_copy);
    return void out.i32(0).readControl(CONTROL.bytesMoved).plus(size).endWrite(CONTROL.bytesMoved);
  }
  // A wider load would stall on the words that have just been stored one by one.
  for (let done = 0, piece = 4; done < size; done += piece) {
    while (piece > size - done) piece >>= 1;
    pushBase(out, to);
    pushBase(out, from).access(LOADS[piece], from.offset + done);
    out.access(STORES[piece], to.offset + done);
  }
}

/** Gives them the tag in the local `value`. */
function setTags(out: Emitter, tags: Bytes, size: number): void {
  if (size > MOST_UNROLLED) {
    // A local that is borrowed again has its tag already.
    for (const offset of [tags.offset, tags.offset + size - 1])
      pushBase(out, tags).access(Wasm.i32_load8_u, offset).get(Local.value).op(Wasm.i32_xor);
    out.op(Wasm.i32_or).beginIf();
    return void pushBase(out, tags)
      .plus(tags.offset)
      .get(Local.value)
      .i32(size)
      .append(Prefixed.memory_fill)
      .endIf();
  }
  out.get(Local.value).i32(0x01010101).op(Wasm.i32_mul).set(Local.value);
  for (let done = 0, piece = 4; done < size; done += piece) {
    while (piece > size - done) piece >>= 1;
    pushBase(out, tags)
      .get(Local.value)
      .access(STORES[piece], tags.offset + done);
  }
}
