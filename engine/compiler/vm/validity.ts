/** Whether bytes are a value of their type. Only `unsafe` code can make some that are not. */

import { availableIn, wrapTo, type Layout } from '../layout/layout';
import { layoutOf, sizeOf } from '../layout/layouts';
import { deepTest, fieldsOf, unsizedTail } from '../layout/properties';
import { validRangeOf } from '../layout/repr';
import { isBox, lang } from '../resolve/lang';
import { printType } from '../types/print';
import { lengthOf, type Type } from '../types/type';
import type { Trap } from './instructions';
import {
  ADDRESS_MASK,
  canReach,
  CONSTANT_TAG,
  hasTag,
  NULL_PAGE,
  readUnsigned,
  STATICS_START,
  tagOf,
  variantAt,
  type Memory,
} from './memory';
import { messages } from './messages';
import { VTABLE } from './program';

/** A `static` that has no `mut` and no cell in it. */
export interface ReadOnlyStatic {
  name: string;
  pointer: number;
  size: number;
}

/** Any bytes will do for it, or its fields are the playground's own. */
function isOpaque(type: Type): boolean {
  if (type.kind !== 'adt') return type.kind === 'coroutine';
  const { def } = type;
  const isStandIn = def.crate.isLibrary && def.crate.name !== 'core' && def.crate.name !== 'alloc';
  return isStandIn || def.isUnion || def === lang.maybeUninit || def === lang.manuallyDrop;
}

/** Whether some bits, though they have been written, are no value of it. */
export const hasInvalidValues = deepTest((type) => {
  const { niche, isUninhabited } = layoutOf(type);
  if (isUninhabited) return true;
  if (isOpaque(type)) return false;
  return niche ? true : null;
});

/** A future's locals have tags of their own, so the bytes of what may hold a future need not have its pointer's. */
const mayHoldFuture = deepTest((type) => {
  const isRoom = type.kind === 'adt' && (type.def === lang.unsafeCell || type.def === lang.maybeUninit);
  return isRoom || type.kind === 'coroutine' || type.kind === 'dyn' ? true : null;
});

export function findUninit({ uninit }: Memory, address: number, size: number): Trap | null {
  const origin = uninit?.subarray(address, address + size).find((byte) => byte !== 0);
  return origin ? { kind: 'uninit', origin } : null;
}

/** The `&str` that is stored from a word on. The host is about to read it, and no instruction has checked it. */
export function checkText(memory: Memory, word: number): Trap | null {
  const [pointer, size] = [memory.words[word], memory.words[word + 1] >>> 0];
  if (!canReach(memory, pointer, size)) return { kind: 'badAccess', pointer, size, writes: false };
  return findUninit(memory, pointer & ADDRESS_MASK, size);
}

function invalid(type: Type): Trap {
  return { kind: 'fault', message: messages.invalidBits({ type: printType(type) }) };
}

export function misaligned(type: Type, align: number): Trap {
  return { kind: 'fault', message: messages.misalignedPointer({ type: printType(type), align }) };
}

export class Validator {
  constructor(
    private readonly memory: Memory,
    private readonly readOnly: readonly ReadOnlyStatic[],
  ) {}

  value(address: number, type: Type): Trap | null {
    const { memory } = this;
    const layout = layoutOf(type);
    if (layout.isUninhabited) return invalid(type);
    if (isOpaque(type) || (!memory.uninit && !hasInvalidValues(type))) return null;
    if (type.kind === 'array') return this.elements(address, type.args[0], lengthOf(type));
    if (fieldsOf(type).length > 0) return this.variant(address, type) ?? this.fields(address, type, layout);
    const unwritten = findUninit(memory, address, layout.size);
    if (unwritten) return unwritten;
    if (type.kind === 'ref') return this.reference(address, type.args[0], type.mutable);
    const isSurrogate = type.kind === 'char' && readUnsigned(memory, address, 4) >> 11n === 0x1bn;
    return isSurrogate || this.liesInNiche(address, layout) ? invalid(type) : null;
  }

  /** Of an enum, only that it has one. */
  variant(address: number, type: Type): Trap | null {
    const layout = layoutOf(type);
    const { tag } = layout;
    if (!tag) return null;
    const unwritten = findUninit(this.memory, address + tag.offset, tag.size);
    if (unwritten) return unwritten;
    return variantAt(this.memory, address, layout) < 0 || this.liesInNiche(address, layout)
      ? invalid(type)
      : null;
  }

  /** A pointer that is about to be written through. */
  writable(pointer: number, size: number): Trap | null {
    if (size === 0 || !canReach(this.memory, pointer, size)) return null;
    if ((pointer & ADDRESS_MASK) < STATICS_START) return { kind: 'badAccess', pointer, size, writes: true };
    const holder = this.readOnly.find(
      (each) => pointer >= each.pointer && pointer < each.pointer + each.size,
    );
    return holder ? { kind: 'fault', message: messages.readOnlyStatic({ name: holder.name }) } : null;
  }

  private liesInNiche(address: number, { niche }: Layout): boolean {
    if (!niche) return false;
    const stored = readUnsigned(this.memory, address + niche.offset, niche.size);
    return wrapTo(niche.size, stored - niche.end - 1n) < availableIn(niche);
  }

  private elements(address: number, element: Type, count: number): Trap | null {
    const size = sizeOf(element);
    if (element.kind === 'int') return findUninit(this.memory, address, count * size);
    for (let index = 0; index < count && (index === 0 || size > 0); index++) {
      const trap = this.value(address + index * size, element);
      if (trap) return trap;
    }
    return null;
  }

  private fields(address: number, type: Type, layout: Layout): Trap | null {
    const variant = variantAt(this.memory, address, layout);
    for (const [index, field] of fieldsOf(type)[variant].entries()) {
      const trap = this.value(address + layout.offsets[variant][index], field);
      if (trap) return trap;
    }
    if (isBox(type)) return this.reference(address, type.args[0], true);
    return type.kind === 'adt' && validRangeOf(type.def) && this.liesInNiche(address, layout)
      ? invalid(type)
      : null;
  }

  /** What it points at must be there, but need not be valid until it is read. */
  private reference(address: number, target: Type, mutable: boolean): Trap | null {
    const { memory } = this;
    const [pointer, metadata] = [0, 4].map((offset) => Number(readUnsigned(memory, address + offset, 4)) | 0);
    let { size, align } = layoutOf(target);
    const tail = unsizedTail(target);
    if (tail?.kind === 'dyn') {
      if (tagOf(metadata) !== CONSTANT_TAG || !canReach(memory, metadata, 4 * VTABLE.entries))
        return invalid(target);
      align = Math.max(align, memory.words[((metadata & ADDRESS_MASK) >> 2) + VTABLE.align]);
    } else if (tail === target) {
      size = (metadata >>> 0) * (tail.kind === 'str' ? 1 : sizeOf(tail.args[0]));
    }

    const badAccess: Trap = { kind: 'badAccess', pointer, size, writes: false };
    if (pointer === 0 || (size > 0 && pointer >>> 0 < NULL_PAGE)) return badAccess;
    if (pointer % align !== 0) return misaligned(target, align);
    if (layoutOf(target).isUninhabited || size >= 2 ** 31) return invalid(target);
    // An address with no tag may be a register's.
    if (!hasTag(pointer)) return null;
    if (!mayHoldFuture(target) && !canReach(memory, pointer, size)) return badAccess;
    return mutable ? this.writable(pointer, size) : null;
  }
}
