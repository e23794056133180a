/** Where values are while a function is lowered. Nothing is emitted until a place is read or written. */
import type { Type } from '../types/type';
import { Op, type Slot } from '../vm/instructions';
import { CONSTANTS_START, TAG_SHIFT } from '../vm/memory';
import type { Context } from './context';
import { lengthOf, unsizedTail } from './layout';
import type { Variable } from './scopes';

/**
 * How long a slot keeps its value. A `changing` one must be copied before other code runs. A `stable` one can
 * stand in for a copy until the statement ends. An `owned` one is a temporary that its user may even write.
 */
export type Stability = 'changing' | 'stable' | 'owned';

export interface SlotPlace {
  kind: 'slot';
  slot: Slot;
  stability: Stability;
  /** The variable that it is part of. */
  variable: Variable | null;
  /** Whether it was named without a deref, so that a move or an assignment changes what the variable owns. */
  direct: boolean;
}

/** At `offset` from the pointer in a slot. */
export interface PointeePlace {
  kind: 'pointee';
  pointer: SlotPlace;
  offset: number;
  /** The length or type of an unsized value. */
  metadata: Slot | null;
}

/**
 * A thin pointer that has not been worked out, since a deref may undo it first. That is what makes an inlined
 * method of a local as quick as code on the local. `home` is where it goes if it is needed after all.
 */
interface AddressPlace {
  kind: 'address';
  target: Place;
  home: Slot;
}

export type Place = SlotPlace | PointeePlace | AddressPlace;
/** A value that has been worked out. */
export type Operand = SlotPlace | AddressPlace;

export function slotPlace(slot: Slot, stability: Stability = 'owned'): SlotPlace {
  return { kind: 'slot', slot, stability, variable: null, direct: false };
}

export function constant(slot: Slot): SlotPlace {
  return slotPlace(slot, 'stable');
}

/** The value of `()`, and of what never gives one. */
export const NOTHING = constant(CONSTANTS_START);

export function project<Kind extends Place>(place: Kind, offset: number): Kind {
  if (offset === 0 || place.kind === 'address') return place;
  return place.kind === 'slot'
    ? { ...place, slot: place.slot + offset }
    : { ...place, offset: place.offset + offset };
}

export function dereference(cx: Context, pointer: Operand, target: Type): Place {
  if (pointer.kind === 'address') {
    const place = pointer.target;
    if (place.kind !== 'slot' || cx.image.isConstant(place.slot)) return place;
    return { ...place, stability: 'changing', direct: false };
  }
  const metadata = unsizedTail(target) ? pointer.slot + 1 : null;
  const known = metadata === null ? cx.image.valueAt(pointer.slot) : null;
  // A constant is written only through a pointer, where the interpreter can refuse that.
  if (known !== null && !cx.image.isConstant(known) && known > 0 && known < cx.image.staticsEnd) {
    return slotPlace(known, 'changing');
  }
  return { kind: 'pointee', pointer, offset: 0, metadata };
}

/** A pointer to a place of the given type. */
export function borrow(cx: Context, place: Place, type: Type): Operand {
  const { code } = cx;
  if (place.kind !== 'pointee') return { kind: 'address', target: place, home: code.allocate(1) };
  const { pointer, offset } = place;
  const metadata = place.metadata !== null && unsizedTail(type) ? place.metadata : null;
  if (offset === 0 && (metadata === null || metadata === pointer.slot + 1)) {
    return slotPlace(pointer.slot, pointer.stability === 'changing' ? 'changing' : 'stable');
  }
  if (metadata === null && pointer.stability !== 'changing') {
    return { kind: 'address', target: place, home: code.allocate(1) };
  }
  const result = code.allocate(metadata === null ? 1 : 2);
  writeAddress(cx, result, place);
  if (metadata !== null) code.move(result + 1, metadata, 1);
  return slotPlace(result);
}

function writeAddress(cx: Context, to: Slot, place: Place): void {
  const { code, image } = cx;
  if (place.kind === 'pointee') {
    if (place.offset === 0) code.move(to, place.pointer.slot, 1);
    else code.emit(Op.WrappingAdd, to, place.pointer.slot, image.word(place.offset)).cost = 0;
  } else {
    const tag = place.kind === 'slot' && place.variable ? cx.scopes.tagOf(place.variable) : 0;
    code.emit(Op.Address, to, slotOf(cx, place), 0, tag << TAG_SHIFT);
  }
}

/** The slot that holds an operand, for an instruction to name. */
export function slotOf(cx: Context, operand: Operand): Slot {
  if (operand.kind === 'slot') return operand.slot;
  const { target, home } = operand;
  if (target.kind === 'slot' && target.slot >= 0) return cx.image.word(target.slot);
  writeAddress(cx, home, target);
  return home;
}

/** The value in a place, loaded into `hint` or a temporary if it has no slot. This alone moves nothing out. */
export function read(cx: Context, place: Place, size: number, hint: Slot | null = null): Operand {
  if (size === 0) return NOTHING;
  if (place.kind !== 'pointee') return place;
  const result = hint ?? cx.code.allocate(size);
  cx.code.emit(Op.Load, result, place.pointer.slot, place.offset, size);
  return slotPlace(result);
}

export function copyTo(cx: Context, to: Slot, place: Place, size: number): SlotPlace {
  if (place.kind === 'slot') cx.code.move(to, place.slot, size);
  else if (place.kind === 'pointee') read(cx, place, size, to);
  else if (size > 0) writeAddress(cx, to, place.target);
  return slotPlace(to);
}

export function write(cx: Context, place: Place, value: Operand, size: number): void {
  if (size === 0) return;
  if (place.kind === 'slot' && !cx.image.isConstant(place.slot)) {
    copyTo(cx, place.slot, value, size);
  } else if (place.kind === 'pointee') {
    cx.code.emit(Op.Store, place.pointer.slot, slotOf(cx, value), place.offset, size);
  } else {
    cx.code.emit(Op.Store, cx.image.word(slotOf(cx, place)), slotOf(cx, value), 0, size);
  }
}

/** An operand that later code cannot change. */
export function stabilize(cx: Context, operand: Operand, size: number, hint: Slot | null = null): Operand {
  if (operand.kind === 'address' || operand.stability !== 'changing') return operand;
  return copyTo(cx, hint ?? cx.code.allocate(size), operand, size);
}

/** The number of elements in an array or slice. */
export function lengthSlot(cx: Context, place: Place, type: Type): Slot {
  if (type.kind === 'array') return cx.image.word(lengthOf(type));
  return (place as PointeePlace).metadata as Slot;
}

/** The place `index` values of `size` words into a sequence. */
export function elementAt(cx: Context, sequence: Place, index: Slot, size: number): Place {
  const known = cx.image.valueAt(index);
  if (known !== null && known >= 0 && known * size < 1 << TAG_SHIFT) return project(sequence, known * size);
  const result = cx.code.allocate(1);
  const isBare = sequence.kind === 'pointee' && sequence.offset === 0;
  if (!isBare) writeAddress(cx, result, sequence);
  cx.code.emit(Op.Offset, result, isBare ? sequence.pointer.slot : result, index, size);
  return { kind: 'pointee', pointer: slotPlace(result, 'stable'), offset: 0, metadata: null };
}
