/** What the chip's bytes would be, for the few things that show them. Where that cannot be followed, it is refused. */
import { fieldTypes, printType } from '../queries';
import { memoize } from '../resolve/memoize';
import type { Type } from '../types/type';
import { STATICS_LIMIT } from '../vm/memory';
import { discriminantsOf } from './casts';
import { isEnum, isPointer, lengthOf, unsizedTail, variantCount } from './layout';
import { messages } from './messages';
import { unsupported } from './refuse';

function isPlainEnum(type: Type): boolean {
  return (
    type.kind === 'adt' &&
    isEnum(type) &&
    type.def.variants.every((variant) => variant.fields.length === 0) &&
    discriminantsOf(type).every((value, index) => value === BigInt(index) && index < 256)
  );
}

/** Two types with the same shape have the same values in the same words, here as on the chip. */
const shapeOf = memoize(describeShape);

function describeShape(type: Type): string {
  if (type.kind === 'int' && type.bits < 32) return `${type.name} `;
  if (type.kind === 'int' || type.kind === 'float') return 'word '.repeat(type.bits / 32);
  if (type.kind === 'bool' || type.kind === 'str' || isPlainEnum(type)) return 'u8 ';
  if (type.kind === 'char' || type.kind === 'fnPointer') return 'word ';
  if (isPointer(type)) return 'word '.repeat(unsizedTail(type.args[0]) ? 2 : 1);
  if (type.kind === 'slice') return shapeOf(type.args[0]);
  if (type.kind === 'array') return shapeOf(type.args[0]).repeat(Math.min(lengthOf(type), STATICS_LIMIT));
  return variantCount(type) === 1 && !isEnum(type) ? fieldTypes(type).map(shapeOf).join('') : `${type.id} `;
}

function refuseReinterpretation(from: Type, to: Type): never {
  unsupported(messages.reinterpretation({ from: printType(from), to: printType(to) }));
}

/** One side may be the start of the other: an array's first element, or the `()` of a pointer to anything. */
function checkPointerCast(from: Type, to: Type): void {
  const [before, after] = [shapeOf(from.args[0]), shapeOf(to.args[0])];
  if (!before.startsWith(after) && !after.startsWith(before)) refuseReinterpretation(from, to);
}

/** Addresses count words, so the distance between two is the chip's only among bytes. */
export class AddressCasts {
  /** A `*const ()` may carry a number, as a waker's data does, or an address, but a program cannot mix the two. */
  private hiddenPointer: Type | null = null;
  private readsUntypedPointer = false;

  castPointer(from: Type, to: Type): void {
    checkPointerCast(from, to);
    if (pointsAtBytes(to) && !pointsAtBytes(from)) this.hiddenPointer = from;
    this.refuseHiddenPointer();
  }

  castToNumber(pointer: Type): void {
    if (!pointsAtBytes(pointer)) refuseAddress(pointer);
    this.readsUntypedPointer ||= shapeOf(pointer.args[0]) === '';
    this.refuseHiddenPointer();
  }

  private refuseHiddenPointer(): void {
    if (this.hiddenPointer && this.readsUntypedPointer) refuseAddress(this.hiddenPointer);
  }
}

function pointsAtBytes(pointer: Type): boolean {
  return /^([ui]8 )*$/.test(shapeOf(pointer.args[0]));
}

function refuseAddress(pointer: Type): never {
  unsupported(messages.addressAsNumber({ type: printType(pointer) }));
}

export function checkTransmute(from: Type, to: Type): void {
  if (from === to) return;
  if (shapeOf(from) !== shapeOf(to)) refuseReinterpretation(from, to);
  if (isPointer(from) && isPointer(to)) checkPointerCast(from, to);
}
